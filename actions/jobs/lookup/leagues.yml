# ESPN's names for leagues, by sport.

# By a competition, as annotation/identifying names it.
competitions:
  soccer:
    FIFA World Cup: [fifa.world]
    FIFA Women's World Cup: [fifa.wwc]
    FIFA Club World Cup: [fifa.cwc]
    UEFA Champions League: [uefa.champions]
    UEFA Europa League: [uefa.europa]
    UEFA Conference League: [uefa.europa.conf]
    UEFA Nations League: [uefa.nations]
    UEFA European Championship: [uefa.euro]
    Copa América: [conmebol.america]
    Copa Libertadores: [conmebol.libertadores]
    Africa Cup of Nations: [caf.nations]
    Gold Cup: [concacaf.gold]
    Friendly: [fifa.friendly]
    Women's Super League: [eng.w.1]
    Premier League: [eng.1]
    FA Cup: [eng.fa]
    League Cup: [eng.league_cup]
    La Liga: [esp.1]
    Bundesliga: [ger.1]
    Serie A: [ita.1]
    Ligue 1: [fra.1]
    Eredivisie: [ned.1]
    MLS: [usa.1]
  basketball:
    NBA: [nba]
    WNBA: [wnba]
    NCAA: [mens-college-basketball, womens-college-basketball]

# By the league that teams.csv gives both teams.
teams:
  soccer: {England: [eng.1], Scotland: [sco.1], Spain: [esp.1], Germany: [ger.1], Italy: [ita.1], France: [fra.1],
           Netherlands: [ned.1], Portugal: [por.1], FIFA: [fifa.world]}
  basketball: {NBA: [nba], WNBA: [wnba]}

# Asked last. It leaves some games out.
any: {soccer: [all]}
