"""The moments that the director, or the crowd, made much of."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from annotation.alignment.evidence import Belief, belief_of
from annotation.alignment.footage import Footage
from annotation.alignment.grid import STEP, Floats, cells_in
from annotation.alignment.moments import settle
from annotation.alignment.spotting.ranking import REACH, ranker_of, traits_of
from annotation.model import HIGHLIGHT, NO_PERIOD, Event

# In seconds:
APART = (-20, 25)  # around a highlight, no other is looked for
REPLAYED_WITHIN = 20  # after a score

ROAR = 2.0  # the log of the odds that a full roar gives
LONE_ROAR_WORTH = 0.1  # of a full one, in footage that has no director
# A moment's worth is what its chances of being a goal, an attempt or a card add up to, a sure goal being 1.
LEAST_WORTH, HIGH_WORTH = 0.04, 0.25
ATTEMPT_WORTH = 0.4  # of a sure attempt, once ranked; the rest is for being a goal
MOST_DRAMA = 0.59  # under that of any known goal


def highlights_in(footage: Footage, known: Sequence[Event] = ()) -> list[Event]:
    """In the recording's order, and apart from the events that are known."""
    rated = (_rated(event, worth, footage) for event, worth in unrated_highlights(footage, known))
    return sorted(rated, key=lambda event: event.moment or 0)


def unrated_highlights(footage: Footage, known: Sequence[Event] = ()) -> list[tuple[Event, float]]:
    """Each with its clip, and with the worth of its peak."""
    found, bare = list(_peaks(footage, known)), Event(id="", type=HIGHLIGHT, period=NO_PERIOD)
    moments = {at: settle(belief, footage.timing.kind_of(bare)) for at, (_, belief) in enumerate(found)}
    kept: list[tuple[Event, float]] = []
    for event, (worth, _) in zip(footage.placed([bare] * len(found), moments), found, strict=True):
        # A lesser peak among another's replays is a part of it.
        if not any(other.clip and other.clip.start <= (event.moment or 0) <= other.clip.end for other, _ in kept):
            kept.append((event, worth))
    return kept


def _peaks(footage: Footage, known: Sequence[Event]) -> Iterator[tuple[float, Belief]]:
    """Each with its worth, the most worth seeing first."""
    times, density = footage.timeline.times, _worth_of_cells(footage)
    for event in known:
        if event.clip and event.moment is not None:
            density[(times >= event.clip.start) & (times <= max(event.clip.end, event.moment + REPLAYED_WITHIN))] = 0
    reach, window = cells_in(REACH), np.ones(2 * cells_in(REACH) + 1)
    while (worths := np.convolve(density, window)[reach:-reach]).max() >= LEAST_WORTH:
        peak = int(worths.argmax())
        cells = slice(max(peak - reach, 0), peak + reach + 1)
        yield float(worths[peak]), belief_of(times[cells], density[cells], recorded=1)
        density[max(peak + cells_in(APART[0]), 0) : peak + cells_in(APART[1])] = 0


def _worth_of_cells(footage: Footage) -> Floats:
    cutting, timeline = footage.borrowed_cutting, footage.timeline
    if cutting:
        patterns = footage.timing.patterns.items()
        worths = np.sum([each.worth * each.a_cell * cutting[name] for name, each in patterns], axis=0)
        crowd = np.exp(ROAR * footage.roars)
        worths *= crowd / crowd.mean()
    else:
        worths = LONE_ROAR_WORTH * footage.roars**2 / cells_in(2)  # a roar's rise lasts about two seconds
    in_play: Floats = worths * (timeline.period > 0 if timeline.periods else ~footage.is_aside)
    return in_play


def _rated(event: Event, worth: float, footage: Footage) -> Event:
    moment = event.moment or 0
    if footage.cutting and (ranker := ranker_of(footage.scan.sport)):
        cell, reach = int(moment / STEP), cells_in(REACH)
        roar = footage.roars[max(cell - reach, 0) : cell + reach].max()
        goal, attempt = ranker.chances(traits_of(moment, footage.shot_list, footage.cutting), ROAR * roar / 2)
        worth = float(ATTEMPT_WORTH * attempt + (1 - ATTEMPT_WORTH) * goal)
    drama = round(MOST_DRAMA * worth / (worth + HIGH_WORTH), 3)
    return replace(event, priority=1 if worth >= HIGH_WORTH else 2, drama=drama)
