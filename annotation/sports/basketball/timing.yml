# The fields are described in annotation/alignment/timing.py.

kinds:
  - &free_throw
    types: [free_throw]
    pattern: dead_ball
    clock: stands
    restarts_play: true
    keeps_apart: 10
    build_up: 5
    follow_through: 2.5
    reaction: 0
    widest_doubt: 12
    usual: 10
    longest: 10
  - {<<: *free_throw, types: [miss], tag: free_throw}
  - {types: [dunk, block], pattern: play, roar: 0.7, build_up: 7, usual: 24, longest: 28}
  - {types: [layup, jumper, three_pointer], pattern: play, roar: 0.5, build_up: 7, usual: 20, longest: 26}
  - {types: [foul], pattern: play, clock: stops, keeps_apart: 10, build_up: 5, reaction: 2, usual: 18, longest: 24}
  - {types: [steal], pattern: play, build_up: 4, follow_through: 6, reaction: 0, usual: 16, longest: 22}
  - {types: [substitution], pattern: dead_ball, clock: stands, rank: 2, widest_doubt: 18, build_up: 3, reaction: 0, usual: 8, longest: 8}
  - {types: [rebound], pattern: dead_ball, rank: 2, widest_doubt: 12, build_up: 5, reaction: 0, usual: 8, longest: 8}
  - {pattern: play, build_up: 6, reaction: 0, usual: 14, longest: 18}

patterns:
  play: {labels: [dunk, layup, jumper, three_pointer, block, foul, steal, turnover], replayed: true}
  dead_ball: {labels: [free_throw, substitution]}

tag_habits:
  - {share: 0.7, lag: 1.5, lag_spread: 1, spread: 1, strays: 0.01}  # the scorer's table
  - {share: 0.3, lag: 3, lag_spread: 2.5, spread: 2, strays: 0.02}

score_delay: [1, 4]
