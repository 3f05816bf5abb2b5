"""Answers that come with a reel: highlights, and lists of events."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

import numpy as np
from msgspec.structs import replace

from actions import wording
from actions.answer import offers, text
from actions.answer.answer import MOST_HITS, Answer, Offer, Question, Request
from actions.answer.text import say
from actions.answer.titles import look_of, title_of
from actions.reel.highlights import choose_highlights, taste_of, without_filler
from actions.reel.look.club import club_of
from actions.reel.pick import Form
from actions.reel.plan import Pick, ReelPlan, plan_reel
from actions.reel.scenes import Cards
from annotation.model import Game
from annotation.sports import sport_named
from indexer import terms
from indexer.catalog import Numbers
from indexer.document import NOTABLE
from indexer.filters import Clips, Kind, NthGame, Team, TimeFilter
from indexer.hit import Hit
from indexer.query import DEFAULT_SECONDS, ChosenClip, Query
from indexer.search import search
from nlu.reading.program import WHAT

# Lines that stay within one Telegram message, with and without a summary of each game between them.
PAGE = 20
PAGE_OF_ONE_GAME = 30
FEWEST_CANDIDATES = 120
SECONDS_PER_CANDIDATE = 2.5
SECONDS_PER_ASSIST, SECONDS_PER_PLAY = 45, 12
SAVES = "saves"
WHOLLY_RECORDED = 0.85  # of a game's events; a few are never placed


def events(question: Question) -> Answer:
    request, found, catalog = question.request, question.result.events, question.catalog
    recorded = found[catalog.rows["recorded"][found]]
    clips = recorded[request.clips_sent :][:MOST_HITS]
    plan = None if request.page else _plan(question, [_as_asked(question, hit) for hit in catalog.hits(clips)])
    left_over = len(recorded) - request.clips_sent - len(clips) + len(plan.rest) if plan else 0
    more = replace(request, clips_sent=len(recorded) - left_over) if left_over else None
    if not question.spoilers:
        return _discreet(question, "specific", plan, more)

    first, last = _page(question)
    page = catalog.hits(found[first:last])
    more = more or (replace(request, page=request.page + 1) if last < len(found) else None)
    body = text.lines(
        *_listed(question, page, plan, first),
        _paging(first, len(page), len(found)),
        None if request.page else _about_the_video(question, plan, len(found) - len(recorded)),
        say("reel_goes_on", clips=wording.counted(left_over, "clips")) if left_over else None,
    )
    offered = [*_more(more), *offers.widenings(question), *offers.single_clips(request.query, page)]
    if len(found) > PAGE:
        offered.insert(bool(more), Offer(text.button("best"), Request(request.query.but(show="highlights"))))
    return Answer("specific", body, question.hits, len(found), offered, plan, more)


def highlights(question: Question) -> Answer:
    request, query = question.request, question.query
    asked = query.seconds or DEFAULT_SECONDS
    seconds = min(asked, offers.LONGEST_HIGHLIGHTS)
    matches = _matches(question, seconds)
    candidates = question.catalog.hits(_candidates(question, matches, seconds))
    worth_it = candidates if query.has(WHAT) else without_filler(candidates) or candidates
    picks = choose_highlights(worth_it, seconds, Cards.of(club_of(question.library.folder)), query.edit.replays)
    hits = tuple(pick.hit for pick in picks)
    recorded = [pick for pick in picks if pick.spans]
    plan, more = _next_reel(question, recorded)
    if not question.spoilers:
        return _discreet(question, "general", plan, more)

    first, last = _page(question)
    page = hits[first:last]
    more = more or (replace(request, page=request.page + 1) if last < len(hits) else None)
    body = text.lines(
        *_listed(question, page, plan, first),
        _paging(first, len(page), len(hits)),
        say("longest_highlights", minutes=round(seconds / 60)) if asked > seconds else None,
        None if request.page else _about_the_video(question, plan, len(picks) - len(recorded)),
        _left_out(question, matches, hits),
        say("reel_goes_on", clips=wording.counted(len(plan.rest), "clips")) if plan and plan.rest else None,
    )
    offered = [*_more(more), *offers.resizings(query), *offers.single_clips(query, hits)]
    longer = Request(query.but(seconds=2 * seconds))
    return Answer("general", body, hits[:MOST_HITS], len(hits), offered, plan, more or longer)


def chosen(question: Question) -> Answer:
    """A reel whose clips the user has settled."""
    request, clips = question.request, question.query.edit.clips or ()
    picks = picks_of(question)
    hits, recorded = tuple(pick.hit for pick in picks), [pick for pick in picks if pick.spans]
    if not picks:
        return Answer("none", say("no_clips_left"))
    plan, more = _next_reel(question, recorded)
    if not question.spoilers:
        return _discreet(question, "specific", plan, more)
    first, last = _page(question)
    more = more or (replace(request, page=request.page + 1) if last < len(hits) else None)
    body = text.lines(
        *_listed(question, hits[first:last], plan, first),
        _paging(first, len(hits[first:last]), len(hits)),
        None if request.page else _about_the_video(question, plan, len(picks) - len(recorded)),
    )
    gone = (say("clips_gone", clips=wording.counted(len(clips) - len(picks), "clips")),) * (len(picks) < len(clips))
    return Answer("specific", body, hits, len(hits), _more(more), plan, more, gone)


def picks_of(question: Question) -> list[Pick]:
    """Those of the settled clips that the library still holds."""
    clips = question.query.edit.clips or ()
    found = search(question.catalog, Query(filters=(Clips(tuple(each.key for each in clips)),))).events
    by_key = {hit.key: hit for hit in question.catalog.hits(found)}
    return [_as_asked(question, by_key[clip.key], clip) for clip in clips if clip.key in by_key]


def _as_asked(question: Question, hit: Hit, clip: ChosenClip | None = None) -> Pick:
    if clip and clip.span and hit.game.recordings:
        return Pick(hit, (clip.span,))
    return Pick.of(
        hit, Form.WHOLE if clip is None or clip.form is None else Form(clip.form), question.query.edit.replays
    )


def _discreet(
    question: Question, kind: Literal["general", "specific"], plan: ReelPlan | None, more: Request | None
) -> Answer:
    """With spoilers off. Even the number of clips would give a game away, so only the fixtures are told."""
    games = [question.catalog.games[number] for number in question.result.scope]
    # A team's later games, or the round of its last, would tell how far it got.
    is_named = len(games) == 1 and not question.query.has(NthGame)
    fixtures = text.summary(games[0], spoilers=False) if is_named else None
    video = say("discreet_reel") if any(game.recordings for game in games) else say("no_recording", what="this")
    offered = [*_more(more), *(offers.resizings(question.query) if kind == "general" else ())]
    return Answer(
        kind,
        text.lines(fixtures, video, _partly_recorded(question, games if is_named else [])),
        offers=offered,
        plan=plan,
        more=more,
    )


def _more(more: Request | None) -> list[Offer]:
    return [Offer(text.button("more"), more)] if more else []


def _page(question: Question) -> tuple[int, int]:
    size = PAGE_OF_ONE_GAME if len(question.result.games) == 1 else PAGE
    return question.request.page * size, (question.request.page + 1) * size


def _matches(question: Question, seconds: float) -> Numbers:
    catalog, query, result = question.catalog, question.query, question.result
    # "Their last game" is the whole game. With spoilers off, the length of one side's plays would tell how it went.
    is_of_a_game = not query.teams or query.has(NthGame) or not question.spoilers
    both_sides = not query.players and query.has(Team) and not query.on(Kind) and is_of_a_game
    if both_sides or (query.rows == "games" and not query.players):
        times = (each for each in query.filters if isinstance(each, TimeFilter | Clips) and query.rows != "games")
        return search(catalog, Query(filters=(catalog.game_filter(*result.games), *times))).events
    if query.rows == "games":
        query = Query(filters=(catalog.game_filter(*result.games), *query.players))
    if query.players and not query.on(Kind):
        return _a_players_best(question.about(query), seconds)
    if query.teams and not query.has(WHAT):  # a save is filed with the side that shot
        return np.union1d(result.events, search(catalog, query.adding(Kind((SAVES,)))).events)
    return result.events


def _candidates(question: Question, matches: Numbers, seconds: float) -> Numbers:
    """The best events, recorded and not, with plenty to spare for the editor."""
    most = max(FEWEST_CANDIDATES, int(seconds / SECONDS_PER_CANDIDATE))
    recorded = question.catalog.rows["recorded"][matches]
    groups = matches[recorded], matches[~recorded]
    return np.sort(np.concatenate([_best(question, group, most) for group in groups]))


def _a_players_best(question: Question, seconds: float) -> Numbers:
    """Fouls, misses and goals let in must not fill the time, nor team-mates' baskets crowd out the player's own."""
    catalog, query, matches = question.catalog, question.query, question.result.events
    notable = matches[catalog.rows["worth"][matches] >= NOTABLE]

    def in_the_part(part: Literal["assist", "goalkeeper"]) -> Numbers:
        others = query.dropping(query.players.__contains__)
        theirs = others.adding(*(replace(each, part=part) for each in query.players))
        return np.asarray(np.intersect1d(notable, search(catalog, theirs).events))

    assists, in_goal = in_the_part("assist"), in_the_part("goalkeeper")
    notable = np.setdiff1d(notable, in_goal[catalog.rows["points"][in_goal] > 0])
    own, recorded = np.setdiff1d(notable, assists), catalog.rows["recorded"]
    assists, shown = (
        (assists[recorded[assists]], recorded[own].sum()) if recorded[notable].any() else (assists, len(own))
    )
    best = np.union1d(
        own, _best(question, assists, int(max(seconds / SECONDS_PER_ASSIST, seconds / SECONDS_PER_PLAY - shown)))
    )
    return best if len(best) else matches


def _best(question: Question, among: Numbers, most: int) -> Numbers:
    return among if len(among) <= most else among[np.argpartition(-question.catalog.rows["worth"][among], most)[:most]]


def _left_out(question: Question, matches: Numbers, shown: Sequence[Hit]) -> str:
    """The goals and red cards that the time had no room for."""
    sport = question.sport or ""
    told = []
    for name in sorted(taste_of(sport).essential):
        had = int(question.catalog.having_any([terms.trait(sport, name)])[matches].sum())
        if (missing := had - sum(hit.event.type == name for hit in shown)) > 0:
            told.append(wording.counted(missing, sport_named(sport).events[name].many))
    return say("left_out", events=" and ".join(told)) if told else ""


def _plan(question: Question, picks: Sequence[Pick]) -> ReelPlan | None:
    if not picks:
        return None
    return plan_reel(title_of(question, [pick.hit for pick in picks]), picks, look_of(question), question.file_limit)


def _next_reel(question: Question, recorded: Sequence[Pick]) -> tuple[ReelPlan | None, Request | None]:
    """Of the picks that have not been sent, with the request for those that it has no room for."""
    request = question.request
    plan = None if request.page else _plan(question, recorded[request.clips_sent :])
    return plan, replace(request, clips_sent=len(recorded) - len(plan.rest)) if plan and plan.rest else None


def _partly_recorded(question: Question, games: Sequence[Game]) -> str:
    catalog, partial = question.catalog, []
    for game in (each for each in games if each.recordings and len(games) <= PAGE // 2):
        own = catalog.rows["recorded"][catalog.events_in(catalog.fixtures.filed_under("id", [game.id]))]
        partial += [wording.fixture(game, spoilers=False)] if own.sum() < WHOLLY_RECORDED * len(own) else []
    return say("partly_recorded", games=" and of ".join(partial)) if partial else ""


def _listed(question: Question, hits: Sequence[Hit], plan: ReelPlan | None, first: int) -> Iterator[str]:
    games = [list(group) for _, group in groupby(hits, lambda hit: hit.game.id)]
    numbers = iter(range(first + 1, first + len(hits) + 1))
    for of_game in games:
        yield "\n" + text.summary(of_game[0].game, spoilers=True, venue=len(games) <= PAGE / 2)
        for hit in of_game:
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
    missing = f" {say('unrecorded', count=unrecorded)}" if unrecorded else ""
    return text.lines(f"\n{video}{missing}", _partly_recorded(question, question.games))
