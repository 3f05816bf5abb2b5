"""Cuts, shape and sound, from sources as awkward as users bring."""

from fractions import Fraction

import av
import numpy as np
import pytest

from annotation.errors import BadInputError
from tests.reel.helpers import (
    RATE,
    cut_together,
    event,
    frame_numbers,
    frames,
    game_of,
    numbered_video,
    run_ffmpeg,
    samples,
)

SOURCES = {
    "film.mp4": (Fraction(24), ()),
    "ntsc.mkv": (Fraction(30000, 1001), ()),
    "fifty.mp4": (Fraction(50), ()),
    "stills.mp4": (Fraction(10, 7), ()),
    "late-start.ts": (Fraction(25), ("-c:v", "libx264", "-output_ts_offset", 5000)),
    "interlaced.ts": (Fraction(25), ("-c:v", "mpeg2video", "-q:v", 2, "-flags", "+ildct+ilme", "-vf", "setfield=tff")),
    "old.avi": (Fraction(25), ("-q:v", 2, "-c:a", "pcm_s16le")),
}
BEEP = "aevalsrc='0.5*sin(2*PI*1000*t)*between(t,{0},{0}+0.2)':s=44100"


def first_sound(path):
    return np.argmax(abs(samples(path)) > 0.03) / RATE


@pytest.mark.parametrize("name", SOURCES)
def test_a_cut_holds_its_own_frames_and_no_others_with_the_sound_in_step(name, tmp_path, small, library):
    rate, options = SOURCES[name]
    video = numbered_video(tmp_path / name, 7, rate, BEEP.format(3.5), options)
    first, after = round(2.5 * rate), round(5.3 * rate)
    start, end = (round(float(frame / rate), 3) for frame in (first, after))

    reel = cut_together(game_of([event("goal", start, end)], video, seconds=7), small, library)

    shown = frame_numbers(reel)
    assert shown == sorted(shown)
    assert first <= shown[0] <= first + rate // 25
    assert after - 1 - rate // 25 <= shown[-1] < after
    assert len(shown) / 25 == pytest.approx(end - start, abs=0.04)
    assert first_sound(reel) == pytest.approx(3.5 - start, abs=0.05)


def test_a_clip_runs_from_one_file_into_the_next(tmp_path, small, library):
    halves = numbered_video(tmp_path / "1.mp4", 2), numbered_video(tmp_path / "2.mkv", 2, sound=None, first=50)
    reel = cut_together(game_of([event("goal", 0, 4)], *halves, seconds=2), small, library)
    assert frame_numbers(reel) == list(range(100))


def test_a_clip_after_a_jump_in_the_timestamps_is_the_right_one(tmp_path, small, library):
    options = "-c:v", "libx264", "-output_ts_offset"
    before = numbered_video(tmp_path / "1.ts", 4, options=(*options, 900))
    after = numbered_video(tmp_path / "2.ts", 8, options=(*options, 20), first=100)
    before.write_bytes(before.read_bytes() + after.read_bytes())
    shown = frame_numbers(cut_together(game_of([event("goal", 8, 9)], before, seconds=12), small, library))
    assert shown[0] == pytest.approx(200, abs=1)
    assert len(set(shown)) == 25


def test_a_clip_past_the_last_picture_holds_it(recording, small, library):
    reel = cut_together(game_of([event("goal", 19.8, 20.2)], recording, seconds=20.2), small, library)
    assert frame_numbers(reel) == [495, 496, 497, 498] + [499] * 6


@pytest.mark.parametrize(
    ("picture", "rotation", "width"),
    [("s=160x120", 0, 72), ("s=192x108", 90, 30), ("s=144x108,setsar=4/3", 0, 96), ("s=191x107", 0, 96)],
)
def test_the_picture_keeps_its_shape(picture, rotation, width, tmp_path, small, library):
    run_ffmpeg("-f", "lavfi", "-t", 1, "-i", f"color=white:{picture}", "-pix_fmt", "yuv444p", tmp_path / "plain.mp4")
    run_ffmpeg("-display_rotation", rotation, "-i", tmp_path / "plain.mp4", "-c", "copy", tmp_path / "phone.mp4")
    reel = cut_together(game_of([event("goal", 0, 1)], tmp_path / "phone.mp4", seconds=1), small, library)
    with av.open(reel) as file:
        assert next(file.decode(video=0)).rotation == 0
    lit = frames(reel)[0][1] > 127
    assert lit[:, 48].all()
    assert lit[27].sum() == pytest.approx(width, abs=1)


def test_interlaced_motion_is_not_combed(tmp_path, small, library):
    moving = "color=s=192x108:r=50,geq=lum='255*lt(mod(X+N*6,48),24)':cb=128:cr=128,interlace=lowpass=0"
    run_ffmpeg("-f", "lavfi", "-t", 1, "-i", moving, "-flags", "+ildct+ilme", tmp_path / "tv.mp4")
    reel = cut_together(game_of([event("goal", 0.2, 0.6)], tmp_path / "tv.mp4", seconds=1), small, library)

    def combing(path):
        with av.open(path) as file:
            return abs(np.diff(next(file.decode(video=0)).to_ndarray(format="gray").astype(int), axis=0)).mean()

    assert combing(reel) < combing(tmp_path / "tv.mp4") / 10


@pytest.mark.parametrize(
    "colour",
    [
        "scale=out_color_matrix=bt601,format=yuv420p,setparams=colorspace=bt470bg",
        "scale=out_color_matrix=bt709,format=yuv420p,setparams=colorspace=unknown",
        "scale=out_color_matrix=bt709:out_range=pc,format=yuv420p",
        "format=gbrp,zscale=tin=bt709:pin=bt709:t=arib-std-b67:p=bt2020:m=bt2020nc:npl=203,format=yuv420p10le",
    ],
    ids=["standard definition", "unlabelled", "full range", "high dynamic range"],
)
def test_grass_stays_the_same_green(colour, tmp_path, small, library):
    run_ffmpeg("-f", "lavfi", "-t", 0.2, "-i", f"color=0x308020:s=1280x720,format=rgb24,{colour}", tmp_path / "in.mp4")
    reel = cut_together(game_of([event("goal", 0, 0.2)], tmp_path / "in.mp4", seconds=0.2), small, library)
    shown = run_ffmpeg("-i", reel, "-frames:v", 1, "-f", "rawvideo", "-pix_fmt", "rgb24", "-").stdout[:3]
    assert list(shown) == pytest.approx([0x30, 0x80, 0x20], abs=6)


def test_quiet_and_loud_games_come_out_alike(tmp_path, small, library):
    levels = []
    for name, sound in {"quiet": "anoisesrc=c=pink:a=0.03", "loud": "anoisesrc=c=pink:a=0.9,aformat=cl=stereo"}.items():
        game = game_of([event("goal", 1, 3)], numbered_video(tmp_path / f"{name}.mp4", 4, sound=sound), name=name)
        levels.append(20 * np.log10(samples(cut_together(game, small, library)).std()))
    assert levels[0] == pytest.approx(levels[1], abs=1)


def test_joins_do_not_click_and_those_inside_a_clip_are_unheard(recording, small, library):
    parts = ("action", 1, 2.12), ("reaction", 2.12, 3.28), ("replay", 3.28, 4)
    events = [event("a", 1, 4, parts=parts), event("b", 7.13, 7.9), event("c", 11.3, 12)]
    tone = samples(cut_together(game_of(events, recording), small, library))

    # A pure tone changes smoothly, so a click is a spike in its second difference.
    assert abs(np.diff(tone, 2)).max() < 0.1 * tone.std()
    loudness = tone[RATE // 4 : RATE * 11 // 4].reshape(-1, 1200).std(axis=1)
    assert loudness.min() > 0.95 * loudness.max()


@pytest.mark.slow
def test_sound_and_picture_are_in_step_after_sixty_clips(tmp_path, small, library):
    flash = "color=s=192x108:r=25,drawbox=c=white:t=fill:enable='between(t,30,30.2)'"
    run_ffmpeg("-f", "lavfi", "-i", flash, "-f", "lavfi", "-i", BEEP.format(30), "-t", 31, tmp_path / "flash.mp4")
    events = [event(str(n), n / 2, n / 2 + 0.12 + n % 3 * 0.04) for n in range(59)] + [event("last", 29.7, 30.5)]

    reel = cut_together(game_of(events, tmp_path / "flash.mp4", seconds=31), small, library)

    flashes = next(time for time, picture in frames(reel) if picture.mean() > 127)
    assert first_sound(reel) == pytest.approx(flashes, abs=0.025)


def test_a_broadcast_that_changes_size_and_channels_midway_stays_in_step(tmp_path, small, library):
    options = "-c:v", "libx264", "-c:a", "ac3", "-ar", RATE
    before = numbered_video(tmp_path / "1.ts", 4, sound="anullsrc", options=(*options, "-ac", 6))
    changed = *options, "-ac", 2, "-s", "384x216", "-output_ts_offset", 4.08
    after = numbered_video(tmp_path / "2.ts", 4, sound=BEEP.format(1), options=changed, first=100)
    before.write_bytes(before.read_bytes() + after.read_bytes())
    reel = cut_together(game_of([event("goal", 2, 6)], before, seconds=8), small, library)
    shown = frame_numbers(reel)
    assert (len(shown), shown[0], shown[-1]) == (100, 50, pytest.approx(149, abs=2))
    assert first_sound(reel) == pytest.approx(shown.index(125) / 25, abs=0.05)


@pytest.mark.parametrize("sound", ["sine=d=1", "anullsrc"], ids=["ends early", "is silence"])
def test_a_clip_is_silent_where_the_sound(sound, tmp_path, small, library):
    video = numbered_video(tmp_path / "game.mp4", 12, sound=sound)
    reel = cut_together(game_of([event("goal", 8, 9)], video, seconds=12), small, library)
    assert frame_numbers(reel) == list(range(200, 225))
    assert not samples(reel).any()


def test_a_ruined_stretch_of_the_recording_is_named(tmp_path, small, library):
    video = numbered_video(tmp_path / "game.mp4", 20, sound=None, options=("-movflags", "faststart"))
    content = video.read_bytes()
    start = (content.index(b"mdat") + len(content)) // 2
    video.write_bytes(content[:start].ljust(len(content), b"\0"))
    with pytest.raises(BadInputError, match=r"game\.mp4: could not cut the clip at 17 s"):
        cut_together(game_of([event("goal", 17, 18)], video, seconds=20), small, library)


def test_sound_that_starts_late_keeps_its_place(tmp_path, small, library):
    video = numbered_video(tmp_path / "game.mkv", 4, sound="sine=d=2", options=("-af", "asetpts=PTS+2/TB"))
    reel = cut_together(game_of([event("goal", 1, 3)], video, seconds=4), small, library)
    assert first_sound(reel) == pytest.approx(1, abs=0.05)


def test_sound_fades_from_one_clip_into_the_next(tmp_path, small, library):
    two_notes = "aevalsrc='0.3*sin(2*PI*t*if(lt(t,3),400,2000))':s=48000"
    video = numbered_video(tmp_path / "game.mp4", 6, sound=two_notes)
    sound = samples(cut_together(game_of([event("a", 1, 2), event("b", 4, 5)], video, seconds=6), small, library))

    def notes_at(seconds):
        spectrum = abs(np.fft.rfft(sound[round(seconds * RATE) - 600 :][:1200]))
        return spectrum[[10, 50]] / abs(np.fft.rfft(sound[RATE // 2 :][:1200]))[10]

    first, second = zip(*map(notes_at, (0.8, 0.93, 1, 1.07, 1.2)), strict=True)
    assert list(first) == sorted(first, reverse=True) and list(second) == sorted(second)
    assert 0.5 < first[2] < 0.85 and 0.5 < second[2] < 0.85 and max(first[-1], second[0]) < 0.02
