# How fans ask for this sport's events. A question may join several terms: "missed penalties". Buttons store the
# terms' names, so keep them. A phrase that two sports share must be under the same name in both.
#
#   say       phrases, parted by commas; plurals and small slips are understood
#   any       what matches: a type, a #tag or an @period, or several of them joined by +
#   none      what does not
#   beside    what matches instead, when the question also has one of these terms
#   noun      what replies call it, if not by its name
#   roles     the part that a named player has in it; the first term that has any decides
#   alone     of a detail: the event meant when the question names none
#   also      a term that it may take in: "the penalties" of a game that had a shoot-out
#   won       what it means beside "won" or "drawn"
#   opposite  what it means after "not"
#   measure   what is counted, if not the events; the first event or measure in the question decides
#   figure    asked for by itself, it is answered with a number rather than with clips
#   least     that many by one player in one game
#   loose     its words are sought in the commentary; failing that, the likeliest such event is shown as a guess
events:
  points: {say: "point, pts, pt", measure: table points}
  goal difference: {say: "goal difference, goal diff, gd", measure: difference}
  possession: {say: "possession, ball possession, ball share, more of the ball, most of the ball, poss", measure: possession}
  passes: {say: "pass, passes, passing", measure: passes}
  tackles: {say: tackle, measure: tackles}
  interceptions: {say: interception, measure: interceptions}
  clearances: {say: clearance, measure: clearances}
  goal involvements:
    say: goal contribution, goal involvement, g a, g / a, g + a, goals assists, goals + assists
    any: [goal]
    roles: [player, assist]
  chances created:
    say: chances created, key pass, key passes, created chances, chance created
    any: [goal+#assisted, shot+#assisted]
    roles: [assist]
  assists:
    say: assist, assisted, assisting, assister, provider, playmaker, set up, set it up, set them up, set that up, set
      him up, setup, teed up, teed it up, laid on, laid it on, provided, created, passed, crossed, picked him out, 🅰, 🅰️
    any: [goal+#assisted]
    beside: {"shots, misses": ["#assisted"]}
    roles: [assist]
  saves:
    say: save, stop, keeper save, goalkeeper save, parry, parries, denial, denied, denying, heroics, 🧤
    any: [shot+#saved]
    beside: {"shoot-out kicks, penalties": ["#saved"], attempted: [shot+#saved, goal]}
    roles: [goalkeeper]
  saved:
    say: saved, saving, stopped, kept out
    noun: saves
    any: [shot+#saved]
    beside: {"shoot-out kicks, penalties": ["#saved"]}
    roles: [goalkeeper, player]
  own goals: {say: "own goal, og, ogs, oggy, oggie, autogoal, owngoal, own net", any: [goal+#own_goal]}
  disallowed goals:
    say: disallowed, ruled out, ruled off, chalked off, overturned, overturn, cancelled, canceled, called back, called off,
      waved off, struck off, taken away, didnt count, annulled, offside goal
    any: ["#overturned"]
  goals:
    say: goal, gol, golazo, strike, banger, screamer, worldie, worldy, finishes, belter, stunner, wondergoal, wonder
      goal, beauties, pearler, peach, thunderbastard, consolation, pulled one back, goalscorer, goal scorer, gpg, ⚽
    any: [goal]
    beside: &other_goals
      shoot-out kicks: ["#scored"]
      "disallowed goals, VAR decisions, offsides": [var]
      attempted: [goal, shot]
    opposite: misses
  shoot-out kicks:
    say: shootout, shoot out, penalty shootout, penalty shoot out, pen shootout, penalties shootout, pk shootout,
      pens shootout, shootout kick, on penalties, on pens, on pks, to penalties, to pens, to pks, pso
    any: [shootout_kick]
  near misses:
    say: near miss, near misses, close call, sitter, big chance, open goal
    any: [shot+#woodwork, shot+#missed+#inside_box]
  shots:
    say: shot, effort, chance, goal attempt, shot at goal, attempt at goal, shoot, shooting, shot conversion
    any: [shot, goal]
    beside: {shoot-out kicks: [shootout_kick]}
  misses:
    say: miss, misses, missed, missing, failed, wasted, unsuccessful, fluffed, shank, shanked, bottler, botched, bottled, skied, choked, failed
      to score, failed to convert, didnt go in
    any: [shot]
    beside: {shoot-out kicks: ["#missed", "#saved"]}
    opposite: scored
  penalties awarded:
    say: penalty awarded, penalties awarded, pens awarded, penalty given, penalties given, pens given, penalty decision,
      penalty call, penalties won, penalty won, pens won, won a penalty, win a penalty, won the penalty, won the pen,
      won a pen, awarded a penalty, awarded
    any: [penalty_awarded]
  penalties conceded:
    say: gave away, give away, given away, conceded the penalty, conceded the pen
    any: [penalty_awarded]
    roles: [opponent]
  second yellows: {say: "second yellow, second yellow card, second booking, two yellows", any: [red_card+#second_yellow]}
  red cards:
    say: red card, red, redcard, straight red, sending off, sendings off, send off, sent off, dismissal, dismissed,
      red carded, saw red, marching orders, expulsion, expelled, early bath, 🟥
    any: [red_card]
  ejections: {say: "ejection, ejected, thrown out, tossed", noun: red cards, any: [red_card]}
  yellow cards:
    say: yellow card, yellow, yella, yellowcard, booking, booked, caution, cautioned, yellow carded, in the book, 🟨
    any: [yellow_card]
  cards: {say: "card, carded", any: [yellow_card, red_card]}
  VAR decisions: {say: "var, var decision, var review, var check, var call, video review, var incident", any: [var]}
  corners:
    say: corner, corner kick
    any: [corner]
    beside: {"goals, scored, shots, headers, assists": ["#from_corner"]}
  fouls suffered:
    say: fouls won, fouls drawn, fouls suffered, fouls received, winning fouls, get fouled, got fouled, getting fouled,
      was fouled, being fouled, fouled player, fouled team, been fouled, hacked down, brought down
    any: [foul]
    roles: [fouled]
  fouls: {say: "foul, fouled, fouling, fouls committed, bad tackle, hack, clattered, tripped", any: [foul], roles: [player], won: fouls suffered}
  handballs: {say: "handball, hand ball, handballed", any: ["#handball"]}
  offsides:
    say: offside, off side, caught offside, offside call
    any: [offside]
    beside: {"goals, disallowed goals": ["#overturned"]}
  coming on:
    say: came on, come on, coming on, comes on, subbed on, subbed in, sub on, brought on, bring on, replace, replaced,
      came off the bench, come off the bench, check in, checked in
    noun: substitutions on
    any: [substitution]
    beside: &as_substitute {"goals, scored, assists, hat-tricks, braces": [goal+#substitute]}
    roles: [player]
  going off:
    say: came off, come off, went off, go off, taken off, take off, subbed off, subbed out, sub off, substituted off,
      hooked, get subbed, got subbed, get replaced, got replaced
    noun: substitutions off
    any: [substitution]
    roles: [replaced]
  injuries: {say: "injury, injuries, injured, hurt", any: ["#injury"], roles: [replaced]}
  substitutions:
    say: substitution, sub, subs, substitute, change, subbed, substituted, replacement
    any: [substitution]
    beside: *as_substitute
    roles: [player, replaced]
  scored:
    say: score, outscore, outscored, scored, scoring, scorer, scoresheet, netted, netting, bag, bagged, convert,
      converted, conversion, conversion rate, went in, go in, found the net, find the net, put away, slotted,
      successful, made, make
    noun: goals
    any: [goal]
    beside: *other_goals
    opposite: misses

details:
  penalties:
    say: penalty, penalties, pen, pens, peno, pk, pks, penalty kick, spot kick, from the spot, penalty spot
    any: ["#penalty"]
    beside: {"shoot-out kicks, penalties awarded, penalties conceded": [], "saves, saved": ["#penalty", shootout_kick]}
    alone: shots
    also: shoot-out kicks
    won: penalties awarded
  free kicks: {say: "free kick, freekick, fk, fks, direct free kick", any: ["#free_kick", free_kick]}
  headers: {say: "header, noggin, headed, head, nodded, heading", any: ["#header"]}
  left foot: {say: "left foot, left footed, left footer, lefty, left peg, left", any: ["#left_foot"]}
  right foot: {say: "right foot, right footed, right footer, right peg, right", any: ["#right_foot"]}
  from outside the box:
    say: outside the box, outside box, outside of the box, outside the area, outside the penalty area, out of the box,
      long range, long distance, from distance, from range, long ranger, long shot, from far, from far out, from outside
    any: ["#outside_box"]
  from inside the box:
    say: inside the box, in the box, inside box, inside the area, in the area, inside the penalty area, in the penalty area
    any: ["#inside_box"]
  after a corner: {say: "from a corner, from corner, after a corner, off a corner", any: ["#from_corner"]}
  set pieces: {say: "set piece, setpiece, set play, dead ball", any: ["#from_corner", "#set_piece", "#free_kick"]}
  open play: {say: open play, none: ["#from_corner", "#set_piece", "#free_kick", "#penalty"], alone: goals}
  on the break: {say: "counter, counter attack, counterattack, fast break, on the break, breakaway", any: ["#fast_break"]}
  on target: {say: "on target, on goal, on frame, sot, accuracy", any: [goal, "#saved"], alone: shots}
  off target: {say: "off target, wide, went wide, over the bar", any: ["#missed"]}
  blocked: {say: blocked, any: ["#blocked"]}
  hit the woodwork:
    say: woodwork, post, crossbar, bar, upright, hit the post, hits the post, hit the bar, hit the crossbar, hit the
      woodwork, off the post, off the bar
    any: ["#woodwork"]
  off the bench: {say: "by a sub, as a sub, super sub, supersub, off the bench, from the bench, bench", any: ["#substitute"], alone: scored}
  unassisted: {say: "unassisted, no assist, without an assist", none: ["#assisted"], alone: scored}
  equalisers:
    say: equaliser, equalizer, equalising, equalizing, equalised, equalized, equalise, equalize, leveller, leveler,
      levelled, leveled, levelling, tying, game tying, tie it, tied it, tie the game, tied the game, forced extra time, forced ot
    any: ["#equaliser"]
    alone: goals
  winners:
    say: winner, winning, game winner, match winner, gamewinner, game winning, match winning, decisive, decider,
      deciding, win it, won it, for the win, to win
    any: ["#winner"]
    alone: goals
  to take the lead: {say: "go ahead, took the lead, take the lead, lead change", any: ["#go_ahead"]}
  hat-tricks: {say: "hat trick, hattrick, hatrick, hatty, hattie, hatti, 🎩", least: 3, alone: goals}
  braces: {say: "brace, double", least: 2, alone: goals}
  attempted: {say: "attempt, attempted, tried, take, took, taken, taker, taking, stepped up", alone: shots}
  conceded:
    say: conceded, concede, conceding, let in, allowed, allow, gave up, give up, given up, ship, shipped, leak, leaked, faced
    roles: [goalkeeper]
    alone: scored
  panenkas: {say: panenka, noun: penalties scored, any: [goal+#penalty, shootout_kick+#scored], loose: true}
  special goals:
    say: bicycle kick, bicycle, bike, overhead kick, overhead, scissor kick, acrobatic, volley, volleyed, half volley, chip,
      chipped, dink, lobbed, curler, rocket, thunderbolt, piledriver, tap in, tap ins, backheel, solo, solo run
    noun: goals
    alone: goals
    loose: true

periods:
  first half:
    say: first half, 1h, h1, opening half, before half time, before halftime, before the break, half time, halftime, ht,
      the break, the half, at half, interval
    any: ["@1"]
  second half: {say: "second half, 2h, h2, after half time, after halftime, after the break", any: ["@2"]}
  extra time: {say: "extra time, extratime, et, aet, overtime, ot", any: ["@3", "@4"]}
  first half of extra time: {say: "first half of extra time, first period of extra time", any: ["@3"]}
  second half of extra time: {say: "second half of extra time, second period of extra time", any: ["@4"]}
  normal time: {say: "normal time, regular time, regulation, regulation time", any: ["@1", "@2"]}

names: soccer, football, footy, futbol
showpiece: goals # the event to suggest
results: [scored, misses, on target, off target, saves, saved, blocked] # how an attempt can end, for shares
figures: [goals, assists, shots, saves, yellow cards, red cards] # what sums up a player
table_points: [3, 1] # for a win and a draw
