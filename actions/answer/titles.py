"""A reel's title, as a person would write it: Ana Reed’s goals."""

from actions import wording
from actions.answer import text
from actions.answer.answer import Question
from actions.answer.heading import Wording
from actions.reel.look.club import club_of
from actions.reel.look.graphics import Look, Title, highlights_title
from annotation.model import Game
from indexer import kinds
from indexer.filters import Kind, Team, TimeFilter
from indexer.hit import Hit


def look_of(question: Question) -> Look:
    query = question.query
    players = tuple(person.name for each in query.players for person in question.catalog.people.named(each.keys))
    teams = tuple(question.catalog.teams.get(key, key) for each in query.teams for key in each.keys)
    roles = {meaning.roles[0] for meaning in kinds.meanings_in(query)}
    role = roles.pop() if len(roles) == 1 else "player"
    return Look(club_of(question.library.folder), query.edit.shape, question.spoilers, players, teams, role)


def title_of(question: Question, hits: list[Hit]) -> Title:
    """With spoilers off it rests on the question alone."""
    query, words = question.query, Wording(question.catalog, question.query)
    games = list({hit.game.id: hit.game for hit in hits}.values()) if question.spoilers else question.games
    where = wording.dotted(
        (
            *(words.step(each) for each in query.filters if isinstance(each, TimeFilter)),
            _setting(games, words, question),
        )
    )
    whose = " and ".join(words.step(each) for each in query.players or query.teams)
    what = " and ".join(dict.fromkeys(_plays(words, kind) for kind in query.on(Kind)))
    if query.edit.title:
        return Title(query.edit.title, where)
    if len(hits) == 1 and question.spoilers and query.show == "clips" and not whose:
        (game, event), *_ = hits
        whose, what = event.player or event.team or "", wording.what(game, event).partition(" (")[0].lower()
    elif len(hits) == 1 and question.spoilers and what:
        what = wording.counted(1, what).removeprefix("1 ")
    if not (whose or what) and len(games) == 1 and not query.has(TimeFilter):
        return highlights_title(games[0])
    is_all = query.show == "clips" and not query.pick and query.edit.clips is None
    form = f"{'whose ' * bool(whose)}{'best' if not what else 'all' if is_all or len(hits) == 1 else 'some'}"
    owner = whose + ("’" if whose.endswith("s") else "’s")
    return Title(wording.capitalised(text.phrases()["titles"][form].format(name=whose, whose=owner, what=what)), where)


def _plays(words: Wording, kind: Kind) -> str:
    """Goals (headers) are headers, and goals (from outside the box) lose their brackets."""
    head, _, rest = words.kind(kind).removesuffix(")").partition(" (")
    before = [each for each in rest.split(", ") if each and " " not in each and not each.endswith("s")]
    nouns = [each for each in rest.split(", ") if each.endswith("s") and " " not in each]
    after = [each for each in rest.split(", ") if " " in each]
    return " ".join((*before, *(nouns[:1] or [head]), *after))


def _setting(games: list[Game], words: Wording, question: Question) -> str:
    if len(games) == 1:
        return wording.dotted((wording.fixture(games[0], spoilers=False), games[0].competition, wording.day(games[0])))
    editions = set(map(text.edition, games))
    against = (words.step(each) for each in question.query.on(Team, "team opponent"))
    return wording.capitalised(wording.dotted((*against, editions.pop() if len(editions) == 1 else None)))
