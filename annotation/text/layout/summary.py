"""The summary region: teams, score, date, competition, stage, venue, attendance and referee."""

import datetime
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from dateutil import parser as dates
from msgspec.structs import asdict, replace

from annotation.names import all_teams, fold, known_team, same_team
from annotation.text.layout.team_sheets import find_lineups, find_statistics
from annotation.text.scorelines import Scoreline, opening_scoreline
from annotation.text.stages import GROUP_STAGE, group_in, season_in, stage_named
from annotation.text.teams import Sides
from annotation.text.vocabulary import first_held, meaning_of, vocabulary
from annotation.text.webcast import Facts, Score, Webcast

LONGEST_HEADING = 160  # characters
LONGEST_TEAM = 5  # words
LONGEST_VALUE = 60  # characters after a label
TOP_BLOCKS = 400  # a page's summary is among its first
AT = ("at", "@")  # "A at B" is played at B's

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = re.compile(
    rf"\b(?:{_DAY}[ -](?:of )?{_MONTH},?[ -]\d{{4}}|{_MONTH} {_DAY},? \d{{4}}|\d{{4}}[-/]\d\d[-/]\d\d"
    rf"|(?P<a>\d\d?)(?P<mark>[/.-])(?P<b>\d\d?)[/.-]\d{{4}})(?!\d)",
    re.IGNORECASE,
)
_TITLE_PARTS = re.compile(r"\s[-–—|·•]\s(?!\d{1,3}\b)|[:|(),;]\s|[()]|\s{2,}")
_MEETING = re.compile(
    r"(?P<a>.+?) (?:(?P<x>\d{1,3}) ?[-–:] ?(?P<y>\d{1,3})|(?P<link>vs?\.?|versus|at|@)) (?P<b>.+)", re.IGNORECASE
)
_LISTED_MEETING = re.compile(r"(?P<a>[^,:|\d]+) (?P<x>\d{1,3}),? (?P<b>[^,:|\d]+) (?P<y>\d{1,3})(?P<link>)\b(?!:)")
_LABELLED = re.compile(
    r"(?:^|[|;.·•] ?|, |\s{2})([^\W\d][\w ]{1,14}?) ?[:,\t] ?((?:[^|;·•,.]|,(?=\d)|\.(?! [\w ]+:)(?!$))*)"
)
_CUP = re.compile(r"(?:^|[:|,·•–—-] )(?:\d{4} )?((?:[A-Z][\w'’]+ ){1,3}(?:Cup|League|Championship|Trophy|Shield))\b")
_VENUE = re.compile(
    r"(?:[A-Z][\w.&'’-]* ){1,4}(?:Arena|Stadium|Center|Centre|Garden|Fieldhouse|Dome|Coliseum|Forum)(?=,|$)"
)


def titled_teams(headings: Sequence[str], away_first: bool) -> tuple[str, str] | None:
    """The teams that a heading names, home first. One that says who is at home is preferred."""
    labelled = dict(_labelled(headings))
    if "home" in labelled and "away" in labelled:
        return labelled["home"], labelled["away"]
    meetings = [(teams[::-1] if link in AT else teams, link) for teams, _, link in _meetings(headings)]
    if not meetings:
        return None
    first, second = meetings[0][0]
    for (home, away), _ in (meeting for meeting in meetings if meeting[1] in AT):
        if any(same_team(home, a) and same_team(away, b) for a, b in ((first, second), (second, first))):
            return home, away
    american = away_first and _is_american(first) and _is_american(second)
    return (second, first) if american else (first, second)


def find_facts(webcast: Webcast, sides: Sides, sport: str) -> Facts:
    """The source's own facts, and for the rest whatever the text around the lines states. In the order of `sides`."""
    stated = webcast.facts
    if stated.teams and sides.team(stated.teams[0]) == sides.teams[1]:
        stated = stated.with_teams_swapped()
    if stated.lineups:
        stated = replace(
            stated, lineups={team: players for name, players in stated.lineups.items() if (team := sides.team(name))}
        )
    found = _result(webcast, sides) if stated.score is None else Facts()
    if webcast.headings or webcast.surroundings:
        found = _with_page_facts(found, webcast, sides, sport)
    return replace(found, **{name: value for name, value in asdict(stated).items() if value is not None})


def date_in(text: str) -> datetime.date | None:
    """01/02/2024 is two dates, and so is taken for none."""
    if not vocabulary().other_dates.isdisjoint(fold(text).split()):
        return None
    for match in _DATE.finditer(text):
        ambiguous = (
            match["a"]
            and match["mark"] != "."
            and match["a"] != match["b"]
            and max(int(match["a"]), int(match["b"])) <= 12
        )
        try:
            if not ambiguous:
                moment: datetime.datetime = dates.parse(match[0], dayfirst=bool(match["a"]))
                return moment.date()
        except (ValueError, OverflowError):
            continue
    return None


def _is_american(team: str) -> bool:
    """Leagues of the tables put the visitors first; a club from elsewhere is named first at home."""
    return any(same_team(team, known.name) for known in all_teams() if known.league in ("NBA", "WNBA"))


def _meetings(headings: Sequence[str]) -> Iterator[tuple[tuple[str, str], Score | None, str]]:
    for heading in (heading[:LONGEST_HEADING] for heading in headings):
        matches = [_MEETING.fullmatch(part.strip()) for part in _TITLE_PARTS.split(heading)]
        for match in filter(None, [*matches, _LISTED_MEETING.search(heading)]):
            first, second = _team_in(match["a"].split()[::-1])[::-1], _team_in(match["b"].split())
            if first and second:
                score = (int(match["x"]), int(match["y"])) if match["x"] else None
                yield (" ".join(first), " ".join(second)), score, (match["link"] or "").lower()


def _team_in(words: list[str]) -> list[str]:
    """The words of a name, read outwards from the middle of "A v B" until they stop being one."""
    name: list[str] = []
    for word in words[:LONGEST_TEAM]:
        folded = fold(word).split()
        joins = word in ("and", "of", "de", "&") and name
        if not joins and (not folded or folded[0] in vocabulary().title_words or word.islower() or _DATE.match(word)):
            break
        name.append(word)
    while name and (name[-1] in ("and", "of", "de", "&") or re.fullmatch(r"\d{4}", name[-1])):
        name.pop()
    return name


def _result(webcast: Webcast, sides: Sides) -> Facts:
    texts = [line.text for line in webcast.lines] + webcast.surroundings[:TOP_BLOCKS]
    finals = [line for line in map(opening_scoreline, texts) if line and line.final]
    titles = [Scoreline(teams, score, None, final=False) for teams, score, _ in _meetings(webcast.headings) if score]
    for line in finals + titles:
        order = tuple(
            sides.team(name) or next((t for t in sides.teams if same_team(name, t)), None) for name in line.teams
        )
        if order in (sides.teams, sides.teams[::-1]):
            result = Facts(score=line.score, shootout=line.shootout, finished=line.final or None)
            return result if order == sides.teams else result.with_teams_swapped()
    return Facts()


def _with_page_facts(facts: Facts, webcast: Webcast, sides: Sides, sport: str) -> Facts:
    headings, blocks = webcast.headings, webcast.surroundings
    labelled = dict(reversed(list(_labelled(blocks))))
    short = [block for block in blocks if len(block) <= LONGEST_HEADING]
    competition = labelled.get("competition") or _competition(headings, short, sides, sport)
    billing = [text for text in headings + short[:TOP_BLOCKS] if _is_billing(text, text in headings)]
    group = next(filter(None, map(group_in, [labelled.get("stage", ""), *billing])), None)
    attendance = re.sub(r"[,. \u00a0\u202f]", "", re.split(r"[^\d,. \u00a0\u202f]", labelled.get("attendance", ""))[0])
    return replace(
        facts,
        date=next(filter(None, map(date_in, [labelled.get("date", ""), *headings, *short])), None),
        competition=competition,
        season=next(
            (season_in(_DATE.sub("", text)) for text in billing if first_held(text, vocabulary().competitions)), None
        ),
        stage=GROUP_STAGE if group else _stage(labelled.get("stage"), billing),
        group=group,
        venue=labelled.get("venue")
        or next((match[0] for match in map(_VENUE.match, short[:TOP_BLOCKS]) if match), None),
        attendance=int(attendance) if 0 < len(attendance) <= len("200000") else None,
        referee=labelled.get("referee", "").partition(" (")[0] or None,
        lineups=find_lineups(blocks, sides),
        statistics=find_statistics(blocks),
    )


def _labelled(blocks: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Values after their labels, in the same block or the next."""
    for block, following in zip(blocks, [*blocks[1:], ""], strict=False):
        if len(block) > 2 * LONGEST_HEADING:
            continue
        pairs = _LABELLED.findall(block) or [(block, "")]
        for label, value in pairs:
            name = meaning_of(label, vocabulary().labels) if len(label) < LONGEST_VALUE else None
            # A menu has "Home" and "League" too, so those count only with a colon.
            if name and not value and (":" in block or name in ("venue", "attendance", "referee")):
                value = "" if _LABELLED.match(following) and ":" in following[1:] else following.lstrip(": ")
            if name and 0 < len(value.strip()) <= LONGEST_VALUE:
                yield name, block.partition(":")[2].strip() if name == "date" and value in block else value.strip()


def _competition(headings: Sequence[str], blocks: Sequence[str], sides: Sides, sport: str) -> str | None:
    """From the title; else from the league that both teams are in; else the one that the page names far the most."""
    table = vocabulary().competitions
    if titled := next(filter(None, (first_held(heading, table) for heading in headings)), None):
        return titled
    if cup := next(filter(None, (_CUP.search(heading[:LONGEST_HEADING]) for heading in headings)), None):
        return cup[1]
    leagues = {team.league if (team := known_team(name, sport)) else "" for name in sides.teams}
    if len(leagues) == 1 and (league := leagues.pop()) in table:
        return league
    named = Counter(filter(None, (first_held(block, table) for block in blocks[:TOP_BLOCKS]))).most_common(2)
    return named[0][0] if named and (len(named) == 1 or named[0][1] >= 2 * named[1][1]) else None


def _is_billing(text: str, is_heading: bool) -> bool:
    """Whether a text says which game this is, rather than linking to another."""
    return is_heading or (
        len(text) <= LONGEST_VALUE
        and bool(re.search(r"\d{4}|[,·•|–-]", text))
        and bool(first_held(text, vocabulary().competitions))
    )


def _stage(labelled: str | None, billing: Sequence[str]) -> str | None:
    if labelled:
        return stage_named(labelled)
    for text in billing:
        # "Final" alone, or before "score", says that the game is over.
        text = re.sub(r"(?i)final score|^final\b|[-–|(] ?final\)?$", "", text)
        if stage := first_held(text, vocabulary().stages):
            return stage if stage_named(text) == stage else None
    return None
