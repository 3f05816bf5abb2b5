"""Reading the buttons and conversations that releases before 0.3 stored, as Queries of today."""

from typing import Any

import msgspec

from actions.answer.answer import Request
from annotation.model import Role
from indexer import filters, kinds
from indexer.filters import Filter
from indexer.query import Having, Pick, Rank
from nlu.reading.program import OPERATIONS

# The kinds of question that they had, where the intent that asks it now has another name.
ASKS = {
    "profile": "stats",
    "statistic": "stats",
    "who": "players",
    "leader": "players",
    "table": "standing",
    "biggest_win": "games",
    "result": "score",
    "winner": "score",
    "opponents": "opponent",
}
ROLES: dict[str, Role] = {"by": "player", "assist": "assist", "goalkeeper": "goalkeeper", "fouled": "fouled"}
RENAMED = {
    "scores": "scored",
    "made": "scored",
    "not scored": "misses",
    "missed": "misses",
    "attempts": "shots",
    "goals and assists": "goal involvements",
    "goals after a corner": "after a corner",
    "to tie the game": "equalisers",
    "overtime": "extra time",
    "regulation": "normal time",
}


class Stored(msgspec.Struct):
    facet: str
    values: tuple[str, ...]
    label: str
    negated: bool = False
    roles: tuple[str, ...] = ()
    one: bool = False


def request_from(stored: dict[str, Any]) -> Request:
    old = msgspec.convert(stored.get("filters", ()), list[Stored])
    ask = stored.get("ask", "events")
    query = OPERATIONS[ASKS.get(ask, ask)].adding(
        *filter(None, map(_filter, old)), *_kinds(old, conceding=stored.get("conceding", False))
    )
    for each in (each for each in old if each.facet == "haul"):
        query = query.but(having=Having(float(each.values[0]), party="player", each="game"))
    if nth := stored.get("nth"):
        by = nth.get("order", "played").replace("played", "time")
        query = query.but(pick=Pick(by, nth["first"], nth["count"]))
    if nth := stored.get("nth_game"):
        query = query.adding(filters.NthGame(nth["first"], nth["count"]))
    if ask == "leader" and query.players:
        query = query.but(show="amount", rows="events")
    elif ask in ("who", "leader"):
        query = query.but(rows=f"{stored.get('party', 'player')}s", each="game" if stored.get("by_game") else None)
        query = query.but(rank=Rank(stored.get("fewest", False))) if ask == "leader" else query
    query = query.but(show="rows", rows="games") if (stored.get("unit"), query.show) == ("games", "amount") else query
    query = query.but(measure="margin", rank=Rank()) if ask == "biggest_win" else query
    query = query.but(seconds=stored.get("seconds"))
    return Request(query, stored.get("page", 0), stored.get("clips_sent", 0), stored.get("reveal", False))


def _kinds(old: list[Stored], *, conceding: bool) -> list[filters.Kind]:
    def names(each: Stored) -> list[str]:
        if each.label == "goals" and any(value.startswith("basketball") for value in each.values):
            return [kinds.SCORED]
        return (
            ["saved"]
            if each.roles == ("goalkeeper", "player")
            else [RENAMED.get(name, name) for name in each.label.split(" or ")]
        )

    terms = [each for each in old if each.facet in ("event", "how")]
    # These two were stored as the negation of their traits.
    ruled_out = [each for each in terms if each.negated ^ (each.label in ("open play", "unassisted"))]
    groups = [[name] for each in terms if each.facet == "event" and each not in ruled_out for name in names(each)]
    for detail in (each for each in terms if each.facet == "how" and each not in ruled_out):
        groups = [[*group, name] for group in groups or [[]] for name in names(detail)]
    takes_in_misses = any("miss+" in value for each in terms for value in each.values)
    extra = [kinds.ATTEMPTED] * takes_in_misses + [kinds.CONCEDED] * (
        conceding and not any(e.facet == "opponent" for e in old)
    )
    groups = [[*group, *extra] for group in groups]
    negations = (filters.Kind((name,), negated=True) for each in ruled_out for name in names(each))
    return [*map(kinds.kind_of, groups), *negations]


def _filter(old: Stored) -> Filter | None:
    values = old.values
    fields: dict[str, Any] = {"type": "Fixture", "field": old.facet, "values": values}
    match old.facet:
        case "event" | "how" | "haul":
            return None
        case "team" | "opponent" | "playing":
            fields = {"type": "Team", "keys": values, "part": old.facet.replace("team", "subject")}
        case "player" | "by" | "assist" | "goalkeeper" | "fouled":
            fields = {"type": "Player", "keys": values, "part": ROLES.get(old.facet, "subject")}
        case "game":
            fields["field"] = "id"
        case "competition" | "stage":
            fields |= {"name": old.label, "one": old.one}
        case "clip":
            fields = {"type": "Clips", "keys": values}
        case "dates" | "minutes":
            fields = {"type": old.facet.title(), "first": values[0], "last": values[1]}
        case "opening" | "closing":
            fields = {"type": "Edge", "end": "first" if old.facet == "opening" else "last", "seconds": values[0]}
        case "outcome" | "period" | "words" | "stoppage":
            name = RENAMED.get(old.label, old.label) if old.facet == "period" else " ".join(values[:1])
            fields = {"type": old.facet.title(), "name": name, "text": name}
    return msgspec.convert(fields | {"negated": old.negated}, Filter, strict=False)  # type: ignore[no-any-return]
