"""Scanning a recording: one pass of the decoder feeds every detector."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import pairwise
from pathlib import Path

from annotation.errors import BadInputError
from annotation.model import Scan, Shot
from annotation.sports import Sport
from annotation.video.change import colour_change
from annotation.video.clock import ScoreboardWatcher, fit_scoreboard, sampling_step
from annotation.video.frames import Sample, read_samples
from annotation.video.loudness import LoudnessMeter
from annotation.video.probe import MOST_HOURS, VideoInfo, probe

Progress = Callable[[float], None]


def scan_recording(paths: Sequence[Path], sport: Sport, progress: Progress | None = None) -> Scan:
    """The files are one timeline, in the order given."""
    files = [probe(path) for path in paths]
    duration = sum(file.duration for file in files)
    if duration > MOST_HOURS * 3600:
        raise BadInputError(paths[-1], f"makes the recording longer than {MOST_HOURS} hours")
    meter, watcher = LoudnessMeter(duration), ScoreboardWatcher(sport)
    cuts, last = [0.0], None
    with closing(_samples(files, sampling_step(duration, sport), meter)) as samples:
        for sample in samples:
            if sample.luma is not None:
                watcher.see(sample.picture.time, sample.luma)
            if last and colour_change(last, sample.picture) > 0.3 and sample.picture.time > cuts[-1] + 1:
                cuts.append(sample.picture.time)
            last = sample.picture
            if progress:
                progress(sample.picture.time / duration)
    board = fit_scoreboard(watcher.finish(), sport)
    shots = tuple(Shot(a, b, "far" if b - a > 10 else "close-up", False) for a, b in pairwise([*cuts, duration]))
    return Scan(sport.name, duration, board.clock, shots, board.scores, meter.curve())


def _samples(files: Sequence[VideoInfo], luma_step: float, meter: LoudnessMeter) -> Iterator[Sample]:
    start = 0.0
    for file in files:
        yield from read_samples(file, start, luma_step, partial(meter.hear, file_start=start))
        start += file.duration
