# Phrases that mean the same in every sport. They are parted by commas; plurals and small slips are understood.
# The model decides whether a message uses a phrase in this sense.

# Small words that say how a message's parts join each other, and the last question.
cues:
  and: and, &, +, plus, /, n, nd, as well as, or
  between: between
  since: since, from, onwards
  until: until, till, up to, through
  only: only, just, narrow, filter, which ones, ones
  instead: what about, how about, wb, wbu, hbu, instead, meant, mean, what bout, how bout
  not: not, no, non, never, nor, except, excluding, exclude, without, w / o, other than, apart from, aside from, besides,
    minus, bar, but, wasnt, werent, didnt, arent, isnt, dont, doesnt, havent, hasnt, leave out, remove, drop, skip, lose,
    cut, ignore, take out, get rid of, ditch, delete, scrap, avoid, failed, zero, sans
  rules_out: not, non, except, excluding, without, minus, besides, apart from, other than, aside from, leave out, remove,
    skip, take out, get rid of, ignore, exclude, ditch, bin, dont need, dont want, dont include, lose the, drop the
  against: against, vs, v, versus, @, x
  everyone: everyone, everything, everybody, them all, whole, clear
  all: all, every, all their, all his, all of their, all of his
  both: both, either
  asks: which, what, whats, when, how, who, list, any, did, was, were, is, are
  show: show, watch, see, clip, clips, video, vid, reel, footage, compilation, comp, montage, send, gimme, give, play,
    need, want, pull, mix, tape, cut
  start: start, started, starting, starter, benched
  else: else
  erase: delete, erase, unsave, trash, wipe, remove, bin, get rid, forget, scrap, discard
  them: them, em
  him: him
  play: play, played, playing, feature, featured, appear, meet, met, face, faced, reach, reached
  than: than
  every: every, each, both games, both matches, all their, all his, all of their, all of his
  or_less: or less, or fewer, or under
  by: by
  decided: decided, margin
  average: per game, per match, average, averages, averaged, averaging, avg, ppg, rpg, apg, bpg, spg, gpg
  share: percentage, percent, pct, %, rate
  there: were there, was there, are there, is there, there any
  won: won, win, drew, drawn, draw, earned, suffered
  other: other, others
  count: how many, how much, number, total, totals, tally, count
  met: each other, head to head, h2h, they played, they met
  he: he, him, his, all his, all of his, she, her, hes, hed
  they: they, their, all their, all of their, theirs, theyre
  it: it, that, them, those, these, em, this, that one, this one
  that_game: that game, that match, this game, this match, same game, same match, from it, in it,
    that night
  anywhere: whole tournament, entire tournament, the tournament, all tournament, all games, all matches, every game,
    overall, in total, altogether, all time, ever, in all, whole thing
  game: game, the game, the match, match, matches, fixture
  team: team, side, country, countries, nation, club
  player: player, anyone, anybody, someone, somebody, guy, individual

outcomes:
  won: won, win, win it, won it, winning, beat, beating, beaten, defeated, victory, victories, w, ws, dub, thrashed, battered, thrashing,
    blowout, took down, upset
  lost: lost, lose, loose, losing, loses, loss, losses, defeat, l, ls
  not lost: unbeaten, undefeated
  not won: winless
  drew: drew, draw, drawn, tied, tie, level
  went_out: went out, go out, going out, exit, crash out, crashed out, bow out, bowed out, get knocked out, got knocked
    out, get eliminated, got eliminated, were knocked out, was knocked out, went home, go home, elimination
  knocked_out: knocked out, knock out, knocking out, knocked, knock, eliminated, eliminate, kicked out, dumped out, put
    out, sent home, bounced
  went_through: qualify, qualified, go through, went through, get through, got through, advance, advanced, progress,
    progressed, get out, got out, make it out
  came_back: comeback, fightback, come back, came back, came from behind, come from behind, from behind, remontada
  clean_sheet: clean sheet, shutout, cleansheet
  goalless: goalless, goalless draw, scoreless, nil nil, nil nils
  at_home: at home, home
  away: away, away from home, on the road, road

spoilers:
  hide: spoiler, no spoiler, spoilers off, without spoiler, spoiler free, spoilerfree, dont spoil, hide the score, hide
    score, hide the result, no score, dont tell me, dont show me the score, dont show the score, without the score, dont
    want to know, havent seen it, havent watched
  reveal: spoilers on, spoilers are fine, spoilers ok, spoilers back on, show spoiler, with spoiler, allow spoiler

shapes:
  vertical: "vertical, vertically, vert, portrait, upright, tall, 9:16, 9x16, 9 by 16, story, stories, my story, insta story,
    instagram stories, tiktok, tik tok, shorts, youtube shorts, insta reels, instagram reels, ig reels, snapchat, snap, phone,
    my phone, mobile, 1080x1920, 720x1280"
  square: "square, squared, 1:1, 1x1, 1 by 1, 1080x1080"
  wide: "wide, widescreen, landscape, horizontal, 16:9, 16x9, 16 by 9, sideways, normal size, full frame, full width, uncrop, uncropped,
    1920x1080, 1280x720"
replays: replay, replays, slow mo, slo mo, slowmo, slomo, slow motion, replay angles, other angles, live action only, only live

recorded: recorded, with video, with a video, with footage, with clips, with a recording, have video, have a video, have
  footage, have clips, have a recording, has video, have video of, have footage of, on video, on tape, w footage, w video

# Each with its order, its first place (negative counts from the end) and how many it takes.
picks:
  - {say: "fastest, quickest, earliest", by: minute}
  - {say: latest, by: minute, first: -1}
  - {say: "most recent, newest, just now, a moment ago, a second ago, a minute ago", first: -1}
  - {say: "best, greatest, top, finest, nicest, craziest, most exciting", by: worth}
  - {say: "longest, furthest, farthest, deepest", by: distance}
  - {say: "gold, leader, former, topped, very first"}
  - {say: "runner up, runners up, silver, vice champion", first: 1}
  - {say: bronze, first: 2}
  - {say: podium, count: 3}
  - {say: "bottom, worst, dead last, later, latter, very last", first: -1}

# They only repeat what the intent says.
operations: percentage, percent, pct, %, rate, average, avg, total, splits, stats, plays, per game

first_score: opener, opening goal, opened the scoring, open the scoring, broke the deadlock, break the deadlock

superlatives:
  most: most, highest, leading, golden boot, topscorer
  fewest: fewest, least, lowest
# Superlatives that also say what is measured.
margins: biggest, largest, heaviest, widest, closest, narrowest, tightest, worst
defences: defence, defense

each:
  period: half, halves, quarter, period, in a half, in a quarter, in one half, in one quarter
  game: game, the game, the match, match, in a game, in a match, in one game, in one match

steps:
  next: next, next game, next match, game after, one after, after that, following game, next round
  previous: previous, previous game, game before, before that, one before, round before
  their_group: group, their group

weekdays: [monday, "tuesday, tues", "wednesday, wed", "thursday, thurs", friday, saturday, sunday]
