# Facts are an event's tags, and: late, close.

ranks:
  - {types: [dunk, layup, jumper, basket, three_pointer, free_throw], any_of: [winner], priority: 1, drama: [0.9, 1.0]}
  - {types: [dunk, layup, jumper, basket, three_pointer], any_of: [clutch, buzzer_beater], priority: 1, drama: [0.4, 0.9]}
  - {types: [dunk], priority: 1, drama: [0.3, 0.8]}
  - {types: [three_pointer], priority: 1, drama: [0.2, 0.8]}
  - {types: [block], priority: 1, drama: [0.15, 0.7]}
  - {types: [free_throw], any_of: [clutch], priority: 1, drama: [0.0, 0.25]}
  - {types: [layup, jumper, basket], priority: 2, drama: [0.2, 0.7]}
  - {types: [steal], priority: 2, drama: [0.1, 0.6]}

weights:
  buzzer_beater: 0.45
  clutch: 0.35
  go_ahead: 0.25
  equaliser: 0.2
  alley_oop: 0.3
  flagrant: 0.5
  technical: 0.3
  putback: 0.12
  reverse: 0.12
  step_back: 0.12
  fadeaway: 0.08
  fast_break: 0.08
  close: 0.08
  late: 0.05
replay_weight: 0.15

# The NBA's "clutch time": the last five minutes, with five points or fewer between the teams.
late_seconds: 300
close_margin: 5
winner_seconds: 120
buzzer_seconds: 1
