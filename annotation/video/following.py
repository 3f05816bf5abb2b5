"""Scanning a recording as it grows, with the detectors that scan a finished one."""

import math
from contextlib import closing
from itertools import takewhile
from threading import Event, Lock, Thread
from typing import NamedTuple

import cv2
from msgspec.structs import replace

from annotation.model import Scan, Score, Span
from annotation.sports import Sport
from annotation.video.decoding.frames import Audience, Sample, read_samples
from annotation.video.decoding.growing import following
from annotation.video.decoding.probe import VideoInfo
from annotation.video.loudness import STEP, LoudnessMeter
from annotation.video.pieces import OVERLAP, Notes
from annotation.video.resuming import Notebook
from annotation.video.scan import understood
from annotation.video.scoreboard import ScoreboardWatcher, sampling_step
from annotation.video.shots.watcher import ShotWatcher

PIECE = 300.0  # seconds; a killed scan loses no more
LEAD_IN = 12.0  # seconds before a piece from which a scan goes on, to find a keyframe and the scoreboard


class _OpenPiece(NamedTuple):
    span: Span
    shots: ShotWatcher


class LiveScan:
    """Watches in a thread of its own. One scoreboard watcher sees it all, since a new one is blind at first."""

    def __init__(self, info: VideoInfo, lineage: str, sport: Sport) -> None:
        self._info, self._sport, self._step = replace(info, duration=math.inf), sport, sampling_step(math.inf)
        self._notebook = Notebook(info.path.resolve(), lineage, sport.name)
        kept = (self._notebook.read(_piece(number)) for number in range(int(info.duration // PIECE)))
        self._closed = [notes for notes in takewhile(bool, kept) if notes]
        self._resumed, first = len(self._closed), _piece(len(self._closed))
        self._open = [_OpenPiece(first, ShotWatcher(sport))]
        self._board, self._meter = ScoreboardWatcher(sport), LoudnessMeter(Span(first.start, math.inf))
        self._start = self.reached = first.start  # seconds
        self._lock, self._is_complete, self._is_abandoned = Lock(), Event(), False
        self._failure: Exception | None = None
        self._thread = Thread(target=self._watch, daemon=True)
        self._thread.start()

    def so_far(self) -> Scan | None:
        """None until a picture has been seen. Raises whatever ended the watching."""
        if self._failure:
            raise self._failure
        with self._lock:
            if self.reached <= self._start:
                return None
            pieces = [(Span(span.start, min(span.end, self.reached)), shots) for span, shots in self._open]
            shots = [shot for span, each in pieces if span.seconds > 0 for shot in each.so_far(span)]
            earlier = [shot for notes in self._closed[self._resumed :] for shot in notes.shots]
            own = replace(self._seen(Span(self._start, math.inf)), shots=earlier + shots)
            duration = round(self.reached, 3)
        return understood([*self._closed[: self._resumed], own], self._sport, self._step, duration)

    def latest_score(self) -> Score | None:
        """As the last two readings agree on it. This costs nothing, and tells when the whole is worth another look."""
        with self._lock:
            scores = {sighting.score for sighting in self._board.so_far()[-2:]}
        return scores.pop() if len(scores) == 1 else None

    def finish(self, duration: float) -> Scan | None:
        """Of a file that has stopped growing."""
        self._is_complete.set()
        self._thread.join()
        self._board.finish()
        for span, shots in self._open:
            if span.start < self.reached:
                shots.finish(span)
        self.reached = duration if self.reached > self._start else self.reached
        return self.so_far()

    def abandon(self) -> None:
        self._is_abandoned = True
        self._is_complete.set()
        self._thread.join()

    def forget(self) -> None:
        self._notebook.forget(*map(_piece, range(len(self._closed))))

    def _watch(self) -> None:
        cv2.setNumThreads(1)
        span = Span(self._start - LEAD_IN, math.inf)
        audience = Audience(self._step, self._meter.hear, self._board.look_ahead)
        try:
            source = following(self._info, span.start, self._is_complete)
            with closing(read_samples(self._info, 0, span, audience, source)) as samples:
                for sample in takewhile(lambda _: not self._is_abandoned, samples):
                    with self._lock:
                        self._see(sample)
        except Exception as error:
            self._failure = error

    def _see(self, sample: Sample) -> None:
        picture, luma, after_skip = sample
        if luma is not None:
            self._board.see(picture.time, luma)
        while picture.time >= self._open[-1].span.end - OVERLAP:
            self._open.append(_OpenPiece(_piece(len(self._closed) + len(self._open)), ShotWatcher(self._sport)))
        for piece in self._open:
            piece.shots.see(picture, after_skip)
        while picture.time > self._open[0].span.end + OVERLAP:
            span, shots = self._open.pop(0)
            self._closed.append(replace(self._seen(span), shots=shots.finish(span)))
            self._notebook.write(span, self._closed[-1])
        self.reached = max(picture.time, self._start)

    def _seen(self, span: Span) -> Notes:
        """Without the shots."""
        sightings = [sighting for sighting in self._board.so_far() if span.start <= sighting.time < span.end]
        power = {level: each for level, each in self._meter.power().items() if span.start <= level * STEP < span.end}
        return Notes(sightings, [], power)


def _piece(number: int) -> Span:
    return Span(number * PIECE, (number + 1) * PIECE)
