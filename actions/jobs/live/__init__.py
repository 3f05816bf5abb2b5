"""Following a game as it is played: a feed that is polled, and a recording that grows."""
