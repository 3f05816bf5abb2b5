"""Reels, prepared and not, beside FFmpeg and MoviePy re-encoding the same clips at the same size, with `veryfast`."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import ffmpeg
import numpy as np
from imageio_ffmpeg import get_ffmpeg_exe
from msgspec.structs import replace

from actions.export.files import export
from actions.export.selection import select_game
from actions.reel.highlights import choose_highlights
from actions.reel.look.club import Club
from actions.reel.look.graphics import Look, Title
from actions.reel.plan import ReelPlan, plan_reel
from actions.reel.rendition import CHAT
from actions.reel.studio import Studio
from annotation.model import ClipPart, Event, Game, Recording, Span
from annotation.sports import sport_named
from annotation.video.decoding.probe import probe
from indexer.hit import Hit
from indexer.library import Library, StoredGame
from indexer.query import Shape

ROOT = Path(__file__).parents[1]
UV = ROOT / ".venv" / "uv" / "bin" / "uv"
REAL_FOOTAGE = ROOT.parent / "shared" / "corpus" / "clips" / "soc_ucl_liv_ben.mp4"
REELS = {"1-minute reel": 60, "5-minute reel": 300}
LOOP_SECONDS, RECORDING_SECONDS = 10, 900

MOVIEPY = """
import json, sys, time
from moviepy import VideoFileClip, concatenate_videoclips
job, began = json.loads(sys.argv[1]), time.perf_counter()
source = VideoFileClip(job["source"], target_resolution=job["size"])
reel = concatenate_videoclips([source.subclipped(*span) for span in job["spans"]])
reel.write_videofile("moviepy.mp4", preset="veryfast", audio_codec="aac", threads=job["threads"], logger=None)
print(time.perf_counter() - began)
"""


def measure(work: Path) -> Iterator[tuple[str, float, str]]:
    game = looped_game(looped_recording(work))
    for name, seconds in REELS.items():
        for figure, value, unit in _figures(game, seconds, work / f"reels-{seconds}"):
            yield f"{name}: {figure}", value, unit
    yield from _exporting(game, work)


def _figures(game: Game, seconds: int, work: Path) -> Iterator[tuple[str, float, str]]:
    studio = Studio(library := Library(work / "library"))
    library.put(StoredGame(game=game))
    yield "choosing and planning", 1000 * _timed(lambda: _plan(game, seconds, "First")), "ms"
    first, second = _plan(game, seconds, "First"), _plan(game, seconds, "Second")
    unprepared = _timed(lambda: studio.render(first))
    # A new title needs three seconds of encoding and a new file, as a question does after `prepare`.
    prepared = _timed(lambda: studio.render(second))
    yield "nothing prepared", unprepared, "s"
    yield "prepared", prepared, "s"

    source, spans = game.recordings[0].path, [span for pick in first.picks for span in pick.spans]
    plain = _timed(lambda: _plain_ffmpeg(source, spans, work))
    yield "prepared, against FFmpeg", plain / prepared, "times faster"
    yield "nothing prepared, against FFmpeg", plain / unprepared, "times faster"
    yield "nothing prepared, against MoviePy", _moviepy(source, spans, work) / unprepared, "times faster"
    if seconds == min(REELS.values()):
        yield (
            "vertical, nothing prepared",
            _timed(lambda: studio.render(_plan(game, seconds, "First", "vertical"))),
            "s",
        )


def _exporting(game: Game, work: Path) -> Iterator[tuple[str, float, str]]:
    library, game = Library(work / "exports"), replace(game, events=game.events[:6])
    library.put(StoredGame(game=game))
    ours = _timed(lambda: [*export(select_game(game, Club()), [work / "clips"], library)])
    inputs = [ffmpeg.input(game.recordings[0].path, ss=e.clip.start, t=e.clip.seconds) for e in game.events]
    plain = _timed(lambda: [_run(each.output(str(work / "clip.mp4"), preset="veryfast", crf=17)) for each in inputs])
    yield "Six clips of 28 s at the source's quality", ours, "s"
    yield "Six clips of 28 s: against FFmpeg", plain / ours, "times faster"


def looped_recording(work: Path) -> Path:
    """720p at 4 Mbit/s: a few seconds of real play if the corpus is there, else of a test pattern, looped."""
    real = REAL_FOOTAGE.exists()
    picture = ffmpeg.input(REAL_FOOTAGE, stream_loop=-1) if real else ffmpeg.input("testsrc2", format="lavfi")
    sound = ffmpeg.input("anoisesrc=colour=pink:seed=1", format="lavfi")
    loop, recording = work / "loop.mp4", work / "looped.mp4"
    settings = {"s": "1280x720", "r": 25, "g": 50, "video_bitrate": "4M", "preset": "veryfast"}
    _run(picture.video.output(str(loop), t=LOOP_SECONDS, **settings))
    # Sound in the loop would leave a gap between two pictures at each turn.
    looped = ffmpeg.input(loop, stream_loop=-1).video
    _run(ffmpeg.output(looped, sound, str(recording), t=RECORDING_SECONDS, vcodec="copy", ac=2, aac_coder="fast"))
    return recording


def looped_game(video: Path) -> Game:
    recording = Recording(str(video), probe(video).duration, video.stat().st_size)
    events = tuple(
        _event(number, start) for number, start in enumerate(np.arange(5.3, RECORDING_SECONDS - 40, 43).tolist())
    )
    return Game(
        id="game",
        source="",
        sport="soccer",
        rules=sport_named("soccer").rules,
        home="Northport",
        away="Eastvale",
        recordings=(recording,),
        events=events,
    )


def _event(number: int, start: float) -> Event:
    action, replay = Span(start, start + 18), Span(start + 18, start + 28)
    return Event(
        id=str(number),
        type="shot" if number % 5 else "goal",
        period=1,
        minute=str(number + 1),
        player=f"Player {number}",
        priority=1 + number % 5 // 3,
        moment=start + 14,
        clip=Span(action.start, replay.end),
        parts=(ClipPart("action", action), ClipPart("replay", replay)),
    )


def _plan(game: Game, seconds: int, title: str, shape: Shape = "wide") -> ReelPlan:
    picks = choose_highlights([Hit(game, event) for event in game.events], seconds)
    plan = plan_reel(Title(title, "Northport v Eastvale"), picks, Look(shape=shape))
    assert plan
    return plan


def _plain_ffmpeg(source: str, spans: list[Span], work: Path) -> None:
    clips = [ffmpeg.input(source, ss=span.start, t=span.seconds) for span in spans]
    joined = ffmpeg.concat(*(stream for clip in clips for stream in (clip.video, clip.audio)), v=1, a=1).node
    size = f"{CHAT.width}x{CHAT.height}"
    _run(ffmpeg.output(joined[0], joined[1], str(work / "ffmpeg.mp4"), s=size, preset="veryfast"))


def _moviepy(source: str, spans: list[Span], work: Path) -> float:
    """Its pins conflict with ours, so it runs in an environment of its own, and times itself."""
    job = {"source": source, "spans": spans, "size": (CHAT.width, CHAT.height), "threads": os.cpu_count()}
    command = [str(UV), "run", "--quiet", "--no-project", "--with", "moviepy", "python", "-c", MOVIEPY, json.dumps(job)]
    return float(subprocess.run(command, cwd=work, check=True, capture_output=True).stdout.split()[-1])


def _run(output: ffmpeg.Stream) -> None:
    output.run(get_ffmpeg_exe(), quiet=True, overwrite_output=True)


def _timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began
