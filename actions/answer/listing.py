"""Answers that come with a reel: highlights, and lists of events."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
from msgspec.structs import replace

from actions import wording
from actions.answer import offers, text
from actions.answer.answer import MOST_HITS, Answer, Offer, Question
from actions.answer.text import say
from actions.reel.highlights import choose_highlights
from actions.reel.plan import Pick, ReelPlan, plan_reel
from indexer.catalog import Numbers
from indexer.document import NOTABLE
from indexer.hit import Hit
from indexer.query import DEFAULT_SECONDS, Ask, Facet
from indexer.search import search

# Lines that stay within one Telegram message, with and without a summary of each game between them.
PAGE = 20
PAGE_OF_ONE_GAME = 30
FEWEST_CANDIDATES = 120
SECONDS_PER_CANDIDATE = 2.5
SECONDS_PER_ASSIST = 45


def events(question: Question) -> Answer:
    query, found, catalog = question.query, question.found.events, question.catalog
    recorded = found[catalog.rows["recorded"][found]]
    clips = recorded[query.clips_sent :][:MOST_HITS]
    plan = None if query.page else _plan(question, [Pick.whole(hit) for hit in catalog.hits(clips)])
    left_over = len(recorded) - query.clips_sent - len(clips) + len(plan.rest) if plan else 0

    first, last = _page(question)
    page = catalog.hits(found[first:last])
    more = None
    if left_over:
        more = query.but(clips_sent=len(recorded) - left_over)
    elif last < len(found) and question.spoilers:
        more = query.but(page=query.page + 1)
    body = text.lines(
        *_listed(question, page, plan, first),
        _paging(first, len(page), len(found)) if question.spoilers else None,
        None if query.page else _about_the_video(question, plan, len(found) - len(recorded)),
        say("reel_goes_on", clips=wording.counted(left_over, "clips")) if left_over else None,
    )
    offered = [*([Offer(text.button("more"), more)] if more else []), *offers.widenings(query)]
    if question.spoilers:
        offered += offers.single_clips(page)
    if len(found) > PAGE:
        offered.insert(bool(more), Offer(text.button("best"), query.but(ask=Ask.HIGHLIGHTS, page=0, clips_sent=0)))
    return Answer("specific", body, question.hits, len(found), offered, plan, more=more)


def highlights(question: Question) -> Answer:
    query = question.query
    asked = query.seconds or DEFAULT_SECONDS
    seconds = min(asked, offers.LONGEST_HIGHLIGHTS)
    picks = choose_highlights(question.catalog.hits(_candidates(question, seconds)), seconds)
    hits = tuple(pick.hit for pick in picks)
    recorded = [pick for pick in picks if pick.spans]
    plan = None if query.page else _plan(question, recorded[query.clips_sent :])

    first, last = _page(question)
    page = hits[first:last]
    more = query.but(seconds=2 * seconds, page=0, clips_sent=0)
    if plan and plan.rest:
        more = query.but(clips_sent=len(recorded) - len(plan.rest))
    elif last < len(hits) and question.spoilers:
        more = query.but(page=query.page + 1)
    body = text.lines(
        *_listed(question, page, plan, first),
        _paging(first, len(page), len(hits)) if question.spoilers else None,
        say("longest_highlights", minutes=round(seconds / 60)) if asked > seconds else None,
        None if query.page else _about_the_video(question, plan, len(picks) - len(recorded)),
        say("reel_goes_on", clips=wording.counted(len(plan.rest), "clips")) if plan and plan.rest else None,
    )
    offered = [*([Offer(text.button("more"), more)] if more.seconds == query.seconds else []), *offers.resizings(query)]
    if question.spoilers:
        offered += offers.single_clips(hits)
    return Answer("general", body, hits[:MOST_HITS], len(hits), offered, plan, more=more)


def _page(question: Question) -> tuple[int, int]:
    size = PAGE_OF_ONE_GAME if len(question.found.games) == 1 else PAGE
    return question.query.page * size, (question.query.page + 1) * size


def _candidates(question: Question, seconds: float) -> Numbers:
    """The best events, recorded and not, with plenty to spare for the editor."""
    catalog, query, found = question.catalog, question.query, question.found
    matches = found.events
    if len(found.games) == 1 and query.on(Facet.TEAM) and not query.on(Facet.EVENT):
        # A team's highlights of one game are that game's highlights, with the goals against it.
        both_sides = query.without({Facet.TEAM, Facet.OPPONENT, Facet.OUTCOME}).but(nth_game=None)
        matches = search(catalog, both_sides.adding(catalog.game_filter(*found.games))).events
    if query.on(Facet.PLAYER) and not query.on(Facet.EVENT):
        matches = _a_players_best(question, matches, seconds)
    most = max(FEWEST_CANDIDATES, int(seconds / SECONDS_PER_CANDIDATE))
    recorded = catalog.rows["recorded"][matches]
    groups = matches[recorded], matches[~recorded]
    return np.sort(np.concatenate([_best(question, group, most) for group in groups]))


def _a_players_best(question: Question, matches: Numbers, seconds: float) -> Numbers:
    """Fouls and misses must not fill the time, nor team-mates' baskets crowd out the player's own."""
    catalog, query = question.catalog, question.query
    notable = matches[catalog.rows["worth"][matches] >= NOTABLE]
    as_provider = (replace(each, facet=Facet.ASSIST) for each in query.on(Facet.PLAYER))
    assists = np.intersect1d(notable, search(catalog, query.without({Facet.PLAYER}).adding(*as_provider)).events)
    best = np.union1d(np.setdiff1d(notable, assists), _best(question, assists, int(seconds / SECONDS_PER_ASSIST)))
    return best if len(best) else matches


def _best(question: Question, among: Numbers, most: int) -> Numbers:
    return among if len(among) <= most else among[np.argpartition(-question.catalog.rows["worth"][among], most)[:most]]


def _plan(question: Question, picks: Sequence[Pick]) -> ReelPlan | None:
    games = list({pick.hit.game.id: pick.hit.game for pick in picks}.values())
    subtitle = wording.counted(len(games), "games")
    if len(games) == 1:
        subtitle = wording.dotted((wording.fixture(games[0], spoilers=question.spoilers), wording.day(games[0])))
    title = text.heading(question.query)
    return plan_reel(title, subtitle, picks, spoilers=question.spoilers, file_limit=question.file_limit)


def _listed(question: Question, hits: Sequence[Hit], plan: ReelPlan | None, first: int) -> Iterator[str]:
    games = [list(group) for _, group in groupby(hits, lambda hit: hit.game.id)]
    numbers = iter(range(first + 1, first + len(hits) + 1))
    for of_game in games:
        yield "\n" + text.summary(of_game[0].game, spoilers=question.spoilers, venue=len(games) <= PAGE / 2)
        # Even the minutes of the goals give a game away.
        for hit in of_game if question.spoilers else ():
            yield wording.dotted((f"{next(numbers)}. {text.event_line(hit)}", _place_in_reel(hit, plan)))


def _place_in_reel(hit: Hit, plan: ReelPlan | None) -> str | None:
    if plan is None:
        return None
    if hit.event.clip is None:
        return say("not_recorded")
    if (start := plan.start_of(hit)) is None:
        return None
    return f"▶ {text.length(start[1])}" + (f" in part {start[0]}" if len(plan.parts) > 1 else "")


def _paging(first: int, count: int, total: int) -> str:
    return (line := text.paging(first, count, total)) and f"\n{line}"


def _about_the_video(question: Question, plan: ReelPlan | None, unrecorded: int) -> str:
    if plan is None:
        return "\n" + say("no_recording", what="this" if unrecorded == 1 else "these")
    clips = wording.counted(len(plan.picks) - len(plan.rest), "clips")
    name = "reel" if len(plan.parts) == 1 else "reel_in_parts"
    video = say(name, length=text.length(plan.seconds), parts=len(plan.parts), clips=clips)
    missing = f" {say('unrecorded', count=unrecorded)}" if unrecorded and question.spoilers else ""
    return f"\n{video}{missing}"
