import csv
import json
from fractions import Fraction

import av
import opentimelineio as otio
import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from actions.export.chapters import timestamp
from actions.export.files import export
from actions.export.selection import select_answer, select_game
from actions.reel.look.club import Club
from actions.reply import Reply
from annotation.errors import MatchreelError
from bot.cli import app
from indexer.library import StoredGame
from tests.reel.helpers import event, frame_numbers, game_of, numbered_video

EVENTS = (
    event("early", text="Not recorded"),
    event("goal", 0.5, 1.02, player="Zoë <b> --> Reed", text='=HYPERLINK("x")', score=(1, 0)),
    event("foul", 1.2, 1.6, type="foul", priority=3),
    event("shot", 2.5, 3, type="shot", priority=2, minute="45+2", player="../Bo Lund"),
)


@pytest.fixture(scope="module")
def halves(tmp_path_factory):
    folder = tmp_path_factory.mktemp("halves")
    return numbered_video(folder / "first.mp4", 2, 50), numbered_video(folder / "second.mp4", 2, 50, first=100)


@pytest.fixture
def write(halves, library, tmp_path):
    game = game_of(EVENTS, *halves, seconds=2)
    library.put(StoredGame(game=game, scan=None))
    return lambda name, **options: list(export(select_game(game, Club()), [tmp_path / name], library, **options))


def test_the_reel_keeps_the_sources_size_and_every_frame(write):
    (reel,) = write("out/reel.mp4")
    with av.open(reel) as file:
        video = file.streams.video[0]
        assert (video.width, video.height, video.average_rate) == (192, 108, Fraction(50))
    assert [number for number in frame_numbers(reel) if number is not None] == [*range(25, 51), *range(125, 150)]
    assert list(reel.parent.iterdir()) == [reel]


def test_a_folder_gets_a_clip_for_each_event(write, tmp_path):
    goal, shot = write("clips")
    assert shot == tmp_path / "clips" / "02-45-2-shot-bo-lund.mp4"
    assert frame_numbers(goal) == list(range(25, 51))


def test_spreadsheet_cells_stay_text(write):
    (table,) = write("events.csv")
    rows = list(csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines()))
    assert [row["event"] for row in rows] == ["early", "goal", "foul", "shot"]
    assert (rows[1]["text"], rows[1]["player"]) == ('\'=HYPERLINK("x")', "Zoë <b> --> Reed")


def test_times_are_those_of_the_file_that_holds_the_clip(write, halves):
    early, *_, shot = json.loads(write("events.json")[0].read_text())
    assert (early["file"], early["start"]) == (None, None)
    assert (shot["file"], shot["start"], shot["moment"], shot["end"]) == (str(halves[1]), 0.5, 0.75, 1)


def test_each_file_of_the_recording_gets_its_chapters(write):
    first, second = write("game.vtt")
    assert second.name == "game-2-second.vtt"
    assert first.read_text() == (
        "WEBVTT\n\n00:00:00.500 --> 00:00:01.020\n23' Goal · Zoë &lt;b&gt; --&gt; Reed (Northport)\n"
    )


@given(st.floats(0, 50_000))
def test_a_timestamp_reads_back(seconds):
    hours, minutes, rest = map(float, timestamp(seconds).split(":"))
    assert max(minutes, rest) < 60
    assert hours * 3600 + minutes * 60 + rest == pytest.approx(seconds, abs=0.001)


def test_the_timeline_points_into_the_recordings(write, halves):
    picture, sound = otio.adapters.read_from_file(str(write("edit.otio")[0])).tracks
    cuts = [
        (clip.media_reference.target_url, clip.source_range.start_time.value, clip.duration().value) for clip in picture
    ]
    assert cuts == [(halves[0].as_uri(), 25, 26), (halves[1].as_uri(), 25, 25)]
    assert sound.duration() == picture.duration()
    assert picture[0].markers[0].marked_range.start_time.value == 38


def test_a_file_is_replaced_only_on_request_and_a_recording_never(write, halves):
    write("events.csv")
    with pytest.raises(MatchreelError, match="already exists"):
        write("events.csv")
    assert write("events.csv", overwrite=True)
    with pytest.raises(MatchreelError, match="never overwritten"):
        write(halves[0], overwrite=True)


def test_an_unknown_format_is_named(write):
    with pytest.raises(MatchreelError, match=r"reel\.avi: .*\.otio"):
        write("reel.avi")


def test_a_game_without_a_recording_exports_only_tables(library, tmp_path):
    with pytest.raises(MatchreelError, match="none of these events is recorded"):
        list(export(select_game(game_of(EVENTS[:1]), Club()), [tmp_path / "a.csv", tmp_path / "a.mp4"], library))


def test_a_question_with_no_events_passes_on_the_reply():
    with pytest.raises(MatchreelError, match="Which final"):
        select_answer("the final", Reply("clarify", "Which final?"), Club())


@pytest.mark.usefixtures("write")
def test_the_command_exports_a_game_by_its_id(library, tmp_path):
    table = tmp_path / "events.json"
    arguments = ["export", "cup-final", "-o", str(table), "--json", "--library", str(library.folder)]
    assert json.loads(CliRunner().invoke(app, arguments).stdout) == {"path": str(table)}
    assert len(json.loads(table.read_text())) == len(EVENTS)


@pytest.mark.usefixtures("write")
def test_the_command_exports_the_answer_to_a_question(library, tmp_path):
    table = tmp_path / "goals.json"
    CliRunner().invoke(app, ["export", "all goals", "-o", str(table), "--library", str(library.folder)])
    assert [row["event"] for row in json.loads(table.read_text())] == ["early", "goal"]
