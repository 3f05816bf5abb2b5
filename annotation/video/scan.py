"""Scanning a recording: its pieces are watched side by side, and their notes are understood together."""

import gc
import os
from collections.abc import Sequence
from concurrent.futures import FIRST_EXCEPTION, CancelledError, ThreadPoolExecutor, wait
from itertools import groupby
from pathlib import Path
from threading import Event
from typing import NamedTuple

import cv2

from annotation.errors import BadInputError
from annotation.model import Scan, Span
from annotation.progress import Progress
from annotation.sports import Sport
from annotation.video.decoding.probe import MOST_HOURS, probe
from annotation.video.loudness import loudness_curve
from annotation.video.ordering import playing_order
from annotation.video.pieces import Notes, Piece, pieces_of, watch
from annotation.video.resuming import notebook_of
from annotation.video.scoreboard import fit_scoreboard, sampling_step
from annotation.video.shots.fit import fit_shots

MOST_THREADS = 4  # more would wait for the interpreter's lock
REPORT_EVERY = 0.1  # seconds


class OrderedScan(NamedTuple):
    scan: Scan
    order: list[int]  # of the files in its timeline


def scan_recording(paths: Sequence[Path], sport: Sport, progress: Progress | None = None) -> OrderedScan:
    """The files are one timeline, in the order given unless their scoreboards show another.

    A scan that was interrupted goes on where it stopped.
    """
    files = [probe(path) for path in paths]
    duration = round(sum(file.duration for file in files), 3)
    if duration > MOST_HOURS * 3600:
        raise BadInputError(paths[-1], f"makes the recording longer than {MOST_HOURS} hours")
    cv2.setNumThreads(1)  # the pictures are too small to share out, and the scan has threads of its own
    pieces, step = list(pieces_of(files)), sampling_step(duration)
    notes = _watch_all(pieces, sport, step, progress or (lambda _: None))
    order, notes = _in_playing_order(pieces, notes, sport)
    scan = understood(notes, sport, step, duration)
    for piece in pieces:
        notebook_of(piece.file.path, sport).forget(piece.span)
    return OrderedScan(scan, order)


def understood(notes: Sequence[Notes], sport: Sport, step: float, duration: float) -> Scan:
    board = fit_scoreboard([sighting for each in notes for sighting in each.sightings], sport)
    # The scoreboard came and went somewhere between two looks at it.
    on_screen = [Span(span.start - step / 2, span.end + step / 2) for span in board.on_screen]
    shots = fit_shots([shot for each in notes for shot in each.shots], on_screen, board.clock, sport)
    loudness = loudness_curve({level: power for each in notes for level, power in each.power.items()}, duration)
    return Scan(sport.name, duration, board.clock, shots, board.scores, loudness, board.teams)


def _in_playing_order(pieces: Sequence[Piece], notes: list[Notes], sport: Sport) -> tuple[list[int], list[Notes]]:
    files = [list(run) for _, run in groupby(zip(pieces, notes, strict=True), key=lambda pair: pair[0].file_start)]
    if len(files) == 1:
        return [0], notes
    boards = [fit_scoreboard([sighting for _, each in file for sighting in each.sightings], sport) for file in files]
    order, start, moved = playing_order(boards, sport.rules), 0.0, []
    for file in (files[at] for at in order):
        moved += [each.later_by(start - piece.file_start) for piece, each in file]
        start += file[0][0].file.duration
    return order, moved


def _watch_all(pieces: Sequence[Piece], sport: Sport, step: float, progress: Progress) -> list[Notes]:
    """FFmpeg, OpenCV and ONNX all release the interpreter's lock, so threads are enough."""
    watched, stopping = [0.0] * len(pieces), Event()

    def notes_of(number: int, piece: Piece) -> Notes:
        def reached(time: float) -> None:
            if stopping.is_set():
                raise CancelledError
            watched[number] = min(max(time - piece.span.start, 0), piece.span.seconds)

        notebook = notebook_of(piece.file.path, sport)
        if not (notes := notebook.read(piece.span)):
            notebook.write(piece.span, notes := watch(piece, sport, step, reached))
            gc.collect()  # PyAV's streams are in cycles, and hold their decoders' frames until then
        watched[number] = piece.span.seconds
        return notes

    progress(0)
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS))
    try:
        futures = [pool.submit(notes_of, *numbered) for numbered in enumerate(pieces)]
        while True:
            done, running = wait(futures, REPORT_EVERY, FIRST_EXCEPTION)
            progress(sum(watched) / sum(piece.span.seconds for piece in pieces))
            if not running or any(future.exception() for future in done):
                return [future.result() for future in futures if future in done]
    finally:
        stopping.set()
        pool.shutdown(cancel_futures=True)
