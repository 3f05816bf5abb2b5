"""Drawn footage with known cuts, and FFmpeg to save it in awkward ways."""

import subprocess
from functools import cache

import cv2
import numpy as np
from imageio_ffmpeg import get_ffmpeg_exe

WIDTH, HEIGHT, RATE = 320, 180, 25
PAN = 8  # pixels a second
GRASS = (50, 140, 60)  # blue, green, red
SHIRTS = [(30, 30, 200), (200, 90, 20), (30, 200, 230), (235, 235, 235)]


def ffmpeg(*arguments, feed=None):
    command = [get_ffmpeg_exe(), "-v", "error", "-y", *map(str, arguments)]
    return subprocess.run(command, input=feed, check=True, capture_output=True).stdout


def mottled(seed, colour, grain, strength):
    noise = np.random.default_rng(seed).normal(0, strength, (HEIGHT // grain, 2 * WIDTH // grain, 1)) + colour
    return cv2.resize(np.clip(noise, 0, 255).astype(np.uint8), (2 * WIDTH, HEIGHT))


@cache
def far(seed=0, grass=GRASS):
    scene = mottled(seed, grass, 6, 3)
    scene[:40] = mottled(seed, (70, 70, 80), 2, 40)[:40]
    for number, (x, y) in enumerate(np.random.default_rng(seed).integers((0, 50), (2 * WIDTH, 170), (30, 2))):
        scene[y : y + 7, x : x + 3] = SHIRTS[number % 2 * 3]
    return scene


@cache
def close_up(shirt):
    scene = mottled(shirt, np.array(SHIRTS[shirt - 1]) // 3 + 20, 20, 25)
    scene[150:] = GRASS
    for x in range(110 + 30 * shirt, 2 * WIDTH, 260):
        cv2.ellipse(scene, (x, 170), (75, 100), 0, 0, 360, SHIRTS[shirt], -1)
        cv2.circle(scene, (x, 45), 32, (110, 140, 200), -1)
    return scene


def take(scene, seconds):
    """The camera pans to and fro."""
    lefts = (abs((PAN * number // RATE + WIDTH) % (2 * WIDTH) - WIDTH) for number in range(round(seconds * RATE)))
    return [scene[:, left : left + WIDTH] for left in lefts]


def dissolve(frames, time, seconds):
    middle, half = round(time * RATE), round(seconds * RATE / 2)
    before, after = frames[middle - 1], frames[middle]
    for number in range(middle - half, middle + half):
        share = (number - middle + half) / (2 * half)
        old, new = (frames[number], after) if number < middle else (before, frames[number])
        frames[number] = cv2.addWeighted(old, 1 - share, new, share, 0)


def wipe(frames, time, half=10):
    middle = round(time * RATE)
    for number in range(middle - half, middle + half):
        radius = round(200 * (1 - abs(number - middle) / half))
        frames[number] = cv2.circle(frames[number].copy(), (WIDTH // 2, HEIGHT // 2), radius, (150, 20, 130), -1)
        cv2.circle(frames[number], (WIDTH // 2, HEIGHT // 2), radius // 4, (200, 220, 250), -1)


def flash(frames, time, length):
    for number in range(round(time * RATE), round(time * RATE) + length):
        frames[number] = cv2.convertScaleAbs(frames[number], alpha=1.5, beta=70)


def save(frames, path, beep_at=None):
    """With keyframes every two seconds, wherever the cuts are."""
    beep = f"aevalsrc='0.5*sin(2764*t)*lt(abs(t-{beep_at}),0.4)':d={len(frames) / RATE}:s=32000"
    ffmpeg(
        *f"-f rawvideo -pix_fmt bgr24 -s {frames[0].shape[1]}x{frames[0].shape[0]} -r {RATE} -i -".split(),
        *(["-f", "lavfi", "-i", beep] if beep_at else []),
        *f"-pix_fmt yuv420p -preset veryfast -g {2 * RATE} -sc_threshold 0".split(),
        path,
        feed=np.array(frames).tobytes(),
    )
    return path


def likeness(image, frame):
    """Of an RGB image and a drawn frame: above 0.9 if they show the same shot the same way up."""
    coarse = (
        cv2.resize(each, (64, 36), interpolation=cv2.INTER_AREA) for each in (np.asarray(image)[..., ::-1], frame)
    )
    return np.corrcoef(*(each.ravel() for each in coarse))[0, 1]
