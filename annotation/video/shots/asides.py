"""Which shots are no part of the game: pregame shows, adverts, and the highlights between them."""

from collections.abc import Sequence

from annotation.video.shots.evidence import Evidence, runs_of, seconds_of

SHORTEST_ABSENCE = 15.0  # seconds away from the venue; less is a caption


def find_asides(shots: Sequence[Evidence]) -> set[int]:
    """The numbers of those from the first absence in a break to the last. A break has no live scoreboard."""
    if not any(shot.has_board for shot in shots):
        return set()
    asides: set[int] = set()
    for gap in runs_of([not shot.has_board and shot.running < 0.5 for shot in shots]):
        elsewhere = runs_of([not shots[number].in_venue for number in gap], gap.start)
        if absences := [run for run in elsewhere if seconds_of(shots, run) >= SHORTEST_ABSENCE]:
            first, stop = (
                absences[0].start if gap.start else 0,
                absences[-1].stop if gap.stop < len(shots) else gap.stop,
            )
            asides.update(range(first, stop))
    return asides
