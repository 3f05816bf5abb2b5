import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import av
import pytest
from imageio_ffmpeg import get_ffmpeg_exe
from msgspec.structs import replace
from PIL import Image
from playwright.sync_api import sync_playwright

from actions.reel import studio as studio_module
from actions.reel.highlights import choose_highlights
from actions.reel.look.club import Club
from actions.reel.look.graphics import Look, Title
from actions.reel.plan import CARD_BYTES, plan_reel
from actions.reel.rendition import CHAT, CHAT_CAP
from actions.reel.studio import Studio
from annotation.errors import MatchreelError
from indexer.library import Library, StoredGame
from tests.reel.helpers import (
    WITH_CARDS,
    cached_clips,
    cut_together,
    event,
    frame_numbers,
    game_of,
    hits_of,
    numbered_video,
    plan_of,
    run_ffmpeg,
)

AWKWARD_NAME = "Đorđe O'Neil; %{pts}=[a],\\"


@pytest.fixture(scope="module")
def made(recording, tmp_path_factory):
    """A reel of two games, one of them silent and at another rate. Two of its clips overlap."""
    folder = tmp_path_factory.mktemp("made")
    final = game_of([event("a", 1, 2, player=AWKWARD_NAME), event("b", 1.6, 2.4, minute="24")], recording)
    semi = game_of([event("a", 1, 1.4)], numbered_video(folder / "semi.mkv", 2, 50, None, first=1000), name="semi")
    plan = plan_of(final, semi)
    (reel,) = Studio(Library(folder / "library")).render(plan)
    return plan, reel


@pytest.fixture
def game(recording, library):
    game = game_of([event("goal", 1, 1.4)], recording, seconds=20)
    library.put(StoredGame(game=game, scan=None))
    return game


def test_a_reel_starts_with_play_and_shows_each_frame_once(made):
    plan, reel = made
    shown = frame_numbers(reel.path)
    assert shown == [*range(25, 60), *range(1050, 1070, 2)]
    assert reel.seconds == plan.seconds == len(shown) / 25
    assert reel.path.name == "goals-northport-v-eastvale.mp4"


def test_the_other_style_has_a_card_before_each_scene(game, small, library):
    shown = frame_numbers(cut_together(game, small, library, Look(Club(style="cards", closing=("Bye",)))))
    assert shown == [None] * 125 + list(range(25, 35)) + [None] * 75


def test_a_reel_can_be_played_as_it_is_made(game, studio, tmp_path):
    with (tmp_path / "stream.mp4").open("wb") as file:
        studio.stream(plan_of(game), file)
    assert frame_numbers(file.name) == list(range(25, 35)) and b"moof" in Path(file.name).read_bytes()


def test_a_reel_decodes_cleanly_and_streams_at_once(made):
    _, reel = made
    assert run_ffmpeg("-xerror", "-i", reel.path, "-f", "null", "-").stderr == b""
    content = reel.path.read_bytes()
    assert content.index(b"moov") < content.index(b"mdat")
    with av.open(reel.path) as file:
        video, audio = file.streams.video[0], file.streams.audio[0]
        assert (video.codec_context.name, video.format.name, audio.codec_context.name) == ("h264", "yuv420p", "aac")
        assert (video.width, video.height) == (reel.width, reel.height)
        assert audio.duration * audio.time_base == pytest.approx(reel.seconds, abs=0.02)
    assert Image.open(reel.thumbnail).size == (320, 180)


def test_each_event_has_a_chapter_where_the_plan_says(made):
    plan, reel = made
    with av.open(reel.path) as file:
        stored = file.chapters()
    starts = [plan.start_of(pick.hit)[1] for pick in plan.picks]
    assert [float(chapter["start"] * chapter["time_base"]) for chapter in stored] == starts == [0, 0.6, 1.4]
    assert stored[0]["metadata"]["title"] == reel.chapters[0].title == f"23' Goal · {AWKWARD_NAME} (Northport)"


def test_a_reel_plays_to_its_end_in_a_browser(made):
    _, reel = made
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    play = """video => new Promise(done => {
        video.onended = () => done([video.currentTime, video.videoHeight, video.webkitAudioDecodedByteCount > 0]);
        video.onerror = () => done(video.error.message);
        Object.assign(video, {muted: true, playbackRate: 8}).play().catch(error => done(error.message));
    })"""

    def watch():
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=chromium).new_page()
            page.goto(reel.path.as_uri())
            return page.locator("video").evaluate(play)

    with ThreadPoolExecutor() as pool:  # Playwright wants a thread with no event loop of pytest's
        assert pool.submit(watch).result() == [pytest.approx(reel.seconds, abs=0.05), 540, True]


def test_two_who_ask_together_get_one_reel_and_see_progress(game, library):
    shares = []
    with ThreadPoolExecutor() as pool:
        one, other = pool.map(lambda _: Studio(library).render(plan_of(game), shares.append), range(2))
    assert one == other
    assert len(cached_clips(library)) == 2
    assert 0 < min(shares) < max(shares) == 1


def test_a_prepared_reel_encodes_only_its_title(game, library, studio, monkeypatch):
    monkeypatch.setattr(studio_module, "PREPARING_SHARE", 1000)
    studio.prepare()
    prepared = cached_clips(library)
    studio.prepare()
    assert cached_clips(library) == prepared

    studio.render(plan_reel(Title("Best"), choose_highlights(hits_of(game), 300), Look()))
    assert len(cached_clips(library).items() - prepared.items()) == 1


@pytest.mark.slow
def test_preparing_stops_when_its_time_is_up_and_still_gets_on(recording, library, studio, monkeypatch):
    monkeypatch.setattr(studio_module, "PREPARING_SHARE", 1e-9)
    game = game_of([event(str(n), n, n + 0.2, drama=n / 20) for n in range(12)], recording, seconds=20)
    library.put(StoredGame(game=game, scan=None))
    studio.prepare()
    first = cached_clips(library)
    studio.prepare()
    assert 0 < len(first) < len(cached_clips(library)) < 24
    assert [275, 276, 277, 278, 279] in map(frame_numbers, first)


def test_a_clip_that_was_moved_in_time_is_cut_again(recording, small, library):
    for start in (1, 3):
        reel = cut_together(game_of([event("goal", start, start + 1)], recording), small, library)
        assert frame_numbers(reel)[0] == 25 * start


@pytest.mark.parametrize("look", [Look(), Look(WITH_CARDS)], ids=["television", "cards"])
def test_damaged_clips_in_the_cache_are_encoded_again(look, game, small, library):
    expected = frame_numbers(cut_together(game, small, library, look))
    for path in cached_clips(library):
        path.write_bytes(path.read_bytes()[:100])
    assert frame_numbers(cut_together(game, small, library, look)) == expected


def test_an_interrupted_encoder_leaves_no_silent_clip_behind(game, small, library, tmp_path, monkeypatch):
    interrupted = tmp_path / "ffmpeg"
    interrupted.write_text(f'#!/bin/sh\ncase "$*" in *pcm_f32le*) kill -KILL $$;; esac\nexec "{get_ffmpeg_exe()}" "$@"')
    interrupted.chmod(0o755)
    monkeypatch.setenv("IMAGEIO_FFMPEG_EXE", str(interrupted))
    with pytest.raises(MatchreelError, match="stopped"):
        cut_together(game, small, library)
    assert not cached_clips(library)


def test_a_moved_recording_says_how_to_relink_and_then_works(tmp_path, small, library, studio):
    video = numbered_video(tmp_path / "here.mp4", 1)
    game = game_of([event("goal", 0, 1)], video, seconds=1)
    library.put(StoredGame(game=game, scan=None))
    moved = video.rename(tmp_path / "there.mp4")
    for ask in (lambda: studio.render(plan_of(game)), studio.prepare):
        with pytest.raises(MatchreelError, match=r"here.mp4: .*no longer there.*matchreel relink cup-final VIDEO"):
            ask()

    library.put(StoredGame(game=replace(game, recordings=(replace(game.recordings[0], path=str(moved)),)), scan=None))
    assert frame_numbers(cut_together(game, small, library)) == list(range(25))


def test_another_video_under_the_recordings_name_is_refused(tmp_path, library, studio):
    game = game_of([event("goal", 0, 1)], numbered_video(tmp_path / "game.mp4", 1), seconds=1)
    library.put(StoredGame(game=game, scan=None))
    numbered_video(tmp_path / "game.mp4", 2)
    with pytest.raises(MatchreelError, match="has changed"):
        studio.render(plan_of(game))


def test_noise_stays_within_the_size_that_the_plan_counts_on(tmp_path, library):
    noise = "color=gray:s=480x270,noise=alls=60:allf=t"
    run_ffmpeg("-f", "lavfi", "-t", 2, "-i", noise, "-c:v", "mjpeg", "-q:v", 5, tmp_path / "noise.mkv")
    cut_together(game_of([event("goal", 0, 2)], tmp_path / "noise.mkv"), CHAT, library, Look(WITH_CARDS))
    *cards, footage = sorted(path.stat().st_size for path in cached_clips(library))
    assert max(cards) < CARD_BYTES
    assert footage < (2 * (CHAT_CAP.rate + CHAT.sound_rate) + CHAT_CAP.burst) / 8


@pytest.mark.parametrize("setting", ["lots", "-1", "nan"])
def test_a_bad_cache_size_is_named(setting, library, monkeypatch):
    monkeypatch.setenv("MATCHREEL_CACHE_GB", setting)
    with pytest.raises(MatchreelError, match="MATCHREEL_CACHE_GB"):
        Studio(library)
