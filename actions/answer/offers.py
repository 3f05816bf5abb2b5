"""The next steps that a reply suggests."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from actions import wording
from actions.answer import text
from actions.answer.answer import Offer, Question, Request
from actions.answer.heading import Step, Wording
from actions.reel.pick import importance
from annotation.model import Game
from indexer import kinds
from indexer.catalog import Catalog
from indexer.evaluate import evaluate
from indexer.filters import Clips, Condition, Kind
from indexer.hit import Hit
from indexer.query import DEFAULT_SECONDS, Having, Pick, Query, Rank, team_filter

SHORTEST_OFFERED = 30.0
LONGEST_HIGHLIGHTS = 3600.0
SINGLE_CLIPS = 3


def without(query: Query, step: Step) -> Query:
    if isinstance(step, Having | Pick | Rank):
        return query.but(**{type(step).__name__.lower(): None})
    return query.swapping(step)


def taking_off(question: Question, step: Step) -> Offer:
    is_ruled_out = isinstance(step, Condition) and step.negated
    what = Wording(question.catalog, question.query).step(replace(step, negated=False) if is_ruled_out else step)
    label = text.button("put_back" if is_ruled_out else "take_off", what=what)
    return Offer(label, Request(without(question.query, step)))


def widenings(question: Question) -> list[Offer]:
    """The narrowest steps first, and never the only filter."""
    query = question.query
    narrowing = [
        each for each in query.filters if each.negated or each.slot not in ("Kind", "Clips", "team playing", "sport")
    ]
    steps: list[Step] = [*filter(None, [query.pick]), *narrowing[::-1]]
    return [taking_off(question, step) for step in steps[:2]] if len(query.filters) > 1 else []


def resizings(query: Query) -> Iterator[Offer]:
    seconds = query.seconds or DEFAULT_SECONDS
    if seconds / 2 >= SHORTEST_OFFERED:
        yield Offer(text.button("shorter"), Request(query.but(seconds=seconds / 2)))
    if seconds * 2 <= LONGEST_HIGHLIGHTS:
        yield Offer(text.button("longer"), Request(query.but(seconds=seconds * 2)))


def single_clips(query: Query, hits: Sequence[Hit]) -> Iterator[Offer]:
    recorded = [hit for hit in hits if hit.event.clip]
    best = sorted(recorded, key=importance)[:SINGLE_CLIPS]
    for hit in (hit for hit in recorded if hit in best and len(recorded) > 1):
        clip = Request(Query(filters=(Clips((hit.key,)),)), origin=query)
        yield Offer(text.button("play", what=text.clip_name(hit)), clip)


def about_the_game(question: Question, number: int) -> Iterator[Offer]:
    query = Query(filters=(question.catalog.game_filter(number),))
    if question.query.show != "highlights":
        yield Offer(text.button("game_highlights"), Request(query.but(show="highlights")))
    if not question.query.on(Kind):
        showpiece = _showpiece(question.catalog.games[number])
        yield Offer(text.button("all", events=showpiece), Request(query.adding(Kind((showpiece,)))))


def examples(catalog: Catalog, *, spoilers: bool = True) -> list[Offer]:
    """Questions that this library can answer, from its latest game, and a recorded one if there is any."""
    if not catalog.games:
        return []
    number = max(range(len(catalog.games)), key=lambda number: (bool(catalog.games[number].recordings), number))
    game, in_game = catalog.games[number], catalog.game_filter(number)
    name, showpiece = _showpiece(game), Kind((_showpiece(game),))
    asked = {
        text.say("example_highlights", game=wording.fixture(game, spoilers=False)): Query(
            "highlights", (in_game,), seconds=DEFAULT_SECONDS
        )
    }
    result = evaluate(catalog, Query("rows", (in_game, showpiece), rows="players"))
    for row in result.table.rows(result.chosen[:1]) if result.table and spoilers else ():
        label = text.say("example_events", events=name, player=catalog.people.all[row.party].name)
        asked[label] = Query(filters=(showpiece, catalog.player_filter(row.party)))
    asked[text.say("example_count", events=name, team=game.home)] = Query("amount", (showpiece, team_filter(game.home)))
    return [Offer(label, Request(query)) for label, query in asked.items()]


def holdings(catalog: Catalog) -> str:
    """64 games (FIFA World Cup 2022)."""
    held = Counter(map(text.edition, catalog.games))
    names = text.some([name for name, _ in held.most_common() if name], 3, ", ")
    return wording.counted(len(catalog.games), "games") + (f" ({names})" if names else "")


def _showpiece(game: Game) -> str:
    return kinds.sport_words()[game.sport].showpiece
