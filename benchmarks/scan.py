"""`matchreel scan` beside plain decoding and PySceneDetect, on a minute of drawn or real play, repeated."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import av
import cv2

from benchmarks.totals import CORPUS
from tests.video.footage import RATE, close_up, far, ffmpeg, save, take, wipe

MATCHREEL = Path(sys.executable).with_name("matchreel")
UV = Path(__file__).parents[1] / ".venv" / "uv" / "bin" / "uv"
# Name: lines, megabits a second, seconds between keyframes, container, minutes.
RECORDINGS = {
    "720p MP4, 1 minute": (720, 3, 2, "mp4", 1),
    "720p MP4, 2 minutes": (720, 3, 2, "mp4", 2),
    "720p MP4, 30 minutes": (720, 3, 2, "mp4", 30),
    "720p MPEG-TS, 30 minutes": (720, 3, 2, "ts", 30),
    "720p MP4, keyframes 5 s apart, 15 minutes": (720, 3, 5, "mp4", 15),
    "1080p MP4, 15 minutes": (1080, 6, 2, "mp4", 15),
}
# Name: how to encode the joined clips, and how many times to play them.
REAL_RECORDINGS = {
    "Real 720p, 1 minute": ("-g 50 -sc_threshold 0", 1),
    "Real 720p, 16 minutes": ("-g 50 -sc_threshold 0", 15),
    "Real 720p, keyframes 5 s apart, 16 minutes": ("-g 125 -sc_threshold 0", 15),
    "Real 720p, keyframes at cuts and up to 10 s apart, 16 minutes": ("-g 250", 15),
}
# A child's peak memory starts from its parent's, so the parent must be small.
MEASURED = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
SCENEDETECT = """
import sys, time
from scenedetect import AdaptiveDetector, detect
began = time.perf_counter()
detect(sys.argv[1], AdaptiveDetector())
print(time.perf_counter() - began)
"""


def drawn_minute(path: Path) -> Path:
    """Five shots and a replay a minute, which is about the pace of a soccer broadcast."""
    live = take(far(), 25.3) + take(close_up(0), 4.2)
    replay = take(close_up(1), 6.6)
    frames = live + replay + take(far(1), 20.5) + take(close_up(2), 3.4)
    for number in (*range(len(live)), *range(len(live) + len(replay), len(frames))):
        frames[number] = cv2.rectangle(frames[number].copy(), (10, 8), (135, 21), (20, 20, 20), -1)
        text = f"12:{number // RATE:02}  RED 1-0 SKY"
        cv2.putText(frames[number], text, (13, 18), cv2.FONT_HERSHEY_SIMPLEX, 0.35, (255, 255, 255), 1, cv2.LINE_AA)
    for number in (len(live), len(live) + len(replay)):
        wipe(frames, number / RATE)
    return save(frames, path, beep_at=1)


def broadcast_loop(drawn: Path, lines: int, megabits: int, keyframe_gap: int) -> Path:
    """Grain gives the encoder something to spend a broadcast's bits on."""
    loop = drawn.with_name(f"loop-{lines}-{keyframe_gap}.mp4")
    if not loop.exists():
        picture = f"-vf scale=iw*2:-2,noise=c0s=8:c0f=t,scale=-2:{lines} -preset superfast -b:v {megabits}M"
        ffmpeg("-i", drawn, *f"{picture} -g {keyframe_gap * RATE} -sc_threshold 0 -c:a copy".split(), loop)
    return loop


def real_loop(work: Path, keyframes: str) -> Path:
    """Six clips of one soccer game, cut as its highlights would be: 13 shots and five edits a minute."""
    loop, clips = work / f"real{keyframes}.mp4", sorted(CORPUS.glob("clips/soc_ars_tot_*.mp4"))
    if not loop.exists():
        inputs = (argument for clip in clips for argument in ("-i", clip))
        ffmpeg(*inputs, *f"-filter_complex concat={len(clips)} -preset veryfast -b:v 3M {keyframes}".split(), loop)
    return loop


def seconds_to_decode(path: Path) -> float:
    began = time.perf_counter()
    with av.open(path) as file:
        file.streams.video[0].thread_type = "AUTO"
        for _ in file.decode(video=0):
            pass
    return time.perf_counter() - began


def seconds_for_scenedetect(path: Path) -> float:
    command = [
        UV,
        "run",
        "--quiet",
        "--no-project",
        "--with",
        "scenedetect",
        "python",
        "-c",
        SCENEDETECT,
        path,
    ]
    return float(subprocess.run(command, check=True, capture_output=True, cwd=path.parent).stdout)


def seconds_and_megabytes_to_scan(path: Path) -> tuple[float, float]:
    command = [sys.executable, "-c", MEASURED, MATCHREEL, "scan", path, "--sport", "soccer", "--json"]
    seconds, peak = map(float, subprocess.run(command, check=True, capture_output=True).stdout.split())
    return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


def loops(work: Path) -> Iterator[tuple[str, Path, str, int]]:
    drawn = drawn_minute(work / "drawn.mp4")
    for name, (lines, megabits, keyframe_gap, container, minutes) in RECORDINGS.items():
        yield name, broadcast_loop(drawn, lines, megabits, keyframe_gap), container, minutes
    for name, (keyframes, times) in REAL_RECORDINGS.items() if CORPUS.is_dir() else ():
        yield name, real_loop(work, keyframes), "mp4", times


def measure(work: Path) -> Iterator[tuple[str, float, str]]:
    peers: dict[Path, tuple[float, float]] = {}
    for name, loop, container, times in loops(work):
        ffmpeg("-stream_loop", times - 1, "-i", loop, "-c", "copy", recording := work / f"recording.{container}")
        seconds, megabytes = seconds_and_megabytes_to_scan(recording)
        if loop not in peers:
            peers[loop] = seconds_to_decode(loop), seconds_for_scenedetect(loop)
        for peer, its_seconds in zip(("plain decoding", "PySceneDetect"), peers[loop], strict=True):
            yield f"{name}: against {peer}", times * its_seconds / seconds, "times as fast"
        yield f"{name}: peak memory", megabytes, "MB"
