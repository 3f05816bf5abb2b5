"""Makes faultless shot labels err as a real scan does."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import get_args

from msgspec.structs import replace

from annotation.model import Shot, View

LONGEST_FALSE_REPLAY = 15  # seconds


def damage(shots: Sequence[Shot], share: float, random: Random) -> list[Shot]:
    """Miss that share of the cuts and of the replays, invent as many of each, and get that share of the views wrong."""
    recut = list(_invent_cuts(_miss_cuts(shots, share, random), share, random))
    mistakable = [not shot.replay and shot.end - shot.start <= LONGEST_FALSE_REPLAY for shot in recut]
    false_replays = share * sum(shot.replay for shot in recut) / max(sum(mistakable), 1)
    damaged = []
    for shot, may_pass_for_replay in zip(recut, mistakable, strict=True):
        other_view = random.choice([view for view in get_args(View) if view != shot.view])
        flipped = random.random() < (share if shot.replay else false_replays * may_pass_for_replay)
        view = other_view if random.random() < share else shot.view
        damaged.append(replace(shot, view=view, replay=shot.replay != flipped))
    return damaged


def _miss_cuts(shots: Sequence[Shot], share: float, random: Random) -> list[Shot]:
    kept: list[Shot] = []
    for shot in shots:
        if kept and random.random() < share:
            longer = max(kept[-1], shot, key=lambda each: each.end - each.start)
            kept[-1] = replace(longer, start=kept[-1].start, end=shot.end)
        else:
            kept.append(shot)
    return kept


def _invent_cuts(shots: Sequence[Shot], share: float, random: Random) -> Iterator[Shot]:
    for shot in shots:
        if random.random() < share:
            cut = random.uniform(shot.start, shot.end)
            yield from (replace(shot, end=cut), replace(shot, start=cut))
        else:
            yield shot
