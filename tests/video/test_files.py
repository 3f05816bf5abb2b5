"""Files as they come. Each is made from the same footage, and must give the same times."""

from functools import cache

import av
import numpy as np
import pytest

from annotation.model import Span
from annotation.video.decoding import groups
from annotation.video.decoding.probe import probe
from annotation.video.decoding.seeking import seekable
from annotation.video.decoding.stills import still
from tests.video.footage import HEIGHT, RATE, WIDTH, close_up, far, ffmpeg, likeness, save, take

CUTS, BEEP, DURATION = [3.2, 6.6, 9.4], 8, 12
FRAMES = take(far(), 3.2) + take(close_up(0), 3.4) + take(close_up(1), 2.8) + take(far(1), 2.6)
X264 = "-c:v libx264 -preset veryfast -g 50 -sc_threshold 0 -c:a copy"
CONVERSIONS = {
    "plain.mkv": "-c copy",
    "plain.mov": "-c copy",
    "plain.ts": "-c copy",
    "plain.flv": "-c copy",
    "fragmented.mp4": "-c copy -movflags frag_keyframe+empty_moov",
    "without a length.mkv": "-c copy -live 1",
    "late.ts": "-c copy -output_ts_offset 17000",
    "late.mkv": "-c copy -output_ts_offset 17000",
    "wrapping.ts": "-c copy -output_ts_offset 95437",
    "sound first.mp4": "-map 0:a -map 0:v -c copy",
    "surround sound.mkv": "-c:v copy -c:a aac -ac 8",
    "hevc.mp4": "-c:v libx265 -preset ultrafast -x265-params keyint=50:scenecut=0:log-level=none -pix_fmt yuv420p10le",
    "vp9.webm": "-c:v libvpx-vp9 -deadline realtime -cpu-used 8 -g 50",
    "mpeg4.avi": "-c:v mpeg4 -q:v 4 -bf 2 -c:a pcm_s16le",
    "h264.avi": f"{X264} -c:a pcm_u8",
    "interlaced.ts": "-c:v mpeg2video -q:v 4 -bf 2 -flags +ildct+ilme -vf setfield=tff -c:a ac3",
    "windows.wmv": "-q:v 4",
    "studio.mxf": "-q:v 4 -ar 48000",
    "mpeg2.mpg": "-c:v mpeg2video -q:v 4 -bf 2",
    "open groups.ts": f"{X264} -x264-params open-gop=1",
    "anamorphic.mp4": f"{X264} -vf scale=240:180,setsar=4/3",
    "letterboxed.mp4": f"{X264} -vf pad=320:240:0:30",
    "60 a second.mp4": f"{X264} -r 60",
    "variable rate.mkv": f"{X264} -vf select='lt(t,5)+not(mod(n,5))+gt(t,11)' -fps_mode vfr",
    "one keyframe.mp4": f"{X264} -g 750",
    "all keyframes.mov": "-c:v mjpeg -q:v 5 -c:a copy",
}


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    master = save(FRAMES, folder / "master.mp4", BEEP)

    @cache
    def make(name):
        if name in CONVERSIONS:
            ffmpeg("-i", master, *CONVERSIONS[name].split(), folder / name)
        elif name in REMAKES:
            REMAKES[name](master, folder / name)
        return folder / name

    return make


def rotated(master, path):
    ffmpeg("-i", master, "-vf", "transpose=clock", *X264.split(), sideways := path.with_name("sideways.mp4"))
    ffmpeg("-display_rotation", 90, "-i", sideways, "-c", "copy", path)


def with_data_first(master, path):
    with av.open(master) as source, av.open(path, "w") as out:
        data = av.Packet(b"cue")
        data.stream, data.pts = out.add_data_stream("bin_data"), 0
        copies = [out.add_stream_from_template(stream) for stream in source.streams]
        out.mux(data)
        for packet in source.demux():
            if packet.size:
                packet.stream = copies[packet.stream_index]
                out.mux(packet)


def spliced(*offsets):
    """As at advert breaks, where the timestamps and the number of channels change."""

    def splice(master, path):
        parts = (
            f"-ss {4 * n} -t 4 {X264} -c:a ac3 -ac {(2, 6, 1)[n]} -output_ts_offset {at} -f mpegts -"
            for n, at in enumerate(offsets)
        )
        path.write_bytes(b"".join(ffmpeg("-i", master, *part.split()) for part in parts))

    return splice


REMAKES = {
    "rotated.mp4": rotated,
    "data first.ts": with_data_first,
    "jumping.ts": spliced(17000, 30000, 5),
    "restarting.ts": spliced(0, 0, 0),
}
COMMON = ["master.mp4", "plain.mkv", "hevc.mp4", "interlaced.ts", "rotated.mp4", "jumping.ts"]
FILES = [
    pytest.param(name, marks=() if name in COMMON else pytest.mark.slow)
    for name in ("master.mp4", *CONVERSIONS, *REMAKES)
]
every_file = pytest.mark.parametrize("name", FILES)


def cuts(scan):
    return [shot.start for shot in scan.shots[1:]]


@every_file
def test_times_do_not_depend_on_how_the_file_was_saved(made, scan, name):
    result = scan(made(name))
    assert result.duration == pytest.approx(DURATION, abs=0.13)
    assert cuts(result) == pytest.approx(CUTS, abs=0.17)
    assert [shot.view == "far" for shot in result.shots] == [True, False, False, True]
    assert np.argmax(result.loudness.levels) * result.loudness.step == BEEP


@every_file
def test_ffmpeg_is_pointed_at_the_right_picture(made, name):
    for time in (0, CUTS[1] + 0.1, CUTS[2] - 0.25):
        with seekable(made(name), Span(time, time + 1)) as source:
            first = f"-map 0:{source.video_stream} -frames:v 1 -vf crop=iw:{HEIGHT},scale={WIDTH}:{HEIGHT}"
            raw = ffmpeg("-ss", source.start, "-i", source.path, *f"{first} -pix_fmt rgb24 -f rawvideo -".split())
        assert likeness(np.frombuffer(raw, np.uint8).reshape(HEIGHT, WIDTH, 3), FRAMES[round(time * RATE)]) > 0.9


@pytest.mark.parametrize("name", [file for file in FILES if "letterboxed.mp4" not in file.values])
def test_a_still_is_upright_and_of_its_time(made, name):
    for time in (0, CUTS[0] - 0.15, CUTS[1] + 0.15, DURATION):
        picture = still(made(name), time, height=90)
        assert picture.size == (160, 90)
        assert likeness(picture, FRAMES[min(round(time * RATE), len(FRAMES) - 1)]) > 0.85


def test_probe_tells_how_the_picture_is_shown(made):
    assert (probe(made("rotated.mp4")).rotation, probe(made("master.mp4")).rotation) == (90, 0)
    assert (probe(made("interlaced.ts")).interlaced, probe(made("plain.ts")).interlaced) == (True, False)
    assert probe(made("60 a second.mp4")).rate == 60


def test_one_frame_a_second_without_sound(made, scan, tmp_path):
    ffmpeg("-i", made("master.mp4"), "-an", "-vf", "fps=1:round=up", path := tmp_path / "slow.mp4")
    result = scan(path)
    assert cuts(result) == pytest.approx(CUTS, abs=1)
    assert result.loudness is None


def test_4k(made, scan, tmp_path):
    options = ["-t", 4, "-vf", "fps=2,scale=3840:2160:flags=neighbor", "-preset", "ultrafast"]
    ffmpeg("-i", made("master.mp4"), *options, path := tmp_path / "large.mp4")
    assert cuts(scan(path)) == pytest.approx(CUTS[:1], abs=0.5)


def test_several_files_are_one_timeline(made, scan):
    result = scan(made("late.ts"), made("rotated.mp4"))
    assert result.duration == pytest.approx(2 * DURATION, abs=0.05)
    assert cuts(result) == pytest.approx(CUTS + [DURATION + cut for cut in CUTS], abs=0.17)
    assert sorted(np.argsort(result.loudness.levels)[-2:]) == [BEEP, DURATION + BEEP]


def test_packets_are_handed_on_without_waiting_for_a_keyframe(made, scan, monkeypatch):
    monkeypatch.setattr(groups, "LARGEST_GROUP", 3000)
    assert cuts(scan(made("one keyframe.mp4"))) == pytest.approx(CUTS, abs=0.17)


def byte_at(path, time):
    with av.open(path) as file:
        video = file.streams.video[0]
        return next(p.pos for p in file.demux(video) if p.pos and (p.pts - video.start_time) * p.time_base >= time)


@pytest.mark.parametrize("name", ["master.mp4", "plain.ts", "plain.mkv"])
def test_a_damaged_stretch_does_not_move_what_follows(made, scan, tmp_path, name):
    data, start, end = bytearray(made(name).read_bytes()), byte_at(made(name), 3.9), byte_at(made(name), 5)
    data[start:end] = np.random.default_rng(0).bytes(end - start)
    (path := tmp_path / name).write_bytes(data)
    result = scan(path)
    assert result.duration == pytest.approx(DURATION, abs=0.1)
    assert cuts(result)[-1] == pytest.approx(CUTS[-1], abs=0.17)


@pytest.mark.parametrize("name", ["index first.mp4", "plain.ts", "plain.mkv"])
def test_a_cut_off_file_lasts_as_long_as_its_pictures(made, scan, tmp_path, name):
    ffmpeg("-i", made("master.mp4"), "-c", "copy", "-movflags", "faststart", path := tmp_path / name)
    path.write_bytes(path.read_bytes()[: byte_at(path, 7.5) + 20])
    result = scan(path)
    assert result.duration == pytest.approx(7.5, abs=0.3)
    assert cuts(result) == pytest.approx(CUTS[:2], abs=0.17)


def test_a_capture_begun_between_keyframes_starts_at_its_first_picture(made, scan, tmp_path):
    (path := tmp_path / "joined.ts").write_bytes(made("plain.ts").read_bytes()[byte_at(made("plain.ts"), 1) :])
    assert cuts(scan(path)) == pytest.approx([cut - 2 for cut in CUTS], abs=0.17)


def test_a_file_trimmed_by_an_edit_list_starts_where_players_start_it(made, scan, tmp_path):
    ffmpeg("-ss", 1, "-i", made("master.mp4"), "-c", "copy", path := tmp_path / "trimmed.mp4")
    assert cuts(scan(path)) == pytest.approx([cut - 1 for cut in CUTS], abs=0.17)


def test_progress_rises_to_the_end(made, scan):
    shares = []
    scan(made("master.mp4"), progress=shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
