"""SoccerNet-v2's labelled broadcasts (Deliège et al. 2021) as scans and truth, and a viewer's verdict on a clip.

`python -m benchmarks.alignment_labels FOLDER` prints the label files to fit on: all that are not held out.
"""

import sys
from pathlib import Path
from typing import NamedTuple

import msgspec

from annotation.alignment.training.labels import Action, LabelledShot, Labels
from annotation.model import ClockStretch, Scan, Shot, Span

HALF = 2700
SHORTEST_HALF = HALF - 120
SECOND_HALF_STARTS = 3600.0  # seconds into the recording
HELD_OUT_EVERY = 5
TYPES = {
    "Goal": "goal",
    "Shots on target": "shot",
    "Shots off target": "shot",
    "Foul": "foul",
    "Yellow card": "yellow_card",
}


class Broadcast(NamedTuple):
    folder: Path
    labels: Labels

    def length(self, period: int) -> float:
        return max((shot.end for shot in self.labels.shots if shot.period == period), default=0)

    def scan(self) -> Scan:
        """What a faultless scan would find."""
        clock = [
            ClockStretch(kick_off(p), kick_off(p) + self.length(p), p, HALF * (p - 1), HALF * (p - 1) + self.length(p))
            for p in (1, 2)
        ]
        shots = [Shot(*span_of(shot), shot.view, shot.replay) for shot in self.labels.shots]
        interval = Shot(clock[0].end, clock[1].start, "close-up", replay=False)
        return Scan("soccer", clock[1].end, tuple(clock), tuple(sorted([*shots, interval], key=lambda s: s.start)))

    def flaw(self, action: Action, clip: Span | None) -> str | None:
        """Why a viewer would be unhappy with this clip, going by what each replay is labelled to show."""
        at, is_goal = time_of(action), action.label == "Goal"
        if clip is None or not shows(clip, at):
            return "does not show the action"
        if clip.seconds > (75 if is_goal else 45):
            return "too long"
        replays = [(span_of(shot), abs(time_of(shot.shows) - at)) for shot in self.labels.shots if shot.shows]
        own = next((span for span, off in replays if off < 3 and span.start > at), None)
        if own and own.end < at + (50 if is_goal else 25) and clip.end < own.end - 1:
            return "lacks its replay"
        if any(off > 20 and min(clip.end, span.end) - max(clip.start, span.start) > 1 for span, off in replays):
            return "holds another event's replay"
        if any(span.start + 1 < clip.end < span.end - 1 for span, _ in replays):
            return "stops inside a replay"
        return None


def kick_off(period: int) -> float:
    return SECOND_HALF_STARTS * (period - 1)


def time_of(action: Action) -> float:
    return kick_off(action.period) + action.t


def span_of(shot: LabelledShot) -> Span:
    return Span(kick_off(shot.period) + shot.start, kick_off(shot.period) + shot.end)


def shows(clip: Span | None, at: float) -> bool:
    return clip is not None and clip.start <= at - 3 and at + 1.5 <= clip.end


def split(folder: Path) -> tuple[list[Broadcast], list[Broadcast]]:
    """The games to fit on, and those held out: every fifth whole game, and all that have minute-tagged commentary."""
    paths = sorted(folder.glob("*/labels.json"))
    games = [Broadcast(path.parent, msgspec.json.decode(path.read_bytes(), type=Labels)) for path in paths]
    labelled = [game for game in games if game.labels.every_shot]
    whole = [game for game in labelled if min(game.length(1), game.length(2)) > SHORTEST_HALF]
    held_out = [game for i, game in enumerate(whole) if i % HELD_OUT_EVERY == 0 or (game.folder / "bbc.txt").exists()]
    return [game for game in labelled if game not in held_out], held_out


if __name__ == "__main__":
    for broadcast in split(Path(sys.argv[1]))[0]:
        print(broadcast.folder / "labels.json")
