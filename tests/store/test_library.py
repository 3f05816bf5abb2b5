import json
import shutil
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from annotation.errors import MatchreelError
from annotation.model import Event, Span
from indexer.library import Correction, DamagedGameError, Library, NewerFormatError, Register, UnknownGameError
from tests.store.helpers import contents, stored_game

SECONDS = st.floats(0, 9000)
EVENTS = st.builds(
    Event,
    id=st.text(),
    type=st.just("goal"),
    period=st.integers(1, 5),
    tags=st.lists(st.text(), max_size=2).map(tuple),
    text=st.text(),
    clock=st.none() | SECONDS,
    points=st.integers(0, 3),
    priority=st.integers(1, 3),
    score=st.none() | st.just((0, 0)),
    clip=st.none() | st.builds(Span, SECONDS, SECONDS),
)


@pytest.fixture
def library(library):
    library.put(stored_game())
    return library


@given(st.lists(EVENTS, max_size=4).map(tuple))
def test_a_game_comes_back_as_it_went_in(tmp_path_factory, events):
    library, stored = Library(tmp_path_factory.mktemp("library")), stored_game(events=events)
    library.put(stored)
    assert replace(library.stored("cup-final"), written_in="") == stored


def test_defaults_are_left_out_of_the_file(library):
    saved = json.loads(library.path("cup-final").read_bytes())
    assert saved["format"] == 3
    assert saved["game"]["events"][1].keys() == {"id", "type", "period", "minute", "text"}


def test_reading_a_game_passes_over_its_scan(library):
    path = library.path("cup-final")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"scan": "not a scan"}))
    assert library.game("cup-final").home == "Northport"


def test_looking_at_a_library_creates_nothing(tmp_path):
    library = Library(tmp_path / "none")
    Register(library).save()
    assert library.stamps() == {} and library.version() == ""
    assert not library.folder.exists()


def test_stamps_and_version_tell_quick_writes_of_one_size_apart(library):
    seen = []
    for start in range(10, 30):
        library.correct("cup-final", "goal-1", Correction(clip=Span(start, 80)))
        seen.append((library.stamps()["cup-final"], library.version()))
    assert all(len(set(values)) == len(seen) for values in zip(*seen, strict=True))


def test_corrections_show_in_the_game_and_can_be_undone(library):
    library.correct("cup-final", "goal-1", Correction(clip=Span(100, 110)))
    library.correct("cup-final", "foul-1", Correction(hidden=True))
    (goal,) = library.game("cup-final").events
    assert (goal.clip, goal.moment, [part.span for part in goal.parts]) == ((100, 110), 105, [(100, 110)])

    for event_id in ("goal-1", "foul-1"):
        library.correct("cup-final", event_id, Correction())
    assert library.game("cup-final") == stored_game().game


@pytest.mark.parametrize("clip", [Span(-1, 5), Span(9, 9), Span(190, 201), Span(float("nan"), 5)])
def test_a_corrected_clip_must_lie_in_the_recording(library, clip):
    with pytest.raises(MatchreelError, match="within the recording"):
        library.correct("cup-final", "goal-1", Correction(clip=clip))


def test_corrections_made_at_once_are_all_kept(library):
    events = tuple(Event(id=f"foul-{number}", type="foul", period=1) for number in range(8))
    library.put(stored_game(events=events))
    threads = [
        threading.Thread(target=library.correct, args=("cup-final", event.id, Correction(hidden=True)))
        for event in events
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert library.game("cup-final").events == ()


@pytest.mark.parametrize("game_id", ["../library", "/etc/passwd", "", ".draft", "a\0b", "x" * 300, "absent"])
def test_an_id_cannot_lead_outside_the_games(library, game_id):
    for use in (library.game, library.remove):
        with pytest.raises(UnknownGameError):
            use(game_id)


@pytest.mark.parametrize(
    "content", [b"", b'{"format": 1, "game": {"id"', b"\xff\xfe", b"[]", b'{"a":' * 100_000], ids=len
)
def test_a_damaged_game_is_named_and_the_others_work(library, content):
    library.put(stored_game("replay"))
    Register(library).save()
    library.path("cup-final").write_bytes(content)
    with pytest.raises(DamagedGameError, match=r"cup-final\.json"):
        library.game("cup-final")
    register = Register(library)
    assert (list(register.summaries), list(register.unreadable)) == (["replay"], ["cup-final"])


def test_a_newer_library_is_refused_and_untouched(library):
    (library.folder / "library.json").write_text('{"format": 4}')
    before = contents(library.folder)
    for use in (lambda: Library(library.folder), lambda: library.put(stored_game("replay"))):
        with pytest.raises(NewerFormatError, match="newer version"):
            use()
    assert contents(library.folder) == before


def test_a_recording_that_moves_with_the_library_is_followed(tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old/final.mp4").write_bytes(b"video")
    Library(tmp_path / "old/library").put(stored_game(recording=str(tmp_path / "old/final.mp4")))
    shutil.move(tmp_path / "old", tmp_path / "new")
    assert Library(tmp_path / "new/library").game("cup-final").recordings[0].path == str(tmp_path / "new/final.mp4")


def test_the_register_catches_up_with_other_writers_and_survives_damage(library):
    register = Register(library)
    register.save()
    other = Library(library.folder)
    other.put(stored_game("replay"))
    other.remove("cup-final")
    register.refresh()
    assert list(register.summaries) == list(Register(library).summaries) == ["replay"]

    (library.cache / "register.msgpack").write_bytes(b"\x93junk")
    assert list(Register(library).summaries) == ["replay"]
