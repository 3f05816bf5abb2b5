name: basketball
rules: {periods: 4, period_seconds: 720, first_extra_period: 5, extra_seconds: 300, counts_down: true, clock_stops: true}
# The first that a competition's name holds, and whose periods are as long as the game's clock shows.
variants:
  - periods: 4
    period_seconds: 600
    competitions: [wnba, euroleague, eurocup, eurobasket, fiba, olympic, olympics, nbl, wnbl, acb, bbl, summer league, women]
  - {periods: 4, period_seconds: 720, competitions: [nba, g league, cba, pba]}
  - {periods: 4, period_seconds: 480, competitions: [high school]}
  - {periods: 2, period_seconds: 1200, competitions: [ncaa, college]}
period_names: [first quarter, second quarter, third quarter, fourth quarter, overtime]

events:
  dunk: {one: dunk, many: dunks, usual_seconds: 12, points: 2}
  layup: {one: layup, many: layups, usual_seconds: 12, points: 2}
  jumper: {one: jumper, many: jumpers, usual_seconds: 12, points: 2}
  basket: {one: basket, many: baskets, usual_seconds: 12, points: 2}  # of no known kind
  three_pointer: {one: three-pointer, many: three-pointers, usual_seconds: 12, points: 3}
  free_throw: {one: free throw, many: free throws, usual_seconds: 8, points: 1}
  miss: {one: miss, many: misses, usual_seconds: 10}
  rebound: {one: rebound, many: rebounds, usual_seconds: 8}
  block: {one: block, many: blocks, usual_seconds: 10}
  steal: {one: steal, many: steals, usual_seconds: 10}
  turnover: {one: turnover, many: turnovers, usual_seconds: 10}
  foul: {one: foul, many: fouls, usual_seconds: 10}
  substitution: {one: substitution, many: substitutions, usual_seconds: 6}
  highlight: {one: highlight, many: highlights, usual_seconds: 15}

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
  ejection: ejected
  # What it meant
  equaliser: ties the game
  go_ahead: takes the lead
  winner: winner
  buzzer_beater: buzzer-beater
  clutch: in the clutch

# Claims that only add to a happening which another claim tells.
parts:
  assist: {of: [dunk, layup, jumper, basket, three_pointer, free_throw], role: assist, within: 6, remains: never}
  block: {of: [miss], role: opponent, within: 3, tags: [blocked], remains: always}
  steal: {of: [turnover], role: opponent, within: 3, remains: always}
  foul_drawn: {of: [foul], role: fouled, within: 2, remains: never}
  ejection: {of: [foul], role: player, within: 5, tags: [ejection], remains: never}
  going_out: {of: [substitution], role: replaced, within: 0, remains: never}

totals:
  points: {of: [{types: &baskets [dunk, layup, jumper, basket, three_pointer]}, {types: [free_throw]}], in_points: true, exact: true}
  field_goals: {of: [{types: *baskets}]}
  field_goals_attempted: {of: [{types: *baskets}, {types: [miss], unless: [free_throw]}]}
  three_pointers: {of: [{types: [three_pointer]}]}
  three_pointers_attempted: {of: [{types: [three_pointer]}, {types: [miss], tag: three_pointer}]}
  free_throws: {of: [{types: [free_throw]}]}
  free_throws_attempted: {of: [{types: [free_throw]}, {types: [miss], tag: free_throw}]}
  fast_break_points: {of: [{types: [dunk, layup, jumper, basket, three_pointer, free_throw], tag: fast_break}], in_points: true}
  offensive_rebounds: {of: [{types: [rebound], tag: offensive}]}
  defensive_rebounds: {of: [{types: [rebound], tag: defensive}]}
  assists: {of: [{types: *baskets}, {types: [free_throw]}], role: assist}
  steals: {of: [{types: [steal]}]}
  blocks: {of: [{types: [block]}]}
  blocks_received: {of: [{types: [miss], tag: blocked}]}
  turnovers: {of: [{types: [turnover]}]}
  fouls: {of: [{types: [foul], unless: [technical]}]}
  fouls_with_technicals: {of: [{types: [foul]}]}
  offensive_fouls: {of: [{types: [foul], tag: offensive}]}
  technical_fouls: {of: [{types: [foul], tag: technical}]}
  fouls_drawn: {of: [{types: [foul]}], role: fouled}

away_first: true
