# The fields are described in annotation/alignment/timing.py.

kinds:
  - types: [goal]
    pattern: goal
    rank: 0
    keeps_apart: 25
    lag_factor: 2
    roar: 2.5
    build_up: 10
    follow_through: 4
    reaction: 12
    usual: 52
    longest: 74
  - {types: [shot], tag: missed, pattern: shot_wide, roar: 1.2, build_up: 7, usual: 29, longest: 44}
  - {types: [shot], pattern: shot, roar: 1.2, build_up: 7, usual: 29, longest: 44}
  - {types: [shootout_kick], pattern: shot, roar: 1.5, build_up: 5, reaction: 4, usual: 12, longest: 22}
  - {types: [penalty_awarded], pattern: foul, rank: 0, keeps_apart: 25, roar: 1.2, build_up: 7, usual: 35, longest: 50}
  - {types: [red_card, var], pattern: card, looks_back: true, build_up: 12, reaction: 8, usual: 40, longest: 55}
  - {types: [yellow_card], pattern: card, build_up: 6, usual: 24, longest: 40}
  - {types: [foul], pattern: foul, build_up: 5, reaction: 2, usual: 22, longest: 36}
  - {types: [offside], pattern: offside, build_up: 7, reaction: 2, usual: 20, longest: 30}
  - {types: [corner], pattern: corner, may_follow_stamp: 40, build_up: 4, follow_through: 6, usual: 18, longest: 30}
  - {types: [free_kick], pattern: free_kick, may_follow_stamp: 60, build_up: 4, follow_through: 6, usual: 18, longest: 30}
  - {types: [highlight], pattern: shot, build_up: 8, usual: 40, longest: 60}
  - {types: [substitution], pattern: substitution, rank: 2, build_up: 4, reaction: 6, usual: 14, longest: 14}
  - {pattern: card, build_up: 12, reaction: 8, usual: 30, longest: 40}

# The labels are SoccerNet-v2's, and so are the rates.
patterns:
  goal: {labels: [Goal], replayed: true, an_hour: 1.8, worth: 1}
  shot: {labels: [Shots on target], replayed: true, an_hour: 7, worth: 0.3}
  shot_wide: {labels: [Shots off target], replayed: true, an_hour: 7, worth: 0.3}
  foul: {labels: [Foul], replayed: true, owns: [-3, 15]}
  offside: {labels: [Offside], replayed: true}
  card: {labels: [Yellow card, Red card, Yellow->red card], owns: [-20, 3], an_hour: 2.6, worth: 0.15}
  corner: {labels: [Corner], owns: [-3, 8]}
  free_kick: {labels: [Direct free-kick], owns: [-3, 8]}
  substitution: {labels: [Substitution]}

stamp_habits:
  - {share: 0.25, lag: 0, lag_spread: 0.05, spread: 0.1, strays: 0.0002}  # logged from the video
  - {share: 0.3, lag: 0, lag_spread: 4, spread: 1.5, strays: 0.02}  # a data feed
  - {share: 0.1, lag: 3, lag_spread: 8, spread: 3, strays: 0.05}
  - {share: 0.2, lag: 15, lag_spread: 8, spread: 5, strays: 0.15}  # prose, tagged when it was written
  - {share: 0.1, lag: 18, lag_spread: 12, spread: 9, strays: 0.2}
  - {share: 0.05, lag: 25, lag_spread: 20, spread: 16, strays: 0.2}

score_delay: [1, 25]
score_types: {1: goal}
