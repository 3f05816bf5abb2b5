# How fans ask for this sport's events. The layout is explained in soccer's file.
# `widened` is what the phrase means beside "missed", "blocked", "attempted" or "penalty".
events:
  - label: baskets
    say: basket, bucket, field goal, fg, makes, made shot, shots made, hoop, scoring play
    any: &baskets [dunk, layup, jumper, three_pointer]
    widened: &attempts [dunk, layup, jumper, three_pointer, miss+#dunk, miss+#layup, miss+#jumper, miss+#three_pointer]
  - label: scores
    say: scored, scoring, scores, went in, go in, converted, successful, points scored
    any: &scores [dunk, layup, jumper, three_pointer, free_throw]
    detail: {label: made, any: *scores}
  - {label: scores, say: scorer, any: *scores, cue: doer}
  - {label: scores, say: topscorer, any: *scores, cue: most}
  - {label: rebounds, say: rebounder, any: [rebound], cue: doer}
  - {label: blocks, say: "blocker, shot blocker", any: [block], cue: doer}
  - {label: assists, say: "assister, playmaker", any: ["#assisted"], roles: [assist], cue: doer}
  - label: shots
    say: shot, attempt, shot attempt, fga, shoot
    any: *attempts
    detail: {label: shots, any: [block, dunk, layup, jumper, three_pointer, miss]}
  - label: dunks
    say: dunk, slam, jam, slam dunk, dunked, dunking, poster, throwdown
    any: [dunk]
    widened: [dunk, miss+#dunk]
  - {label: layups, say: "layup, lay up, lay in, finger roll", any: [layup], widened: [layup, miss+#layup]}
  - label: jumpers
    say: jumper, jump shot, jumpshot, mid range, midrange, mid range jumper, mid range shot, middy, middies
    any: [jumper]
    widened: [jumper, miss+#jumper]
  - label: threes
    say: threes, 3s, 3 pointer, 3 point, 3 point shot, 3pt, 3pt shot, 3pm, 3 ptr, 3 ball, triple, trey, from deep,
      from downtown, from 3, beyond the arc, behind the arc, 3 point basket, 3 point field goal
    any: [three_pointer]
    widened: [three_pointer, miss+#three_pointer]
  - label: twos
    say: twos, 2s, 2 pointer, 2 point shot, 2pt
    any: [dunk, layup, jumper]
    widened: [dunk, layup, jumper, miss+#dunk, miss+#layup, miss+#jumper]
  - label: free throws
    say: free throw, freethrow, ft, foul shot, from the line, at the line
    any: [free_throw]
    widened: [free_throw, miss+#free_throw]
  - label: misses
    say: miss, misses, missed, missing, failed, unsuccessful, brick, bricked
    any: [miss]
    detail: {label: missed, any: [miss]}
  - label: assists
    say: assist, dime, ast
    any: ["#assisted"]
    roles: [assist]
  - {label: rebounds, say: "rebound, board, reb, rebounded, rebounding", any: [rebound]}
  - {label: blocks, say: "block, blk, swat, rejection, swatted", any: [block]}
  - {label: steals, say: "steal, stl, stole, stolen, pickpocket", any: [steal]}
  - {label: turnovers, say: "turnover, turn over, giveaway, tov, turn it over, turn the ball over", any: [turnover]}
  - {label: fouls, say: "foul, personal foul, fouls committed", any: [foul]}
  - {label: fouls suffered, say: "fouled, fouls drawn", any: [foul], roles: [fouled]}
  - {label: substitutions, say: "substitution, sub, subbed", any: [substitution], roles: [player, replaced]}

details:
  - label: alley-oops
    say: alley oop, alleyoop, oop, lob
    any: ["#alley_oop"]
    alone: &made {label: baskets, any: *baskets}
  - {label: hooks, say: "hook, hook shot, skyhook", any: ["#hook"], alone: *made}
  - {label: fadeaways, say: "fadeaway, fade away", any: ["#fadeaway"], alone: *made}
  - {label: step-backs, say: "step back, stepback", any: ["#step_back"], alone: *made}
  - {label: pull-ups, say: "pull up jumper, pullup, pull ups", any: ["#pull_up"], alone: *made}
  - {label: floaters, say: "floater, floating, teardrop", any: ["#floater"], alone: *made}
  - {label: putbacks, say: "putback, put back, tip in", any: ["#putback"], alone: *made}
  - {label: reverse, say: reverse, any: ["#reverse"], alone: *made}
  - {label: drives, say: "driving, drive", any: ["#driving"], alone: *made}
  - {label: on the break, say: "fast break, fastbreak, transition, on the break", any: ["#fast_break"]}
  - {label: blocked, say: blocked, any: ["#blocked"]}
  - {label: offensive, say: offensive, any: ["#offensive"]}
  - {label: defensive, say: defensive, any: ["#defensive"]}
  - {label: shooting fouls, say: shooting foul, any: [foul+#shooting]}
  - {label: technicals, say: "technical, tech", any: [foul+#technical]}
  - {label: flagrants, say: flagrant, any: ["#flagrant"]}
  - {label: off the bench, say: "off the bench, from the bench, bench", any: ["#substitute"]}
  - {label: unassisted, say: unassisted, any: ["#assisted"], negated: true}
  - {label: to tie the game, say: "tying, game tying", any: ["#equaliser"]}
  - {label: to take the lead, say: "go ahead, took the lead, take the lead, lead change", any: ["#go_ahead"]}
  - label: winners
    say: winning, game winner, game winning, decisive
    any: ["#winner"]
    alone: {label: scores, any: *scores}
  - {label: buzzer-beaters, say: "buzzer beater, buzzerbeater, at the buzzer, buzzer beating", any: ["#buzzer_beater"]}
  - {label: in the clutch, say: "clutch, clutch time, crunch time", any: ["#clutch"]}

periods:
  - label: first quarter
    say: first quarter, q1, 1q, first q, first qtr, quarter 1, opening quarter, first period
    any: ["@1"]
  - {label: second quarter, say: "second quarter, q2, 2q, second q, second qtr, quarter 2, second period", any: ["@2"]}
  - {label: third quarter, say: "third quarter, q3, 3q, third q, third qtr, quarter 3, third period", any: ["@3"]}
  - label: fourth quarter
    say: fourth quarter, q4, 4q, fourth q, fourth qtr, quarter 4, last quarter, final quarter, fourth period
    any: ["@4"]
  - label: first half
    say: first half, 1h, h1, opening half, before half time, before halftime, before the break, half time, halftime,
      ht
    any: ["@1", "@2"]
  - label: second half
    say: second half, 2h, h2, after half time, after halftime, after the break
    any: ["@3", "@4"]
  - {label: overtime, say: "overtime, ot, extra time", any: ["@5", "@6", "@7", "@8", "@9", "@10"]}
  - {label: regulation, say: "regulation, regulation time", any: ["@1", "@2", "@3", "@4"]}

names: basketball, bball, b ball
scoring: scores
showpiece: threes
scores_in: points
profile: [rebounds, assists, threes, steals, blocks, turnovers]
