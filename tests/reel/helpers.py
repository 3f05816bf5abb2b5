"""Tiny recordings whose every frame tells its own time, and games to go with them."""

import math
import subprocess

import av
import numpy as np
from imageio_ffmpeg import get_ffmpeg_exe

from actions.reel.cache import Cache
from actions.reel.clip_encoder import ClipEncoder
from actions.reel.edit_list import bare_footage, edit_list, scene_footage
from actions.reel.look.club import Club
from actions.reel.look.graphics import Look, Title
from actions.reel.plan import Pick, plan_reel
from actions.reel.scenes import Cards, ReelPart, join_scenes
from annotation.model import ClipPart, Event, Game, Recording, Span
from annotation.sports import sport_named
from indexer.hit import Hit

BITS = 12
RATE = 48_000
WITH_CARDS = Club(style="cards")


def run_ffmpeg(*arguments, feed=None):
    command = [get_ffmpeg_exe(), "-v", "error", "-y", *map(str, arguments)]
    return subprocess.run(command, input=feed, capture_output=True, check=True)


def numbered_video(path, seconds, rate=25, sound="sine=440", options=(), first=0):
    """Each frame's number is written across it in binary, as black and white stripes."""
    numbers = np.arange(round(seconds * rate)) + first
    stripes = ((numbers[:, None] >> np.arange(BITS)) & 1).astype(np.uint8) * 255
    pictures = np.broadcast_to(stripes.repeat(16, axis=1)[:, None, :], (len(numbers), 108, 192))
    picture = "-f", "rawvideo", "-pix_fmt", "gray", "-s", "192x108", "-r", rate, "-i", "-"
    sound = ("-f", "lavfi", "-t", seconds, "-i", sound) if sound else ()
    run_ffmpeg(*picture, *sound, "-pix_fmt", "yuv420p", "-g", 30, *options, path, feed=pictures.tobytes())
    return path


def frames(path):
    """Each frame's time and a small grey picture of it."""
    with av.open(str(path)) as file:
        return [(one.time, one.to_ndarray(width=96, height=54, format="gray")) for one in file.decode(video=0)]


def frame_numbers(path):
    """None for a card."""
    stripes = (picture[27, 4::8].astype(int) for _, picture in frames(path))
    return [int((row > 127) @ (1 << np.arange(BITS))) if (abs(row - 127) > 112).all() else None for row in stripes]


def samples(path):
    with av.open(str(path)) as file:
        return np.concatenate([frame.to_ndarray()[0] for frame in file.decode(audio=0)])


def event(name, start=None, end=None, *, parts=(), type="goal", priority=1, **fields):
    clip = None if start is None else Span(start, end)
    parts = tuple(ClipPart(role, Span(*span)) for role, *span in parts)
    moment = clip and (clip.start + clip.end) / 2
    fields = {"period": 1, "minute": "23", "player": "Ana Reed", "team": "Northport", "moment": moment} | fields
    return Event(id=name, type=type, priority=priority, clip=clip, parts=parts, **fields)


def game_of(events, *videos, name="cup-final", seconds=7000):
    """`videos` are paths of files that each last `seconds`. Without any, the recording is only said to exist."""
    recordings = tuple(Recording(str(path), seconds, path.stat().st_size) for path in videos)
    return Game(
        id=name,
        source="page.html",
        sport="soccer",
        rules=sport_named("soccer").rules,
        home="Northport",
        away="Eastvale",
        score=(2, 1),
        recordings=recordings or (Recording("/nowhere.mp4", seconds, 1),),
        events=tuple(events),
    )


def hits_of(*games):
    return [Hit(game, one) for game in games for one in game.events]


def plan_of(*games, title="Goals", **look):
    return plan_reel(Title(title, "Northport v Eastvale"), [Pick.whole(hit) for hit in hits_of(*games)], Look(**look))


def cut_together(game, rendition, library, look=None):
    """The game's clips in one file, at any rendition. With no look, they are bare."""
    cards = Cards.of(look.club) if look else Cards()
    part = ReelPart(tuple(join_scenes(map(Pick.whole, hits_of(game)), rendition, cards)))
    footage = [footage for scene in part.scenes for footage in scene_footage(scene)]
    edit = (
        edit_list(part, Title("Goals"), look)
        if look
        else bare_footage("Goals", footage, is_cropped=rendition.is_cropped)
    )
    cache, target = Cache(library.cache / "clips", math.inf), library.cache / "reel.mp4"
    with cache.lease():
        encoder = ClipEncoder(library, cache, rendition)
        encoder.encode(edit.recipes)
        encoder.write(edit, target)
    return target


def cached_clips(library):
    """Each with its inode, which changes if it is made again."""
    return {path: path.stat().st_ino for path in (library.cache / "clips" / "files").glob("*.mp4")}
