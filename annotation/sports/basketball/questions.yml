# How fans ask for this sport's events. The layout is explained in soccer's file.
events:
  triple-doubles: {say: "triple double, triple dub, trip dub, tripledouble", measure: doubles, least: 3}
  double-doubles: {say: "double double, double dub", measure: doubles, least: 2}
  foul-outs: {say: "foul out, fouled out, fouling out, fouls out", any: [foul], none: ["#technical"], least: 6, alone: fouls}
  points in the paint: {say: "points in the paint, paint points, pts in the paint", measure: points_in_the_paint}
  points:
    say: point, pts, pt, ppg, points per game
    any: &scores [dunk, layup, jumper, basket, three_pointer, free_throw]
    measure: points
    figure: true
  assists:
    say: assist, assisted, assisting, assister, playmaker, dime, ast, apg, dish, dishes, feed, fed, set up, set it up, passed
    any: ["#assisted"]
    roles: [assist]
  dunks:
    say: dunk, slam, jam, slam dunk, dunked, dunking, poster, posterized, posterizer, throwdown, flush, flushes, yam, yammed,
      hammer, tomahawk, windmill, rim rocker
    any: [dunk]
    beside: {&failed "misses, blocked, blocks, attempted, shots": [dunk, miss+#dunk]}
  layups:
    say: layup, lay up, lay in, finger roll
    any: [layup]
    beside: {*failed : [layup, miss+#layup]}
  jumpers:
    say: jumper, jump shot, jumpshot, mid range, midrange, middy, middie
    any: [jumper]
    beside: {*failed : [jumper, miss+#jumper]}
  threes:
    say: threes, 3, 3s, 3 pointer, 3 point, 3pt, 3pts made, 3p, 3pm, 3 ptr, 3 ball, 3 bomb, triple, trey, trifecta, trey ball, deep,
      from deep, downtown, from 3, beyond the arc, behind the arc, the arc, splash, splashes, bomb
    any: [three_pointer]
    beside: {"misses, blocked, blocks, attempted": [three_pointer, miss+#three_pointer]}
  twos:
    say: twos, 2s, 2 pointer, 2 point shot, 2pt, 2p
    any: [dunk, layup, jumper, basket]
    beside: {*failed : [dunk, layup, jumper, basket, miss+#dunk, miss+#layup, miss+#jumper]}
  free throws:
    say: free throw, freethrow, ft, fts, ftm, foul shot, the line, the stripe, charity stripe, freebie
    any: [free_throw]
    beside: {*failed : [free_throw, miss+#free_throw]}
  baskets:
    say: basket, bucket, field goal, fg, fgs, fgm, makes, hoop, scoring play, the field, the floor, swish, swishes
    any: [dunk, layup, jumper, basket, three_pointer]
    beside:
      *failed : &attempts [dunk, layup, jumper, basket, three_pointer, miss+#dunk, miss+#layup, miss+#jumper, miss+#three_pointer]
      free throws: []
  blocks:
    say: block, blk, bpg, swat, rejection, swatted, rejected, blocker, shot blocker, blocked shot, blocking, stuff, chasedown
    any: [block]
  shots:
    say: shot, shoot, shooting, shooter, fga
    any: *attempts
    beside: {"free throws, blocks, fouls": []}
  misses:
    say: miss, misses, missed, missing, failed, unsuccessful, brick, bricked, clank, airball, 🧱
    any: [miss+#dunk, miss+#layup, miss+#jumper, miss+#three_pointer]
    beside: {free throws: [miss]}
    opposite: scored
  rebounds: {say: "rebound, board, reb, rpg, rebounded, rebounding, rebounder, glass", any: [rebound], figure: true}
  steals: {say: "steal, stl, spg, stole, stolen, pickpocket, swipe, strip, takeaway", any: [steal]}
  turnovers: {say: "turnover, turn over, giveaway, tov, tos, lost the ball, lose the ball, cough up, cough it up, coughed it up, turn it over, turned it over", any: [turnover]}
  ejections: {say: "ejection, ejected, thrown out, tossed", any: ["#ejection"]}
  fouls suffered: {say: "fouls drawn, get fouled, got fouled, getting fouled, was fouled, fouled player, fouled team", any: [foul], roles: [fouled]}
  fouls: {say: "foul, fouled, fouling, personal foul, fouls committed", any: [foul], roles: [player], won: fouls suffered}
  coming on: {say: "came on, check in, checked in, subbed in", noun: substitutions in, any: [substitution], roles: [player]}
  going off: {say: "came off, subbed out", noun: substitutions out, any: [substitution], roles: [replaced]}
  substitutions: {say: "substitution, sub, subs, subbed", any: [substitution], roles: [player, replaced]}
  scored:
    say: score, outscore, outscored, scored, scoring, scorer, went in, converted, successful, made, make, hit, drained, sank
    noun: scoring
    any: *scores
    measure: points
    opposite: misses

details:
  alley-oops: {say: "alley oop, alleyoop, oop, lob", any: ["#alley_oop"], alone: baskets}
  hooks: {say: "hook, hook shot, skyhook", any: ["#hook"], alone: baskets}
  fadeaways: {say: "fadeaway, fade away, fade", any: ["#fadeaway"], alone: baskets}
  step-backs: {say: "step back, stepback", any: ["#step_back"], alone: baskets}
  pull-ups: {say: "pull up, pullup, pull ups", any: ["#pull_up"], alone: baskets}
  floaters: {say: "floater, floating, teardrop, push shot", any: ["#floater"], alone: baskets}
  putbacks: {say: "putback, put back, tip in, tip, tip slam", any: ["#putback"], alone: baskets}
  reverse: {say: reverse, any: ["#reverse"], alone: baskets}
  drives: {say: "driving, drive", any: ["#driving"], alone: baskets}
  on the break: {say: "fast break, fastbreak, transition, on the break, coast to coast", any: ["#fast_break"], alone: baskets}
  blocked: {say: blocked, any: ["#blocked"], roles: [player, opponent]}
  offensive: {say: "offensive, oreb, o board, oboard", any: ["#offensive"]}
  defensive: {say: "defensive, dreb", any: ["#defensive"]}
  charges: {say: charge, any: [foul+#offensive]}
  shooting fouls: {say: shooting foul, any: [foul+#shooting]}
  technicals: {say: "technical, tech, td up", any: [foul+#technical]}
  flagrants: {say: flagrant, any: [foul+#flagrant]}
  off the bench: {say: "off the bench, from the bench, bench", any: ["#substitute"], alone: scored}
  unassisted: {say: unassisted, none: ["#assisted"], alone: baskets}
  equalisers: {say: "tying, game tying, tie it, tied it, tie the game, forced ot, force overtime", noun: ties, any: ["#equaliser"]}
  to take the lead: {say: "go ahead, took the lead, take the lead, for the lead, lead change", any: ["#go_ahead"]}
  winners: {say: "winner, winning, game winner, gamewinner, game winning, decisive, win it, won it, for the win, to win", any: ["#winner"]}
  buzzer-beaters: {say: "buzzer beater, buzzerbeater, at the buzzer, buzzer, buzzer beating, horn, as time expired", any: ["#buzzer_beater"]}
  in the clutch: {say: "clutch, clutch time, crunch time", any: ["#clutch"], alone: scored}
  attempted: {say: "attempt, attempted, tried, take, took, taken, 3pa, fta", alone: shots}
  conceded: {say: "conceded, allowed, gave up, give up", roles: [opponent], alone: scored}
  special threes: {say: "logo, half court, halfcourt, heave, dagger", noun: threes, alone: threes, loose: true}

periods:
  first quarter: {say: "first quarter, q1, 1q, first q, first qtr, quarter 1, opening quarter, first period, first", any: ["@1"]}
  second quarter: {say: "second quarter, q2, 2q, second q, second qtr, quarter 2, second period, second", any: ["@2"]}
  third quarter: {say: "third quarter, q3, 3q, third q, third qtr, quarter 3, third period, third", any: ["@3"]}
  fourth quarter:
    say: fourth quarter, q4, 4q, fourth q, fourth qtr, quarter 4, last quarter, final quarter, fourth period, fourth
    any: ["@4"]
  first three quarters: {say: "first three quarters, after three quarters, through three", any: ["@1", "@2", "@3"]}
  first half: {say: first half, any: ["@1", "@2"]}
  second half: {say: second half, any: ["@3", "@4"]}
  extra time: {say: "overtime, ot, double ot", noun: overtime, any: ["@5", "@6", "@7", "@8", "@9", "@10"]}
  normal time: {say: regulation, noun: regulation, any: ["@1", "@2", "@3", "@4"]}

names: basketball, bball, b ball, hoops
showpiece: threes
results: [scored, misses, blocked]
figures: [points, rebounds, assists, steals, blocks, turnovers]
shooting: [baskets, threes, free throws] # told as made of attempted
doubles: [points, rebounds, assists, steals, blocks]
