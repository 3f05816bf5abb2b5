# The words of recordings' names. All are written as `fold` leaves them, with letters and digits apart.

versus: [v, vs, versus, x, gegen, contre, against, beat]
at: [at, in]  # the visitors come first; "@" is read as this

# Countries are also known by their names in these languages.
languages: [es, fr, de, it, pt, nl]

# Written out before the competition and the stage are looked for, in annotation/webcast/facts.yml.
abbreviations:
  wc: world cup
  worldcup: world cup
  fwc: world cup
  wwc: women s world cup
  womens: women s
  wcq: world cup qualifier
  cwc: club world cup
  mundial: world cup
  wm: world cup
  euro: uefa euro
  euros: uefa euro
  epl: premier league
  pl: premier league
  bpl: premier league
  ucl: champions league
  uwcl: women s champions league
  uel: europa league
  unl: uefa nations league
  lionesses: england women
  matildas: australia women
  uswnt: usa women
  bleues: france women
# Competitions that are never taken from a page's title.
competitions:
  UEFA Nations League: [nations league]
  Friendly: [friendly, friendlies]
  Olympics: [olympic, olympics, olympic games]
  Gold Cup: [gold cup]
  Asian Cup: [asian cup]
  Summer League: [summer league]
  G League: [g league]
  NCAA: [ncaa, march madness, college basketball]
stages:
  Round of 16: [r 16, ro 16]
  Third place: [3 rd place, bronze medal]
  Group stage: [matchday]
  Playoffs: [playoffs, playoff, play offs, play in, conference finals, ecf, wcf]
  Preseason: [preseason, pre season]
  Regular season: [regular season]
# The playoffs hold these.
knockouts: [Round of 32, Round of 16, Quarter-final, Semi-final, Third place, Final]
# A competition has one game of each.
single_games: [Final, Third place]

sports:
  soccer: [soccer, football, futbol, fussball, calcio, fifa, uefa, match of the day]
  basketball: [basketball, basket, nba, wnba, fiba, euroleague, eurobasket, hoops, summer league, g league, march madness]
# Beside those of annotation/webcast/refusals.yml.
other_sports: [sevens, rwc, autumn nations, t 20, odi, test match, beach soccer, 3 x 3, wheelchair, davis cup, darts, snooker, curling,
               chess, iihf, ncaaf, college football, gaelic, amputee, blind football, kabaddi, badminton]
not_games: [press conference, presser, preview, pre match, prematch, post match, postmatch, pregame, pre game, postgame, post game, reaction,
            reactions, analysis, review, interview, interviews, documentary, podcast, watchalong, watch along, trailer, prediction,
            predictions, training, anthem, anthems, vlog, gameplay, simulation, efootball, esports, pes, 2 k, ps 4, ps 5, xbox,
            ea sports, ea fc, football manager, career mode, lego]
# With two digits after them, these are video games: FIFA 23.
video_games: [fifa, fc]

# Beside a team's name, each makes it another team's: Northern Ireland, Arsenal Legends.
other_teams: [north, northern, south, southern, east, west, western, new, central, equatorial, real, inter, atletico, sporting, racing,
              united, city, town, county, state, rovers, wanderers, athletic, legends, veterans, masters, stars, b, ii, xv, amateurs]
# These end the name of a team that is not known.
not_names: [full, match, game, half, part, pt, quarter, period, highlights, extended, condensed, replay, live, hd, uhd, fhd, sd, hdtv,
            web, webrip, dl, first, second, third, fourth, home, away, video, recording, footage, camera, cam, veo, final, semi, round,
            league, cup, friendly, season, week, matchday, "on", from, with, copy, edit, raw, p, h, q, st, nd, rd, th, the, and, of, extra, time, et, ot, penalties,
            pens, shootout, complete, hevc, bbc, itv, espn, tnt, fox, sky, sport, sports, tv, english]
