name: basketball
counts_down: true
regulation_periods: 4
periods:
  - {name: first quarter, seconds: 720, clock_starts: 720}
  - {name: second quarter, seconds: 720, clock_starts: 720}
  - {name: third quarter, seconds: 720, clock_starts: 720}
  - {name: fourth quarter, seconds: 720, clock_starts: 720}
  - {name: overtime, seconds: 300, clock_starts: 300}

events:
  dunk: {one: dunk, many: dunks, usual_seconds: 12}
  layup: {one: layup, many: layups, usual_seconds: 12}
  jumper: {one: jumper, many: jumpers, usual_seconds: 12}
  three_pointer: {one: three-pointer, many: three-pointers, usual_seconds: 12}
  free_throw: {one: free throw, many: free throws, usual_seconds: 8}
  miss: {one: miss, many: misses, usual_seconds: 10}
  rebound: {one: rebound, many: rebounds, usual_seconds: 8}
  block: {one: block, many: blocks, usual_seconds: 10}
  steal: {one: steal, many: steals, usual_seconds: 10}
  turnover: {one: turnover, many: turnovers, usual_seconds: 10}
  foul: {one: foul, many: fouls, usual_seconds: 10}
  substitution: {one: substitution, many: substitutions, usual_seconds: 6}

tags:
  # What a miss was an attempt at
  dunk: dunk
  layup: layup
  jumper: jumper
  three_pointer: three-pointer
  free_throw: free throw
  blocked: blocked
  # How a shot was made
  alley_oop: alley-oop
  hook: hook
  fadeaway: fadeaway
  step_back: step-back
  pull_up: pull-up
  floater: floater
  putback: putback
  reverse: reverse
  driving: driving
  fast_break: on the break
  # Rebounds and fouls
  offensive: offensive
  defensive: defensive
  shooting: shooting
  technical: technical
  flagrant: flagrant
  # What it meant
  equaliser: ties the game
  go_ahead: takes the lead
  winner: winner
  buzzer_beater: buzzer-beater
  clutch: in the clutch
