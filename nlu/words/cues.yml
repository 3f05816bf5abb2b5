# Words that shape a question, whatever the sport. Phrases are parted by commas; plurals are understood.
cues:
  # What is asked for
  highlights: highlight, hilite, hl, recap, summary, summarize, summarise, sum up, best of, best bit, best moment, best
    part, best play, top play, top moment, key moment, big moment, main moment, key event, key play, what happened,
    roundup, round up, catch me up, catch up, catchup, rundown, condensed, mixtape, digest, moments, story of, run to,
    road to, route to, path to, way to, journey, review, action, tldr, went down, fill me in, what did i miss, nutshell,
    package, montage of the game, lowdown, gist, wrap, wrap up
  best: best, greatest, finest, nicest, most exciting, most dramatic, most important, most memorable, top
  show: show, watch, see, clip, video, reel, footage, compilation, montage, replay, play me, give me, gimme, send, want,
    need, like to, love to, pull up, put together, looking for, wanna, get me, find me, make me, supercut
  how_many: how many, how much, number of, number, count, total, tally, how often, amount of, howmany, no of, average,
    avg, averaged, per game
  who: who, whod, whom, whose, whos, by whom
  which: which, what, whats, wat, wich, name, list
  when: when, whend, what minute, which minute, what time, what date, which date, what day, which day, date of, date,
    what year, which year
  where: where, whered, stadium, venue, arena, ground, city, location
  score: score
  result: result, final score, scoreline, score line, full time score, end result, outcome, ended, end, finish,
    finished, end up
  winner: winner, champion, champ, title, trophy, lifted, lift, crowned, victor, came out on top, went through, go
    through, prevailed
  runner_up: runner up, runners up, second place, came second, finished second
  referee: referee, ref, refereed, reffed, refereeing, officiated, officiate, official, in charge, umpire
  attendance: attendance, crowd, crowd size, spectator, attended, attend, how many people, how many fans, how many
    spectators
  most: most, leading, leader, led, lead, highest, top scoring, prolific, leaderboard, ranking, rank, chart, high
  fewest: fewest, least, lowest
  more: more, compare, compared, comparison, better, outscore, outscored, than, fewer
  in_one_game: in a game, in one game, in a match, in one match, single game, single match, game high
  biggest_win: biggest win, biggest victory, largest win, heaviest defeat, biggest defeat, biggest loss, biggest margin,
    largest margin, biggest blowout, widest margin, most lopsided
  table: table, standings, topped, top of the group, head to head, h2h, record, advanced, qualified from
  lineup: lineup, line up, starting 11, starting xi, xi, starters, starting 5, started, start, squad, roster, team sheet
  profile: triple double, double double, stat, statistics, stat line, statline, box score, boxscore, numbers, play for,
    plays for, played for, playing for, nationality, represent, tell me about, performance, perform
  points: point, pts
  attempted: attempted, tried, take, took, taken
  conceded: conceded, concede, conceding, let in, allowed, allow, gave up, give up, given up, shipped, leaked, gave away
  assisted: assisted, set it up, set them up, set that up,
    set up, provided, created, setup, laid on, led to, pass led to, teed up, passed to, passed for,
    pass for
  faced: opponent, face, faced, meet, met, opposition, play, played, playing, plays
  game: game, match, matches, fixture, meeting, clash, matchup, encounter, leg
  team: team, side, country, countries, nation, national team, squads
  player: player, anyone, anybody, someone, somebody, guy, footballer, keeper, goalkeeper, goalie
  their_group: group
  tournament: tournament, competition, cup, season, league, championship
  first_goal: broke the deadlock, break the deadlock, opened the scoring, open the scoring, drew first blood
  each_other: each other, one another
  in_turn: kick by kick, one by one, goal by goal, in order, blow by blow, play by play
  or_not: or not
  quantity: twice, thrice
  margin: win by, lose by, margin, by how many, by how much
  fastest: fastest, quickest, earliest
  # How names relate
  against: against, vs, v, versus, @, past, x, agst
  between: between
  before: before, prior to, ahead of
  after: after
  since: since
  until: until, till, up to, up until
  by: by
  of: for, of
  from: from, with, using, via
  "on": "on"
  to: to
  in: in, at, during
  and: and, &, +, plus, /, n, as well as
  or: or
  not: not, non, no, except, excluding, exclude, without, other than, apart from, besides, minus, wasnt, werent, didnt,
    arent, isnt, dont, leave out, remove, drop the, skip, aside from, ignore, take out, get rid of, nothing from, anyone
    but, everyone but, anybody but, everybody but, anything but, everything but, all but, not counting, not including,
    leaving out, ignoring, bar the, lose the, take away, dont want, dont need, dont show, dont include
  not_only: not just, not only
  does: did, howd, does, do, has, have, had
  is: was, were, is, are
  # How a question leans on the last one
  only: only, just, narrow, filter, limit, of those, of these, of them, out of those, among those, which ones, ones
  also: also, too, as well, add, include, including, throw in
  instead: what about, how about, instead, same, same for, same thing, rather, wbu, and for, switch to, i meant, i mean,
    actually, what bout, how bout
  then: then, now
  all: all, every, each, everything, complete, full, whole, entire
  any: any
  he: he, him, his, she, her, hes
  they: they, their, theirs
  it: it, that, them, those, these, this, that one, this one
  that_game: that game, that match, this game, this match, same game, same match
  anywhere: whole tournament, entire tournament, all games, all matches, every game, every match, any game, any match,
    overall, in total, altogether, all time, ever, whole library, in general, all his games, all their games, all
    tournament
  any_time: whole game, whole match, entire game, entire match, full game, full match, both halves, any time
  anyone: everyone, everybody, both teams, both sides, either team, all players, all teams, any player
  both: both, all of them, either
  longer: longer, extend, extended, long version
  shorter: shorter, shorten, quicker, too long, cut it down, trim
  brief: quick, short, brief, quickly, briefly
  me: i, im, ive, my, we, our, me and, id, ill
  start_over: start over, start again, new question, from scratch, reset, forget that, never mind, nevermind
  spoilers_off: spoiler, stop showing score, stop showing the score, no score,
    no spoiler, spoilers off, spoiler off, without spoiler, spoiler free, spoilerfree, dont spoil, hide the
    score, hide score, hide spoiler, hide the result, turn off spoiler, disable spoiler, dont tell me the score, dont
    want spoiler, dont tell me who won, dont tell me the result, dont show the score, without the score, dont want to
    know the score
  spoilers_on: spoilers on, spoiler on, turn on spoiler, enable spoiler, show spoiler, spoilers are fine, spoilers ok,
    spoilers back on, with spoiler, allow spoiler
  stop: "., !, ?, ;, :"

# What a webcast does not tell.
untold: age, old, born, birthday, height, tall, weight, salary, wage, market value, net worth, transfer, club, coach,
  coached, manager, weather, ticket, odds, bet, betting, predict, prediction, tomorrow, founded, married, wife, shirt
  number, jersey, captain, xg, expected goals, man of the match, player of the match, mvp, golden ball, ballon dor,
  mascot, who hosted, host country, host nation, capacity, will win, going to win, gonna win, next game, next match,
  dribble, nutmeg, interview, anthem, career, goat, retire, retired, position, how many minutes, minutes played,
  youngest, oldest, tallest, prize

# What the events could tell, but no Query can ask.
beyond: percentage, percent, pct, accuracy, conversion rate, efficiency, last season, this season, best player,
  best goalkeeper, best keeper, best team, best defence, best defense, biggest upset, biggest comeback, comeback,
  closest game, closest match, streak, in a row, consecutive

statistics:
  possession: possession, ball possession, of the ball, more of the ball, most of the ball
  passes: passes, passing
  tackles: tackles
  crosses: crosses
  interceptions: interceptions
  clearances: clearances

outcomes:
  won: won, win, beat, beaten, defeated, victory, victories
  lost: lost, lose, loose, loses, loss, losses, defeat
  drew: drew, draw, drawn, tied, tie
  went_out: went out, go out, exit, crash out, crashed out
  knocked_out: knocked out, knock out, knocked, eliminated, eliminate, kicked out, dumped out
  clean_sheet: clean sheet, shutout, cleansheet
  goalless: goalless, no goals, without goals, without a goal, goalless draw, scoreless
  at_home: at home, home
  away: away, away from home, on the road

# Words that add nothing to a question.
filler: >-
  a about absolute absolutely abt across again ago ah ahead already alright although always am amazing among amongst an
  another anything anyway appear appeared around as ask available awesome back based be beauties beautiful beauty
  because been being big bit brilliant bring bro bruh btw buddy but bye call called came can cant catch caught chance
  check cheers ciao class classic clean collect collected come coming commit committed compile cool could couldnt
  cracking crazy create curious currently cut data dear different direct directly display doing done down drain drained
  draining drop dropped dude during each earn earned edit edition either else em end enjoy epic especially even event
  eventually exact exactly exciting fab fancy fantastic far favorite favourite feature featured featuring fetch few fifa
  filthy finally find fine fire following forget found friday friend fun gave get gets getting gg give given go goes
  going gone gonna good goodbye gorgeous got gotten grab grabbed great greetings guess guys haha hand handed happen
  happened having held hello helo help here hey heya heyy hi hii hit hits hitting hiya hm hmm hola hold host hosted how
  howdy however huge idea ideal if important incident incredible individual info information insane instance interested
  interesting into involved involving issued its k keep kept key kind kinda kindly kk knew knock know known lad later
  legendary let lets library like line listed little ll lmao load lol look looked lot lovely made main major make making
  man manage managed many massive mate max maximum may maybe me men mens might mind moment monday monster morning much
  must myself nah nail nailed nasty never new next nice night nope notable notch notched np nvm o occur occurred off oh
  ok okay okey omg once one onto other ours out over overview own pal part participate participated people per perfect
  perhaps pick picked piece place please pls plz possible pretty probably produce produced pull put question quite rack
  racked re reach reached real really receive received recorded recording register registered relive remember remind
  rewatch right roughly round run s said sank saturday say scene search second see seen sequence set share should
  showing shown sick simply single sink so some something sorry sort special spectacular stage still stitch straight
  stuff stunning such sunday sup super sure sweet tbh tell thank thanks thanx thats the there theres thing think thnks
  thnx though thought through throughout throw thursday thx time times tnx together told tonight took total totally try
  trying tuesday turn ty u uh um up ur us used usual various ve version very vid view wait wanted watched watching way
  wednesday well went whatever whether while why will wish within wonder wonderful wondering work worth would wow ya
  yeah yep yes yet yo you your yours yup
