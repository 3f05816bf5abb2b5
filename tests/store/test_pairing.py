from pathlib import Path

import pytest

from actions.jobs.pairing import pair_up
from tests.store.helpers import webcast


def paired(folder, *names):
    for name in names:
        webcast(folder / name)
    found = pair_up(folder, folder / "library")
    jobs = {
        str(Path(job.webcast).relative_to(folder)): [str(video.relative_to(folder)) for video in job.videos]
        for job in found.games
        if job.webcast
    }
    return jobs, [problem.source.name for problem in found.problems]


@pytest.mark.parametrize(
    ("page", "videos"),
    [
        ("final.txt", ["final.mp4"]),
        ("Köln v Mainz.txt", ["koln_v_mainz.MKV"]),
        ("pages/final.txt", ["videos/final.ts"]),
        ("final.txt", ["final-1.mp4", "final-2.mp4", "final-10.mp4"]),
        ("final.txt", ["final.part1.mp4", "final.part2.mp4"]),
        ("final.txt", ["final (1st half).mp4", "final (2nd half).mp4"]),
        ("final.txt", ["final first half.mp4", "final second half.mp4"]),
        ("game 7.txt", ["game 7 Q1.mov", "game 7 Q2.mov"]),
        ("2031.05.04.txt", ["2031.05.04.mp4"]),
        ("game7/playbyplay.json", ["game7/recording.mp4"]),
        ("game7/playbyplay.json", ["game7/1.mp4", "game7/2.mp4"]),
        ("game7/playbyplay.json", ["game7.mp4"]),
    ],
)
def test_a_video_pairs_with_the_webcast_of_its_name(tmp_path, page, videos):
    assert paired(tmp_path, page, *videos) == ({page.removesuffix("/playbyplay.json"): videos}, [])


def test_a_number_that_belongs_to_another_webcasts_name_is_no_part(tmp_path):
    jobs, _ = paired(tmp_path, "derby.txt", "derby-2.txt", "derby.mp4", "derby-2.mp4")
    assert jobs == {"derby.txt": ["derby.mp4"], "derby-2.txt": ["derby-2.mp4"]}


def test_the_nearest_webcast_of_a_name_gets_the_video(tmp_path):
    jobs, _ = paired(tmp_path, "2030/final.txt", "2031/pages/final.txt", "2031/videos/final.mp4")
    assert jobs == {"2030/final.txt": [], "2031/pages/final.txt": ["2031/videos/final.mp4"]}


@pytest.mark.parametrize(
    "names",
    [
        ["final.txt", "final.mkv", "final.mp4"],
        ["final.txt", "final (1).mp4", "final.mp4"],
        ["a/final.txt", "b/final.txt", "final.mp4"],
    ],
)
def test_a_doubtful_video_is_named_and_left_out(tmp_path, names):
    jobs, problems = paired(tmp_path, *names)
    assert not any(jobs.values())
    assert problems == [next(name for name in names if not name.endswith(".txt"))]


def test_what_is_no_game_is_passed_over(tmp_path):
    (tmp_path / "loop").symlink_to(tmp_path)
    others = "._final.txt", ".git/notes.txt", "final_files/advert.html", "library/games/a.json", "library/library.json"
    assert paired(tmp_path, "final.html", *others) == ({"final.html": []}, [])


@pytest.mark.parametrize(
    "recordings",
    [
        [["finale.mp4"], ["final highlights.mp4"]],
        [["Alder v Birch 1st half 720p.mkv", "Alder v Birch 2nd half 720p.mkv"]],
        [["derby Q1.mov", "derby Q2.mov"], ["cup-1.ts", "cup-2.ts"]],
        [["GOPR0012.MP4", "GP010012.MP4"], ["GX010013.MP4", "GX020013.MP4"]],
        [["game 1.mp4"], ["game 2.mp4"], ["clip 2031-05-3.mp4"], ["clip 2031-05-4.mp4"]],
        [["IMG_0001.MOV"], ["IMG_0002.MOV"], ["a/half 1.mp4"], ["b/half 2.mp4"]],
    ],
)
def test_videos_with_no_webcast_of_their_name_come_alone_and_parts_together(tmp_path, recordings):
    for name in ("final.txt", *(name for names in recordings for name in names)):
        webcast(tmp_path / name)
    alone = [job.videos for job in pair_up(tmp_path, tmp_path / "library").games if not job.webcast]
    assert sorted(alone) == sorted(tuple(tmp_path / name for name in names) for names in recordings)


def test_an_empty_folder_is_bad_input(tmp_path, matchreel):
    refused = matchreel("add", tmp_path)
    assert refused.status == 1 and "holds no webcast and no video" in refused.err
