"""Cuts a clip as an editor would: the build-up, the action, the reaction, and its own replays."""

from collections.abc import Sequence
from itertools import pairwise

from annotation.alignment.boundaries import Role
from annotation.alignment.moments import Moment
from annotation.alignment.shot_list import ShotList
from annotation.alignment.timing import Kind
from annotation.model import ClipPart, PartRole, Shot, Span

LEAST_BUILD_UP = 3.25  # seconds that a viewer needs before an event
LEAST_FOLLOW_THROUGH = 1.75  # and after it
FLASH = 1.5  # seconds; less of a shot at either end of a clip looks like a mistake
WIPE = 0.5  # seconds of a replay's logo on either side of its cut


def cut_clip(
    moment: Moment, kind: Kind, run: Sequence[tuple[Shot, Role]], shot_list: ShotList, limits: Span
) -> tuple[ClipPart, ...]:
    """`run` holds the shots from the moment on, with their roles. Nothing outside `limits` is used."""
    start = max(_start(moment, kind, shot_list), limits.start)
    action_end = min(_action_end(moment, kind, shot_list), limits.end)
    ends: list[tuple[PartRole, float]] = [("action", action_end)]
    if replays := _replays(run, kind, Span(start, limits.end)):
        ends += [("reaction", replays[0].start), *(("replay", shot.end) for shot in replays)]
    else:
        ends.append(("reaction", min(_reaction_end(run, action_end, kind), limits.end)))
    parts = []
    for role, cut in ends:
        end = max(_before_any_wipe(cut, shot_list), min(cut, moment.time + LEAST_FOLLOW_THROUGH))
        if round(end, 2) > round(start, 2):
            parts.append(ClipPart(role, Span(round(start, 2), round(end, 2))))
            start = end
    return tuple(parts)


def _before_any_wipe(end: float, shot_list: ShotList) -> float:
    """A wipe belongs to what it opens, so that a clip may stop after any part."""
    near = pairwise(shot_list.between(end - WIPE, end + WIPE))
    return min([end, *(later.start - WIPE for earlier, later in near if earlier.replay or later.replay)])


def _start(moment: Moment, kind: Kind, shot_list: ShotList) -> float:
    """A long far shot is trimmed to the build-up, which begins after any replay of what went before."""
    latest = moment.doubt.start - LEAST_BUILD_UP
    start = min(moment.time - kind.build_up, latest)
    for shot in shot_list.between(start, moment.doubt.start):
        if shot.replay and shot.end <= moment.doubt.start:
            start = max(start, min(shot.end + WIPE, moment.time - LEAST_BUILD_UP))
    first_cut = shot_list.at(start).end
    return first_cut if first_cut - start < FLASH and first_cut <= latest else start


def _action_end(moment: Moment, kind: Kind, shot_list: ShotList) -> float:
    earliest = moment.doubt.end + LEAST_FOLLOW_THROUGH
    end = max(moment.time + kind.follow_through, earliest)
    for shot in shot_list.between(moment.doubt.end, end)[1:]:
        if shot.replay:
            return max(shot.start, earliest)
    last_cut = shot_list.at(end).start
    return last_cut if end - last_cut < FLASH and last_cut >= earliest else end


def _replays(run: Sequence[tuple[Shot, Role]], kind: Kind, limits: Span) -> list[Shot]:
    """Whole replays only, as many as the clip has room for."""
    kept: list[Shot] = []
    own = (Role.REPLAY, Role.OTHER_REPLAY) if kind.looks_back else (Role.REPLAY,)
    for shot in (shot for shot, role in run if role in own):
        if shot.end > min(limits.start + (kind.usual if kept else kind.longest), limits.end + FLASH):
            break
        kept.append(Shot(shot.start, min(shot.end, limits.end), shot.view, shot.replay))
    # The model may take a shot for a replay that the scan missed, but a clip does not end on a guess.
    while len(kept) > 1 and not kept[-1].replay:
        kept.pop()
    return kept


def _reaction_end(run: Sequence[tuple[Shot, Role]], action_end: float, kind: Kind) -> float:
    end, latest = action_end, action_end + kind.reaction
    for shot, role in run[1:]:
        if role not in (Role.WAITING, Role.AFTERMATH) or shot.replay or shot.start > latest - FLASH:
            break
        end = max(end, min(shot.end, latest))
    return end
