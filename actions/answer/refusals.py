"""Saying plainly why there is no answer, or asking back."""

from actions import wording
from actions.answer import offers, text
from actions.answer.answer import Answer, Offer, Question, Request
from actions.answer.heading import Wording
from actions.answer.text import say
from indexer.catalog import Catalog
from indexer.filters import Filter, Fixture, Kind, Outcome, Player, Words
from indexer.query import Having, Query, Rank
from nlu.reading.settle import Choice

CHOICES_SHOWN = 6
GAMES_TOLD = 4


def nothing_found(question: Question) -> Answer:
    """Names what left nothing, and offers to take it off."""
    query, culprit = question.query, question.result.emptied_by
    if culprit is None or isinstance(culprit, Rank):
        return Answer("none", say("nothing_told"), offers=offers.widenings(question))
    name, wider = Wording(question.catalog, query).step(culprit), offers.taking_off(question, culprit)
    offered = [*[wider] * bool(wider.request.query.filters), *offers.widenings(question)]
    if isinstance(culprit, Having):
        return Answer("none", say("none_fit"), offers=offered)
    if isinstance(culprit, Words):
        return Answer("none", say("nothing_told"), offers=offered, doubts=(say("untold_words", words=name),))
    is_a_kind = isinstance(culprit, Kind) and not culprit.negated and len(question.result.scope)
    is_a_noun = is_a_kind or name in text.phrases()["results"].values()
    told = say("none_of_kind" if is_a_noun else "emptied", what=name)
    # How those games did go is the answer to "Qatar's biggest win".
    played = question.about(Query("rows", query.without(Outcome | Kind).filters, rows="games"))
    if query.party and len(played.games) <= GAMES_TOLD and isinstance(culprit, Outcome | Kind):
        told = text.lines(told, *map(text.dated_fixture, played.games))
    return Answer("none", told, offers=offered)


def ask_back(query: Query, choice: Choice, catalog: Catalog) -> Answer:
    options = choice.options[:CHOICES_SHOWN]
    labels = [_describe(option, catalog) for option in options]
    question = say("which_name" if choice.unsettled else "which_game", count=len(choice.options))
    listed = (f"{number}. {label}" for number, label in enumerate(labels, 1))
    rest = query.swapping(choice.unsettled) if choice.unsettled else query
    offered = [Offer(label, Request(rest.adding(option))) for label, option in zip(labels, options, strict=True)]
    return Answer(
        "clarify", text.lines(question, *listed, text.and_more(len(choice.options) - len(options))), offers=offered
    )


def _describe(option: Filter, catalog: Catalog) -> str:
    if isinstance(option, Fixture):
        (number,) = catalog.numbers_of(option)
        return text.summary(catalog.games[number], spoilers=False, venue=False)
    if isinstance(option, Player):
        (person,) = catalog.people.named(option.keys)
        return person.name + f" ({', '.join(person.teams)})" * bool(person.teams)
    return wording.capitalised(Wording(catalog, Query()).step(option))
