"""Each provider's shape, filled with a made-up game."""

import datetime
import json

import pytest

from annotation.reconcile.identity import SURE, odds_of_same
from annotation.webcast import read_game
from tests.webcast.games import BASKETBALL, BASKETBALL_STORY, SOCCER, SOCCER_STORY, as_text, story


def same_game(one, other):
    return odds_of_same(one, other) >= SURE


def espn(home, away, **more):
    sides = [
        {"id": side, "homeAway": side, "score": str(score), "team": {"displayName": name}}
        for side, (name, score) in (("home", home), ("away", away))
    ]
    contest = {
        "competitors": sides,
        "date": "2026-03-15T01:00Z",
        "groups": {"name": "Group 2"},
        "status": {"type": {"completed": True}},
    }
    header = {"competitions": [contest], "league": {"name": "County Cup"}, "season": more.pop("season", {})}
    return {"header": header, **more}


def espn_soccer(rows=SOCCER, **more):
    seconds = {"12'": 700, "45'+2'": 2700}
    lines = [{"time": {"displayValue": time, "value": seconds.get(time)}, "text": text} for time, text in rows]
    return espn(("Harbour Town", 1), ("Millbrook", 2), commentary=lines, **more)


INITIALS = {1: "J. Wall", 2: "J. Wall", 3: "R. Moss", 4: "A. Green"}


def action(number, clock, team, kind, description, person, **more):
    names = {"playerNameI": INITIALS[person], "playerName": INITIALS[person][3:]} if person else {}
    fields = {"actionNumber": number, "clock": f"PT{clock}.00S", "period": 1, "teamTricode": team, "actionType": kind}
    return fields | {"description": description, "personId": person, **names, **more}


LIVE_ACTIONS = [
    action(
        1,
        "11M40",
        "BOS",
        "3pt",
        "J. Wall 26' 3PT (3 PTS) (J. Wall 1 AST)",
        1,
        assistPersonId=2,
        scoreHome="3",
        scoreAway="0",
    ),
    action(2, "11M20", "ATL", "2pt", "MISS R. Moss Layup - blocked", 3, blockPersonId=2, shotDistance=2),
    action(3, "11M20", "BOS", "block", "J. Wall BLOCK (1 BLK)", 2),
    action(4, "11M19", "ATL", "rebound", "TEAM offensive REBOUND", 0, subType="offensive"),
    action(5, "11M19", "BOS", "substitution", "SUB out: J. Wall", 1, subType="out"),
    action(6, "11M19", "BOS", "substitution", "SUB in: A. Green", 4, subType="in"),
]


def test_espn_soccer(read):
    keeper = {"athlete": {"displayName": "Jo Hale"}, "position": {"name": "Goalkeeper"}, "starter": True, "jersey": "1"}
    feed = espn_soccer(
        season={"name": "2026 County Cup, Group Stage"},
        gameInfo={
            "venue": {"fullName": "Quay Road"},
            "attendance": 900,
            "officials": [{"displayName": "Dana Whitfield"}],
        },
        rosters=[{"team": {"displayName": "Millbrook"}, "roster": [keeper]}],
    )
    game = read(json.dumps(feed))
    assert story(game) == SOCCER_STORY
    assert (game.date, game.season, game.stage, game.group) == (datetime.date(2026, 3, 14), "2026", "Group stage", "B")
    assert (game.competition, game.venue, game.attendance, game.referee) == (
        "County Cup",
        "Quay Road",
        900,
        "Dana Whitfield",
    )
    assert (game.events[2].clock, game.events[2].goalkeeper) == (700, "Jo Hale")
    assert game.events[4].clock is None  # the feed's seconds stand still in stoppage time


def test_espn_goal_that_only_the_key_events_have(read):
    goal = {"id": "7", "scoringPlay": True, "text": SOCCER[4][1], "clock": {"displayValue": "12'"}}
    assert story(read(json.dumps(espn_soccer(SOCCER[:4] + SOCCER[5:], keyEvents=[goal])))) == SOCCER_STORY


def test_espn_goal_that_the_key_events_word_differently_is_one(read):
    goal = {"id": "7", "scoringPlay": True, "text": "Samuel Okafor (Harbour Town) Goal at 12'"}
    feed = espn_soccer(keyEvents=[goal | {"clock": {"displayValue": "12'", "value": 712}, "type": {"text": "Goal"}}])
    assert story(read(json.dumps(feed))) == SOCCER_STORY


def test_espn_basketball(read):
    plays = [
        {
            "period": {"number": period},
            "clock": {"displayValue": clock},
            "text": text,
            "awayScore": away,
            "homeScore": home,
        }
        | {"team": {"id": "home" if team == "BOS" else "away"}}
        for period, clock, team, text, away, home in BASKETBALL
    ]
    game = read(
        json.dumps(espn(("Boston Celtics", 5), ("Atlanta Hawks", 4), plays=plays, season={"year": 2026, "type": 2}))
    )
    assert (story(game), game.season, game.stage) == (BASKETBALL_STORY, "2025-26", "Regular season")


def test_espn_page_trusts_the_script_over_the_prose(read):
    people = [{"name": "Sam Okafor", "type": "scorer"}, {"name": "Nils Berg", "type": "assister"}]
    posts = [
        {"timeLabel": "30'", "text": "Okafor scores goals for fun."},
        {
            "timeLabel": "12'",
            "text": "There it is! \ud83d",
            "type": {"txt": "Goal - Header"},
            "homeAway": "home",
            "participants": people,
        },
    ]
    sides = [{"displayName": "Millbrook", "score": "0"}, {"displayName": "Harbour Town", "score": "1", "isHome": True}]
    state = {"page": {"content": {"gamepackage": {"gmStrp": {"tms": sides}, "mtchCmmntry": {"mnlCmntry": posts}}}}}
    (goal,) = read(f"<html><script>window['state']={json.dumps(state)};</script></html>").events
    assert (goal.player, goal.assist, goal.team, goal.tags[0]) == ("Sam Okafor", "Nils Berg", "Harbour Town", "header")


def test_bbc(read):
    posts = [
        {"urn": "urn:bbc:post", "dates": {"time": time, "firstPublished": "2026-03-14T15:00:00Z"}}
        | {"content": {"model": {"blocks": [{"model": {"text": text}}]}}}
        for time, text in SOCCER[::-1]
    ]
    game = read(json.dumps([{"results": posts[:8]}, {"results": posts[8:]}]))
    assert (story(game), game.date) == (SOCCER_STORY, datetime.date(2026, 3, 14))


def test_nba_live_with_its_box_score(tmp_path):
    def side(city, name, score, players):
        return {
            "teamCity": city,
            "teamName": name,
            "score": score,
            "players": [{"personId": n, "name": p} for n, p in players.items()],
        }

    box = {
        "homeTeam": side("Boston", "Celtics", 3, {1: "Jay Wall", 2: "Jo Wall", 4: "Al Green"}),
        "awayTeam": side("Atlanta", "Hawks", 0, {3: "Ray Moss"}),
        "gameTimeLocal": "2026-03-14T19:30:00-04:00",
    }
    (tmp_path / "playbyplay.json").write_text(json.dumps({"game": {"gameId": "0042500401", "actions": LIVE_ACTIONS}}))
    (tmp_path / "boxscore.json").write_text(json.dumps({"game": box}))
    game = read_game(str(tmp_path))
    assert (game.id, game.season, game.stage) == ("2026-03-14-boston-celtics-atlanta-hawks", "2025-26", "Final")
    assert [(e.type, e.player, e.assist or e.opponent or e.replaced) for e in game.events] == [
        ("three_pointer", "Jay Wall", "Jo Wall"),
        ("miss", "Ray Moss", "Jo Wall"),
        ("block", "Jo Wall", "Ray Moss"),
        ("rebound", None, None),
        ("substitution", "Al Green", "Jay Wall"),
    ]


def test_nba_live_alone_finds_the_home_team_by_its_score(read):
    assert read(json.dumps({"game": {"actions": LIVE_ACTIONS}})).teams == ("Boston Celtics", "Atlanta Hawks")


def test_an_ejection_is_a_tag_of_its_foul(read):
    foul = action(7, "10M02", "ATL", "foul", "R. Moss flagrant FOUL", 3, descriptor="flagrant-type-2")
    actions = [*LIVE_ACTIONS, foul, action(8, "10M02", "ATL", "ejection", "Ejection R. Moss", 3)]
    last = read(json.dumps({"game": {"actions": actions}})).events[-1]
    assert (last.type, last.player, set(last.tags)) == ("foul", "R. Moss", {"flagrant", "ejection"})


def test_two_nba_feeds_give_one_game_and_the_same_ids(read):
    plays = [
        {"cl": "11:40", "de": "[BOS 2-0] Post Cutting Dunk Shot: Made (2 PTS) Assist: Ball (1 AST)", "hs": 2, "vs": 0}
        | {"etype": 1, "pid": 7, "epid": "8"},
        {"cl": "11:20", "de": "[ATL] Moss Turnover : Bad Pass (1 TO) Steal:Post (1 ST)", "hs": 2, "vs": 0}
        | {"etype": 5, "pid": 9, "opid": "7"},
    ]
    short = read(json.dumps({"g": {"gid": "0022500001", "gcode": "20260314/ATLBOS", "pd": [{"p": 1, "pla": plays}]}}))
    headers = "EVENTMSGTYPE PERIOD PCTIMESTRING HOMEDESCRIPTION VISITORDESCRIPTION SCORE PERSON1TYPE "
    headers += "PLAYER1_NAME PLAYER1_TEAM_ABBREVIATION PLAYER2_NAME PLAYER1_ID"
    rows = [
        [1, 1, "11:40", "Post 1' Dunk (2 PTS) (Ball 1 AST)", None, "0 - 2", 4, "Lon Post", "BOS", "Kim Ball", 7],
        [
            5,
            1,
            "11:21",
            "Post STEAL (1 STL)",
            "Moss Bad Pass Turnover (P1.T1)",
            None,
            5,
            "Ray Moss",
            "ATL",
            "Lon Post",
            9,
        ],
    ]
    full = read(json.dumps({"resultSets": [{"headers": headers.split(), "rowSet": rows}]}))
    assert [event.player for event in full.events] == ["Lon Post", "Ray Moss", "Lon Post"]
    assert [event.id for event in short.events] == [event.id for event in full.events]
    assert same_game(short, full)


def test_euroleague(read):
    def play(minute, code, player, kind):
        return {"MINUTE": minute, "MARKERTIME": "04:00", "CODETEAM": code, "PLAYER": player, "PLAYTYPE": kind}

    feed = {"TeamA": "Alder BC", "TeamB": "Birch", "CodeTeamA": "ALD ", "CodeTeamB": "BIR "} | {
        "FirstQuarter": [
            play(6, "ALD ", "MCCOY-WALL, DEE", "2FGM"),
            play(6, "ALD ", "MOSS, RAY", "AS"),
        ],
        "ExtraTime": [play(47, "BIR ", "POST, LON", "3FGA")],
    }
    basket, miss = read(json.dumps(feed)).events
    assert (basket.player, basket.assist, basket.points, basket.team) == ("Dee McCoy-Wall", "Ray Moss", 2, "Alder BC")
    assert (miss.period, miss.tags[0]) == (6, "three_pointer")


def test_statsbomb(read):
    def event(kind, team, player=None, **more):
        fields = {"type": {"name": kind}, "team": {"name": team}, "player": {"name": player}, "possession_team": {}}
        return fields | {"period": 1, "minute": 11, "second": 40, **more}

    shot = {"outcome": {"name": "Goal"}, "body_part": {"name": "Head"}, "key_pass_id": "p"}
    events = [
        event("Starting XI", "Harbour Town"),
        event("Starting XI", "Millbrook"),
        event("Pass", "Harbour Town", "Nils Berg", id="p", **{"pass": {"type": {"name": "Corner"}}}),
        event("Shot", "Harbour Town", "Sam Okafor", shot=shot, location=[110, 40]),
        event("Foul Committed", "Millbrook", "Al Fox", minute=30, foul_committed={"card": {"name": "Red Card"}}),
        event("Foul Won", "Harbour Town", "Nils Berg", minute=30),
    ]
    corner, goal, foul, card = read(json.dumps(events)).events
    assert (corner.player, foul.fouled, card.type) == ("Nils Berg", "Nils Berg", "red_card")
    assert (goal.minute, goal.assist, goal.distance, goal.tags[:2]) == (
        "12",
        "Nils Berg",
        9.1,
        ("header", "inside_box"),
    )


def test_ids_survive_another_source(read):
    prose = "12:50 Okafor (Harbour Town) scores. 1:0.\n44:50 Brandt (Harbour Town) is booked.\n"
    prose += "60:00 Foul by Fox (Millbrook)."
    assert {event.id for event in read(prose).events[:2]} <= {event.id for event in read(as_text(SOCCER)).events}


@pytest.mark.parametrize(
    ("rows", "given", "same"),
    [
        (SOCCER[:6], {}, True),
        (SOCCER, {"date": datetime.date(2026, 3, 15), "home": "Millbrook FC"}, True),
        (SOCCER, {"date": datetime.date(2026, 3, 16)}, False),
        ([("12'", "Goal! Harbour Town 0, Millbrook 1. Al Fox (Millbrook) scores.")], {}, False),
        ([*SOCCER[:9], ("90'", "Match ends, Harbour Town 1, Millbrook 0.")], {}, True),
        (SOCCER, {"away": "Eastvale"}, False),
    ],
)
def test_same_game(read, rows, given, same):
    whole, other = read(as_text(SOCCER), date=datetime.date(2026, 3, 14)), read(as_text(rows), **given)
    assert same_game(whole, other) is same_game(other, whole) is same


def test_real_pages_with_every_source_switched_off(corpus):
    expected = json.loads((corpus / "webcasts.json").read_text())
    pages = {name: truth for name, truth in expected.items() if name.endswith(".html") and "score" in truth}
    games = {name: read_game(str(corpus / "webcasts" / name), sources=[]) for name in pages}
    assert {name: [g.home, g.away, *g.score, g.doubts] for name, g in games.items()} == {
        name: [truth["home"], truth["away"], *truth["score"], ()] for name, truth in pages.items()
    }


def test_fiba_keeps_its_starters_box_score_rules_and_technical_fouls(read):
    def play(clock, kind, detail, **more):
        return {"gt": clock, "period": 1, "tno": 1, "actionType": kind, "subType": detail, **more}

    park = {"firstName": "Jo", "familyName": "Park"}
    plays = [
        play("00:00", "game", "end", tno=0),
        play("05:00", "foul", "coachTechnical"),
        play("06:00", "rebound", "offensivedeadball"),
        play("07:40", "2pt", "drivinglayup", success=1, s1=2, s2=0, **park),
    ]
    home = {"name": "Foxes", "score": 2, "tot_sAssists": 1, "pl": {"1": park | {"starter": 1, "sPoints": 2}}}
    teams = {"1": home, "2": {"name": "Owls", "score": 0, "tot_sAssists": 0}}
    game = read(json.dumps({"tm": teams, "pbp": plays, "periodsMax": 4, "periodLengthREGULAR": 8}))
    assert [(event.type, event.tags[0]) for event in game.events] == [("layup", "driving"), ("foul", "technical")]
    assert [(each.name, each.starter, each.totals) for each in game.lineups["Foxes"]] == [
        ("Jo Park", True, {"points": 2})
    ]
    assert (game.rules.period_seconds, game.statistics, game.finished) == (480, {"assists": (1, 0)}, True)


def test_a_rebound_is_not_told_by_its_tally(read):
    miss, tally = "MISS R. Moss Layup", "J. Wall REBOUND (Off:0 Def:4)"
    feed = [
        action(1, "11M20", "ATL", "2pt", miss, 3),
        action(2, "11M19", "BOS", "rebound", tally, 1, subType="defensive"),
    ]
    as_fields, as_words = {"game": {"actions": feed}}, f"Hawks at Celtics\n11:20 [ATL] {miss}\n11:19 [BOS] {tally}"
    assert [read(each).events[1].tags for each in (json.dumps(as_fields), as_words)] == [("defensive",)] * 2


def test_espn_fields_outrank_the_sentence_and_respell_it(read):
    def play(kind, *names):
        people = [{"athlete": {"displayName": name}} for name in names]
        return {"type": {"text": kind}, "team": {"displayName": "Millbrook"}, "participants": people}

    feed = espn_soccer([SOCCER[5], ("40'", "Corner, Harbour Town. Conceded by Theo Marsh."), SOCCER[4]])
    feed["commentary"][0]["play"] = play("Shot Blocked", "Teddy Marshall")
    feed["commentary"][2]["play"] = play("Deleted After Review", "Samuel Okafor")
    overturned, shot, corner = read(json.dumps(feed)).events
    assert (overturned.type, set(shot.tags)) == ("var", {"blocked", "left_foot", "outside_box"})
    assert shot.player == corner.opponent == "Teddy Marshall"
