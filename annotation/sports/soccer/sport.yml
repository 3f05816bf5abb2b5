name: soccer
rules:
  {periods: 2, period_seconds: 2700, first_extra_period: 3, extra_seconds: 900, shootout_period: 5, counts_down: false, clock_stops: false}
period_names: [first half, second half, first half of extra time, second half of extra time, shoot-out]

events:
  goal: {one: goal, many: goals, usual_seconds: 45, points: 1}
  shot: {one: shot, many: shots, usual_seconds: 20}
  shootout_kick: {one: shoot-out kick, many: shoot-out kicks, usual_seconds: 12}
  penalty_awarded: {one: penalty awarded, many: penalties awarded, usual_seconds: 25}
  red_card: {one: red card, many: red cards, usual_seconds: 30, once_a_player: true}
  yellow_card: {one: yellow card, many: yellow cards, usual_seconds: 20, once_a_player: true}
  var: {one: VAR decision, many: VAR decisions, usual_seconds: 25}
  corner: {one: corner, many: corners, usual_seconds: 15, named_by_team: true}
  free_kick: {one: free kick, many: free kicks, usual_seconds: 15}
  foul: {one: foul, many: fouls, usual_seconds: 15}
  offside: {one: offside, many: offsides, usual_seconds: 12}
  substitution: {one: substitution, many: substitutions, usual_seconds: 12, once_a_player: true}
  highlight: {one: highlight, many: highlights, usual_seconds: 25}

tags:
  # How an attempt was made
  own_goal: own goal
  penalty: penalty
  free_kick: direct free kick
  header: header
  left_foot: left foot
  right_foot: right foot
  outside_box: from outside the box
  inside_box: from inside the box
  from_corner: after a corner
  set_piece: after a set piece
  fast_break: on the break
  # How it ended. A shot is saved, blocked or missed; a shoot-out kick is scored, saved or missed.
  scored: scored
  saved: saved
  blocked: blocked
  missed: off target
  woodwork: hit the woodwork
  # Decisions
  second_yellow: second yellow
  handball: handball
  injury: injury
  overturned: goal disallowed
  # What it meant
  equaliser: equaliser
  go_ahead: takes the lead
  winner: winner

# Claims that only add to a happening which another claim tells.
parts:
  overturning: {of: [var], role: player, within: 240, tags: [overturned]}
  penalty_won: {of: [penalty_awarded], role: player, within: 180}
  fouled_in_box: {of: [foul], role: fouled, within: 180, remains: never}
  free_kick_won: {of: [foul], role: fouled, within: 60}
  corner_taken: {of: [corner], role: player, within: 90}
  assist: {of: [goal], role: assist, within: 180, remains: never}
  save: {of: [shot], role: goalkeeper, within: 60, tags: [saved], remains: never}
  going_out: {of: [substitution], role: replaced, within: 0, remains: never}

totals:
  goals: {of: [{types: [goal], unless: [own_goal]}], exact: true}
  own_goals: {of: [{types: [goal], tag: own_goal}]}
  assists: {of: [{types: [goal]}], role: assist}
  shots: {of: [{types: [goal, shot], unless: [own_goal, overturned]}]}
  shots_on_target: {of: [{types: [goal], unless: [own_goal]}, {types: [shot], tag: saved}]}
  saves: {of: [{types: [shot], tag: saved}], role: goalkeeper}
  fouls: {of: [{types: [foul], unless: [handball]}]}
  fouls_drawn: {of: [{types: [foul]}], role: fouled}
  yellow_cards: {of: [{types: [yellow_card]}]}
  red_cards: {of: [{types: [red_card]}], exact: true}

away_first: false
retold_within: 300
losers_most: 12
keeper: {position: Goalkeeper, faces: [goal, shootout_kick, saved]}
