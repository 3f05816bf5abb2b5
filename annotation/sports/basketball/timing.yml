# The fields are described in annotation/alignment/timing.py.

kinds:
  - &free_throw
    types: [free_throw]
    pattern: free_kick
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
  - types: [substitution]
    pattern: substitution
    clock: stands
    rank: 2
    build_up: 3
    reaction: 0
    widest_doubt: 18
    usual: 8
    longest: 8
  - {types: [dunk, block], pattern: shot, roar: 0.7, build_up: 7, usual: 26, longest: 34}
  - {types: [layup, jumper, basket, three_pointer], pattern: shot, roar: 0.5, build_up: 7, usual: 22, longest: 30}
  - {types: [foul], pattern: foul, clock: stops, keeps_apart: 10, build_up: 5, reaction: 2, usual: 20, longest: 30}
  - {types: [steal], pattern: shot, build_up: 4, follow_through: 6, reaction: 0, usual: 16, longest: 22}
  - {types: [rebound], pattern: substitution, rank: 2, build_up: 5, reaction: 0, widest_doubt: 12, usual: 8, longest: 8}
  - {pattern: shot, build_up: 6, reaction: 0, usual: 14, longest: 22}

# No basketball broadcasts have their replays labelled, so each pattern is named for the soccer one that stands in.
borrows_from: soccer
patterns:
  shot: {labels: [dunk, layup, jumper, basket, three_pointer, block, steal, turnover, miss], replayed: true, an_hour: 20, worth: 0.3}
  foul: {labels: [foul], replayed: true}
  free_kick: {labels: [free_throw]}
  substitution: {labels: [substitution, rebound]}

stamp_habits:
  - {share: 0.7, lag: 1.5, lag_spread: 1, spread: 1, strays: 0.01}  # the scorer's table
  - {share: 0.3, lag: 3, lag_spread: 2.5, spread: 2, strays: 0.02}

score_delay: [1, 4]
score_types: {1: free_throw, 2: basket, 3: three_pointer}
