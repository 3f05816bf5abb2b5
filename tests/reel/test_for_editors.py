import signal
import subprocess
import sys
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import av
import opentimelineio as otio
import psutil
import pytest

from actions.export.files import export
from actions.export.selection import select_game
from actions.reel.look.club import Club
from indexer.library import StoredGame
from tests.live.helpers import until
from tests.reel.helpers import event, frame_numbers, game_of, numbered_video, run_ffmpeg, samples


@pytest.fixture
def exported(library, tmp_path):
    def write(video, name, *events):
        library.put(StoredGame(game=(game := game_of(events, video, seconds=8))))
        return [*export(select_game(game, Club()), [tmp_path / name], library)]

    return write


def slices(path):
    with av.open(str(path)) as file:
        return [bytes(packet)[-12:] for packet in file.demux(video=0) if packet.size]


@pytest.mark.parametrize(
    ("name", "options", "is_copied"),
    [
        ("game.mp4", (), True),
        ("game.mkv", ("-profile:v", "baseline"), True),
        ("game.ts", ("-c:v", "libx264", "-c:a", "ac3"), True),
        ("open.mp4", ("-x264opts", "open-gop=1"), False),
        ("old.mkv", ("-c:v", "mpeg4", "-q:v", 2), False),
    ],
)
def test_a_clip_is_exact_to_the_frame_and_its_middle_is_copied(name, options, is_copied, exported, tmp_path):
    video = numbered_video(tmp_path / name, 8, options=("-sc_threshold", 0, *options))
    long, short = exported(video, "clips", event("goal", 0.92, 5.32), event("shot", 6.2, 6.6))
    assert (frame_numbers(long), frame_numbers(short)) == (list(range(23, 133)), list(range(155, 165)))
    assert run_ffmpeg("-xerror", "-i", long, "-f", "null", "-").stderr == b""
    assert len(samples(long)) / 48_000 == pytest.approx(4.4, abs=0.05) and samples(long)[:2000].std() > 0.01
    assert not is_copied or slices(long)[7:97] == slices(video)[30:120]


@pytest.mark.parametrize(
    ("rate", "timecode", "start"),
    [
        (25, "10:00:00:00", "10:00:02:00"),
        (Fraction(30000, 1001), "01:00:59;00", "01:01:01;02"),
        (Fraction(30000, 1001), "01:00:59:00", "01:01:01:00"),
    ],
)
def test_an_edl_counts_from_the_files_own_timecode(rate, timecode, start, exported, tmp_path):
    video = numbered_video(tmp_path / "cam 1.mov", 8, rate, options=("-timecode", timecode))
    (edl,) = exported(video, "edit.edl", event("goal", 2, 4, player="Eve\n002 AX V C"))
    _, counting, _, line, name, *rest = edl.read_text().splitlines()
    assert line.split()[2:5] == ["AA/V", "C", start] and name.endswith("cam 1.mov")
    assert ("NON" in counting) == (";" not in timecode) and not any(each.startswith("002") for each in rest)


@pytest.mark.parametrize("rate", [25, Fraction(30000, 1001)], ids=float)
def test_final_cut_gets_whole_frames_with_their_sound(rate, exported, tmp_path):
    video = numbered_video(tmp_path / "it's.mov", 8, rate, options=("-timecode", "01:00:00:00"))
    (path,) = exported(video, "edit.fcpxml", event("goal", 2, 4, player="O'Neil <&>"), event("shot", 5, 6))
    root, whole = ElementTree.parse(path).getroot(), round(rate)
    times = [
        [Fraction(clip.get(name)[:-1]) * rate for name in ("offset", "start", "duration")]
        for clip in root.iter("asset-clip")
    ]
    assert times == [[0, 3602 * whole, 2 * whole], [2 * whole, 3605 * whole, whole]]
    assert root.find(".//asset").get("hasAudio") == "1" and root.find(".//format").get("width") == "192"
    clips = otio.adapters.read_from_file(str(path)).find_clips()
    assert [clip.media_reference.target_url for clip in clips] == [video.as_uri()] * 2


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=str)
def test_a_stopped_export_leaves_nothing_behind(stop, recording, library, tmp_path, monkeypatch):
    library.put(StoredGame(game=game_of([event("goal", 0, 19)], recording, seconds=20)))
    (stuck := tmp_path / "ffmpeg").write_text("#!/bin/sh\nexec sleep 600")
    stuck.chmod(0o755)
    (out := tmp_path / "out").mkdir()
    monkeypatch.setenv("IMAGEIO_FFMPEG_EXE", str(stuck))
    monkeypatch.setenv("TMPDIR", str(out))
    command = [Path(sys.executable).with_name("matchreel"), "export", "cup-final", "-o", out / "reel.mp4"]
    process = psutil.Popen([*command, "--library", library.folder], stderr=subprocess.PIPE)
    children = until(process.children)
    process.send_signal(stop)
    assert b"Traceback" not in process.communicate()[1] and process.returncode == 128 + stop
    assert not any(child.is_running() for child in children) and not [*out.iterdir()]
