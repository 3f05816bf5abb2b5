# Facts are an event's tags, the phrases below, and: late, close, clutch (both), decider, led_to_attempt.

# Goals, red cards and the kicks that decide a shoot-out start at 0.6, which nothing else reaches.
ranks:
  - {types: [goal], priority: 1, drama: [0.7, 1.0]}
  - {types: [shootout_kick], any_of: [decider], priority: 1, drama: [0.9, 1.0]}
  - {types: [red_card], priority: 1, drama: [0.65, 0.8]}
  - {types: [shootout_kick], any_of: [saved, missed, woodwork], priority: 1, drama: [0.6, 0.65]}
  - {types: [shot], any_of: [penalty], priority: 1, drama: [0.5, 0.59]}
  - {types: [shot, var, offside], any_of: [overturned], priority: 1, drama: [0.3, 0.55]}
  - {types: [penalty_awarded], priority: 1, drama: [0.35, 0.55]}
  - {types: [shootout_kick], priority: 1, drama: [0.3, 0.4]}
  - {types: [shot], any_of: [woodwork, near_miss, big_save], priority: 1, drama: [0.1, 0.55]}
  - {types: [shot], all_of: [saved, clutch], priority: 1, drama: [0.1, 0.55]}
  - {types: [shot], priority: 2, drama: [0.15, 0.55]}
  - {types: [yellow_card], priority: 2, drama: [0.1, 0.3]}
  - {types: [corner, free_kick], any_of: [led_to_attempt], priority: 2, drama: [0.0, 0.15]}
  - {types: [var], priority: 3, drama: [0.3, 0.55]}

weights:
  winner: 0.45
  equaliser: 0.35
  go_ahead: 0.2
  clutch: 0.3
  late: 0.1
  close: 0.1
  woodwork: 0.55
  big_save: 0.35
  saved: 0.25
  near_miss: 0.2
  point_blank: 0.2
  inside_box: 0.1
replay_weight: 0.12

late_seconds: 600
close_margin: 1

set_pieces:
  attempts: [shot, goal]
  credited_by:
    corner: [from_corner]
    free_kick: [set_piece, free_kick]
  credited_within: 120
  obvious_within: 15

phrases:
  near_miss:
    - is close
    - just wide
    - just over
    - just past
    - just misses
    - just a bit too high
    - narrowly
    - inches
    - whisker
    - so close
    - off the line
    - goal-line clearance
  big_save:
    - saved in the top left corner
    - saved in the top right corner
    - very close range is saved
    - six yard box is saved
    - brilliant save
    - fantastic save
    - fine save
    - great save
    - stunning save
    - superb save
    - wonderful save
    - fingertip
  point_blank:
    - close range
    - six yard box
    - six-yard box
    - point-blank
    - one-on-one
    - open goal
