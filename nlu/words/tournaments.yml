# What fans call competitions and their stages. `finds` is a pattern for the name that a webcast gives, in lower case and
# without punctuation. Neighbouring phrases narrow each other: "European World Cup qualifiers".
competitions:
  - {label: World Cup, say: "world cup, worldcup, wc, fifa world cup, mundial, world championship", finds: world cup}
  - label: World Cup
    say: qatar, qatar 2022, qatar 22, world cup in qatar, world cup of qatar, the qatar world cup
    finds: world cup
    year: 2022
  - {label: World Cup, say: "russia 2018, world cup in russia, the russia world cup", finds: world cup, year: 2018}
  - {label: qualifiers, say: "qualifier, qualifying, qualification, quali, quals, eliminatorias", finds: qualif}
  - {label: World Cup qualifiers, say: wcq, finds: world cup qualif}
  - {label: Euro, say: "euro, european championship, uefa euro", finds: '\beuro\b|european championship'}
  - {label: Nations League, say: "nations league, nation league", finds: nations league}
  - {label: UEFA Nations League, say: unl, finds: uefa nations league}
  - {label: Concacaf Nations League, say: cnl, finds: concacaf nations league}
  - label: Africa Cup of Nations
    say: afcon, africa cup of nations, african cup of nations, africa cup, african cup, cup of nations, african
      nations cup
    finds: cup of nations
  - {label: Gold Cup, say: gold cup, finds: gold cup}
  - {label: Copa América, say: "copa america, copa", finds: copa america}
  - {label: Asian Cup, say: asian cup, finds: asian cup}
  - {label: friendlies, say: "friendly, friendlies, international friendly, international friendlies", finds: friendl}
  - {label: Olympics, say: "olympic, olympic games", finds: olympic}
  - {label: Champions League, say: "champions league, champion league, ucl, cl", finds: champions league}
  - {label: Europa League, say: "europa league, uel, europa", finds: europa league}
  - {label: Conference League, say: conference league, finds: conference league}
  - {label: Copa Libertadores, say: "copa libertadores, libertadores", finds: libertadores}
  - {label: Premier League, say: "premier league, epl, prem, premiership, english premier league", finds: premier}
  - {label: La Liga, say: "la liga, laliga", finds: la ?liga|primera division}
  - {label: Serie A, say: serie a, finds: serie a}
  - {label: Bundesliga, say: bundesliga, finds: bundesliga}
  - {label: Ligue 1, say: ligue 1, finds: ligue 1}
  - {label: MLS, say: "mls, major league soccer", finds: '\bmls\b|major league soccer'}
  - {label: FA Cup, say: fa cup, finds: fa cup}
  - {label: League Cup, say: "league cup, carabao cup, efl cup", finds: league cup|carabao|efl cup}
  - {label: Copa del Rey, say: copa del rey, finds: copa del rey}
  - {label: Club World Cup, say: club world cup, finds: club world cup}
  - {label: NBA, say: nba, finds: '\bnba\b|^national basketball'}
  - {label: WNBA, say: wnba, finds: wnba|women.* national basketball}
  - {label: EuroLeague, say: "euroleague, euro league", finds: euro ?league}
  - {label: college basketball, say: "ncaa, march madness, college", finds: ncaa|college}
  - {label: women's, say: "women, womens, ladies", finds: women}
  - {label: UEFA, say: "uefa, european, europe", finds: uefa|europ}
  - {label: African, say: "caf, african, africa", finds: '\bcaf\b|africa'}
  - {label: Asian, say: "afc, asian, asia", finds: '\bafc\b|asia'}
  - {label: South American, say: "conmebol, south american, south america", finds: conmebol|copa america}
  - {label: Concacaf, say: "concacaf, north american", finds: concacaf}
  - label: another sport
    say: nfl, nhl, mlb, super bowl, superbowl, tennis, cricket, rugby, hockey, baseball, golf, f1, wimbledon
    finds: ^$

# A competition with one of these in its name is meant only when the question says so too: "the World Cup" is neither
# its qualifiers nor the Club World Cup.
offshoots: [qualif, club, women]

stages:
  - label: final
    say: final, finalist, grand final, final game, final match, title game, championship game
    finds: ^(nba )?finals?$
    one: true
  - {label: finals, say: finals, finds: ^(nba )?finals?$}
  - {label: play-off final, say: "playoff final, play off final", finds: play ?off final}
  - label: play-off semi-finals
    say: playoff semi, playoff semi final, play off semi, play off semi final, playoff semifinal
    finds: play ?off semi
  - label: semi-finals
    say: semi, semi final, semi finalist, semifinalist, semifinal, last 4, final 4, sf, sfs
    finds: semi ?final
  - label: quarter-finals
    say: quarter final, quarterfinal, quarter finalist, quarterfinalist, quarter, last 8, qf, qfs, qtr final
    finds: quarter ?final
  - {label: round of 16, say: "round of 16, last 16, r16, ro16, round 16, eighth final", finds: round of 16}
  - {label: round of 32, say: "round of 32, last 32, r32", finds: round of 32}
  - label: third-place game
    say: third place, third place playoff, third place play off, bronze, bronze final, bronze medal
    finds: third place
    one: true
  - label: group stage
    say: group stage, group phase, groups, group game, group match, group matches, group round
    finds: group
  - label: knockouts
    say: knockout, knockout stage, knockout round, knockout phase, knock out stage, knock out round, ko, ko stage, ko
      round
    finds: ^knockout$
  - {label: play-offs, say: "playoff, play off, postseason", finds: play ?off}
  - {label: conference finals, say: "conference final, ecf, wcf", finds: conference final}
  - {label: regular season, say: regular season, finds: regular}
