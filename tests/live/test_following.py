import errno
import json
import os
import time

import av
import pytest

from actions.jobs.live import ending, storing
from actions.reel import clip_encoder
from annotation.errors import BadInputError
from annotation.video import following
from indexer.library import Library
from indexer.library import folder as library_folder
from tests.live.helpers import Following, Recorder, excerpt, until
from tests.providers import AWAY_GOAL, DERBY, KICK_OFF, espn_game

NAME = "Eastvale v Westmere 2025-05-10"
UNNAMED_GOAL, NAMED_GOAL = ("clip", "Westmere", None), ("revised", "Westmere", "Zane Ferrow")
EQUALISER = "clip", "Eastvale", "Rafa Ilunde"
FOUL = "3'", "Foul by Teo Valdane (Eastvale)."
AT_NIL_NIL, AT_ONE_NIL = (
    espn_game([KICK_OFF, FOUL], (0, 0), state="in"),
    espn_game([KICK_OFF, FOUL, AWAY_GOAL], (0, 1), state="in"),
)


@pytest.fixture(autouse=True)
def quick_to_end(monkeypatch):
    monkeypatch.setattr(ending.Ending, "QUIET", 0.5)


@pytest.fixture
def recorder(derby, tmp_path):
    return Recorder(derby.video, tmp_path / f"{NAME}.ts")


@pytest.fixture
def feed(providers):
    def tell(answer):
        providers.answers["summary"] = answer
        return f"{providers.url}/summary"

    return tell


@pytest.mark.parametrize("suffix", [".ts", ".mkv"])
def test_a_goal_goes_at_once_gets_its_scorer_later_and_ends_as_add_would_have_it(
    library, derby, feed, tmp_path, matchreel, monkeypatch, suffix
):
    encoded, encode = [], clip_encoder.encode_footage
    monkeypatch.setattr(clip_encoder, "encode_footage", lambda *given: (encoded.append(given[0]), encode(*given)))
    first, _ = derby.passages
    recorder = Recorder(derby.video, tmp_path / f"{NAME}{suffix}")
    with Following(library, feed(AT_NIL_NIL), recorder.path) as live:
        recorder.up_to(first.span.end + 5)
        assert live.next(1) == [UNNAMED_GOAL] and library.game(live.job.game.id).is_live
        sent = live.changes[0]
        assert sent.event.clip.start + 2 < first.moment < sent.event.clip.end < first.span.end - 3
        feed(AT_ONE_NIL)
        assert live.next(2)[1] == NAMED_GOAL and live.changes[1].event.id == sent.event.id
        address = feed(espn_game([KICK_OFF, FOUL, *DERBY[1:]]))
        time.sleep(0.3)  # the feed is now ahead of the recording
        recorder.up_to()
        live.end()
    assert live.story == [UNNAMED_GOAL, NAMED_GOAL, EQUALISER] and not live.error and len(encoded) == 2
    with av.open(sent.video) as clip:
        assert clip.duration / av.time_base == pytest.approx(sent.event.clip.seconds, abs=0.2)

    game = library.game(live.job.game.id)
    options = ["--no-prepare", "--json", "--library", tmp_path / "other"]
    added = Library(tmp_path / "other").game(matchreel("add", address, recorder.path, *options).games[0]["id"])
    assert (game.finished, game.is_live, game.score, library.versions(game.id)) == (True, False, added.score, [])
    assert [(event.type, event.player, event.tags) for event in game.events] == [
        (event.type, event.player, event.tags) for event in added.events
    ]
    for ours, theirs in zip(game.events, added.events, strict=True):
        assert ours.clip == (theirs.clip and pytest.approx(theirs.clip, abs=1.5))


def test_a_restart_tells_nothing_twice_and_scans_nothing_twice(library, derby, recorder, feed, monkeypatch):
    monkeypatch.setattr(following, "PIECE", 20)
    recorder.up_to(derby.passages[0].span.end + 5)
    with Following(library, feed(AT_ONE_NIL), recorder.path) as live:
        assert live.next(1) == [("clip", "Westmere", "Zane Ferrow")]
        with Following(library, feed(AT_ONE_NIL), recorder.path) as twin:
            twin.end()
        assert "already being followed" in str(twin.error)
    seen, see = [], following.LiveScan._see
    monkeypatch.setattr(following.LiveScan, "_see", lambda own, one: (seen.append(one.picture.time), see(own, one)))
    recorder.up_to()
    with Following(library, feed(espn_game([KICK_OFF, FOUL, *DERBY[1:]])), recorder.path) as live:
        live.end()
    assert live.story == [EQUALISER] and min(seen) >= 20 - following.LEAD_IN and len(library.stamps()) == 1


def test_with_the_feed_down_the_scoreboard_gives_the_goal_and_a_leap_of_the_clock_is_not_trusted(
    library, recorder, feed
):
    recorder.up_to()
    with Following(library, feed(500), recorder.path, poll=0.05) as live:
        assert live.next(1) == [UNNAMED_GOAL]
        until(lambda: live.job.game.score == (1, 1))
        assert live.story == [UNNAMED_GOAL] and sum("cannot be read" in each for each in live.told) == 1


def test_with_no_webcast_it_is_looked_up(library, derby, recorder, providers):
    providers.list_games("2025-05-10", AT_ONE_NIL)
    recorder.up_to(derby.passages[0].span.end + 5)
    with Following(library, None, recorder.path) as live:
        until(lambda: any(player == "Zane Ferrow" for *_, player in live.story))
    assert [change for change, *_ in live.story].count("clip") == 1 and len(library.stamps()) == 1


@pytest.mark.slow
def test_a_stream_that_restarts_with_new_timestamps_is_one_recording(library, derby, feed, tmp_path):
    halves = [excerpt(derby.video, each.span, tmp_path / f"{at}.ts") for at, each in enumerate(derby.passages)]
    (video := tmp_path / f"{NAME}.ts").write_bytes(halves[0].read_bytes())
    with Following(library, feed(AT_ONE_NIL), video) as live:
        live.next(1)
        with video.open("ab") as file:
            file.write(halves[1].read_bytes())
        feed(espn_game([KICK_OFF, FOUL, *DERBY[1:]]))
        live.end()
    goal = [event for event in live.job.game.events if event.points][1]
    assert goal.clip.start < derby.passages[1].moment < goal.clip.end


@pytest.mark.slow
def test_a_recorder_that_goes_on_in_another_file_keeps_the_first(library, derby, feed, tmp_path, monkeypatch):
    monkeypatch.setattr(storing, "LEFT_OFF", 0)
    halves = [excerpt(derby.video, each.span, tmp_path / f"{at}.ts") for at, each in enumerate(derby.passages)]
    with Following(library, feed(AT_ONE_NIL), halves[0]) as first:
        first.next(1)
        with Following(library, feed(espn_game([KICK_OFF, FOUL, *DERBY[1:]])), halves[1]) as second:
            second.end()
    game = library.game(second.job.game.id)
    assert [each.path for each in game.recordings] == list(map(str, halves)) and second.story == [EQUALISER]
    assert all(event.clip for event in game.events if event.points)


@pytest.mark.slow
def test_a_full_disk_is_named_and_outlasted(library, derby, recorder, feed, monkeypatch):
    def full(path, _content):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(path))

    recorder.up_to(derby.passages[0].span.end + 5)
    with monkeypatch.context() as patch:
        patch.setattr(library_folder, "write_atomically", full)
        live = Following(library, feed(AT_NIL_NIL), recorder.path)
        until(lambda: any("No space left" in each for each in live.told))
    with live:
        feed(AT_ONE_NIL)
        assert live.next(1) == [("clip", "Westmere", "Zane Ferrow")]


def test_a_file_that_is_written_anew_ends_it_with_the_cause(library, recorder, feed):
    recorder.up_to(20)
    with Following(library, feed(AT_NIL_NIL), recorder.path) as live:
        until(lambda: live.job.game and live.job.game.recordings)
        recorder.path.write_bytes(b"")
        live.end()
    assert isinstance(live.error, BadInputError) and "written anew" in str(live.error)


def test_the_command_records_a_stream_and_never_shows_its_address(matchreel, library, derby, providers, tmp_path):
    providers.answers |= {"stream": excerpt(derby.video, derby.passages[1].span, tmp_path / "a.mkv").read_bytes()}
    (page := tmp_path / "feed.json").write_text(json.dumps(espn_game()))
    run = matchreel("live", page, f"{providers.url}/stream?key=secret", "--json")
    assert [(each["change"], each["event"]["player"]) for each in run.games] == [("clip", "Rafa Ilunde")]
    (game_id,) = library.stamps()
    assert "secret" not in run.err + library.path(game_id).read_text()
    assert library.game(game_id).recordings[0].path.startswith(str(library.folder / "recordings"))


@pytest.mark.parametrize("missing", [0, 1])
def test_a_missing_file_is_refused_at_once(matchreel, tmp_path, missing):
    files = [tmp_path / "feed.json", tmp_path / "game.ts"]
    files[1 - missing].touch()
    run = matchreel("live", *files)
    assert run.status == 1 and files[missing].name in run.err
