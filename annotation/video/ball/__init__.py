"""Where the ball is. A small network marks what could be one, and a hidden Markov model follows it."""
