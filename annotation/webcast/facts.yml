# The words in which pages, tables and feeds state the facts of a game. All are compared without case or punctuation.

# Headings of columns, and keys of records, by what they hold. Earlier ones are preferred.
columns:
  time: [time label, game clock, clock, match time, game time, time remaining, remaining time, time left, pctimestring, marker time,
         clock display value, time display value, minute, minutes, min, mins, time, timestamp, timeline, elapsed, when]
  added: [added, added time, extra, time extra, overload time, stoppage, stoppage time, injury time, extra minute,
          time line secondary text]
  second: [second, seconds, sec, secs]
  seconds_left: [sec left, secs left, seconds left, seconds remaining, secs remaining, secs left qt, secs left quarter, secs left half,
                 secs left period, quarter seconds remaining, period seconds remaining]
  period: [period, period number, period id, quarter, qtr, half, q, per, prd]
  text: [text, commentary, comment, comments, description, play description, play desc, event description, desc, play, details, detail,
         message, narrative, body, content, summary, notes, note, incident, action, event, what happened, what]
  headline: [headline, heading]
  marks: [type, type text, type name, type display name, event type, event name, type of event, incident type, incident class, card, card type,
          action type, play type, label, kind, category, title, event, action, incident, sub type, event sub type, goal type, outcome,
          outcome name, shot outcome, result, detail, event detail, icon]
  made: [shot result, shot made, shot made flag, made, is made, success, scoring play]
  team: [team, team name, event team, play team, player team, team code, team display name, team tricode, team abbreviation, club, side, home away]
  at_home: [is home, is home team, team home]
  actor: [player, player name, event player, player display name, athlete, athlete name, scorer, scorer name, shooter, name, who, shirt, jersey]
  assist: [assist, assisted by, assist name, assist1 name, assist player, assist player name, assister]
  entering: [player in, player on, player in name, sub in, "on", in]
  replaced: [player out, player off, player out name, sub out, replaced, "off", out]
  score: [score, scoreline, running score]
  home_score: [home score, score home, hm scr, home points, home goals, goals home, home team score, hs]
  away_score: [away score, score away, aw scr, visitor score, away points, away goals, goals away, away team score, vs]
  unused: [margin, lead, diff, video, id, "no", number, points, pts]
  home: [home description, homedescription, home play, home event, home]
  away: [visitor description, visitordescription, away description, away play, away event, visitor, away]
  # The same in every row of a game
  home_team: [home team, home team name, home name, team home name, teams home name, teams home, home side, home club, home team abbr, home]
  away_team: [away team, away team name, away name, team away name, teams away name, teams away, away side, away club, away team abbr,
              visitor team, visiting team, visitors, away]
  game_id: [game id, match id, fixture id, id game, id match, game code, game key, game no, game number, match no, match number]
  date: [date, match date, game date]
  title: [match, match name, game, game name, fixture, matchup]
  final_score: [final score, full time score, ft score, final result, full time result, match result, match score, full time, ft, result]

# Keys under which a feed keeps the facts of its game.
wrappers: [match, game, fixture, event, data, meta, metadata, info, header, general]

# Labels before a value: "Att: 70,000".
labels:
  venue: [venue, stadium, arena, ground]
  attendance: [attendance, att, crowd, spectators]
  referee: [referee, ref, match referee, crew chief]
  competition: [competition, tournament, league]
  stage: [stage, round]
  date: [date, match date, game date, played]
  home: [home, home team]
  away: [away, away team, visitors]

statistics:
  possession: [possession, ball possession, possession pct]
  shots: [shots, total shots, shot attempts, goal attempts, attempts]
  shots_on_target: [shots on target, on target, shots on goal]
  expected_goals: [expected goals, xg]
  corners: [corners, corner kicks, won corners]
  fouls: [fouls, fouls committed, fouls personal, personal fouls]
  offsides: [offsides, offside]
  yellow_cards: [yellow cards]
  red_cards: [red cards]
  saves: [saves, goalkeeper saves]
  passes: [passes, total passes]
  rebounds: [rebounds, total rebounds, rebounds personal, rebounds total]
  assists: [assists]
  steals: [steals]
  blocks: [blocks]
  turnovers: [turnovers]
  fast_break_points: [fast break points, points fast break]
  points_in_the_paint: [points in the paint, points in paint]

# What an icon stands for, by the words of its class, title or alternative text, less those of `icon_words`.
icons:
  Goal: [goal, soccer ball, football]
  Own goal: [own goal, owngoal, goal own]
  Penalty scored: [penalty goal, goal penalty, penalty scored]
  Penalty missed: [penalty missed, missed penalty]
  Yellow card: [yellow card, yellowcard, card yellow]
  Second yellow card: [second yellow, second yellow card, yellow red card, red yellow card, yellow card red card]
  Red card: [red card, redcard, card red]
  Substitution: [substitution, sub]
icon_words: [icon, ico, img, svg, event, incident, type, match]

# A college's pages call its team by the sport: "Men's Soccer vs Akron".
not_teams: [men s basketball, women s basketball, men s soccer, women s soccer]

bench: [substitutes, subs, bench, substitutions, reserves]

# The first that a text holds names its stage.
stages:
  Third place: [third place, 3rd place, bronze final]
  Round of 32: [round of 32, last 32]
  Round of 16: [round of 16, last 16, eighth finals]
  Quarter-final: [quarter final, quarter finals, quarterfinal, quarterfinals, qf]
  Semi-final: [semi final, semi finals, semifinal, semifinals, sf, semi, semis]
  Group stage: [group stage, group phase, groups]
  Final: [final, finals]
# A stage with one of these keeps the source's words: a play-off final is not the final.
lesser_stages: [playoff, playoffs, play off, play in, east, west, eastern, western, conference, regional, qualifying]

competitions:
  World Cup Qualifying: [world cup qualifying, world cup qualifier, world cup qualifiers, world cup qualification]
  FIFA Women's World Cup: [women s world cup]
  FIFA Club World Cup: [club world cup]
  FIFA World Cup: [world cup]
  UEFA Champions League: [champions league]
  UEFA Europa League: [europa league]
  UEFA Conference League: [conference league]
  UEFA Nations League: [uefa nations league]
  UEFA European Championship: [european championship, uefa euro]
  Copa América: [copa america]
  Copa Libertadores: [libertadores]
  Africa Cup of Nations: [africa cup of nations, afcon]
  Women's Super League: [women s super league, wsl]
  Premier League: [premier league]
  FA Cup: [fa cup]
  League Cup: [league cup, carabao cup, efl cup]
  La Liga: [la liga, laliga]
  Bundesliga: [bundesliga]
  Serie A: [serie a]
  Ligue 1: [ligue 1]
  Eredivisie: [eredivisie]
  MLS: [mls, major league soccer]
  EuroLeague: [euroleague]
  WNBA: [wnba]
  NBA: [nba]

# A title with one of these names a competition.
competition_words: [league, cup, trophy, shield, division, tournament]

# Words after a team in a title that are not part of its name.
title_words: [play, live, commentary, final, match, game, report, recap, highlights, result, score, box, text, as, in, "on", minute,
              full, stream, updates, summary, preview, stats, lineups, gamecast, reaction, world, champions, premier, europa, fa, nba, uefa, fifa]

# A date beside one of these is not the game's.
other_dates: [exported, export, generated, created, saved, printed, downloaded, retrieved, extracted, copyright, born, next, previous]

# Where the evening is still morning in London. A kick-off there is never put on the day before.
far_east: [australia, new zealand, japan, south korea, korea republic, china, china pr, philippines, indonesia, chinese taipei, hong kong, fiji]
