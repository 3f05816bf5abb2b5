# What holds in the notes of every sport.
assist: assist, assists, assisted, ast, pass from, cross from, set up by
# Beside a score, each says that there was none.
doubting: nearly, almost, should, could, close, not, unlucky
# What comes before one of these says what the row is; what follows only says where or how.
turning: at, from, after, on, in, into, off, before, during, led, leads, leading, then, with, against, to, for
shirts: [number, "no", nr, num]
us: [us, we, our, ours]
them: [them, they, their, theirs, opp, opponent, opponents, opposition]
conceded: [conceded, concede]
away: [away, "a"]  # in a title, each says that the writer's team is the second
game_over: full time, ft, final whistle, final, end of game, game over, final score, end
no_events: kick off, kickoff, ko, tip off, tipoff, half time, halftime, ht, first half, second half, 1st half, 2nd half, start
