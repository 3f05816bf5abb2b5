"""`format-3/` is a library as version 0.5.0 wrote it. Every later version must open it: never write it again."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from indexer.library.saved_reels import SavedReels
from tests.store.test_format_1 import known_part

SAVED = Path(__file__).with_name("format-3")
MEANINGS = json.loads((SAVED / "meanings.json").read_bytes())


@pytest.fixture
def library(library):
    shutil.copytree(SAVED, library.folder)
    return library


@pytest.mark.parametrize("game_id", MEANINGS)
def test_every_field_still_means_what_it_did(library, game_id):
    now = json.loads(msgspec.json.encode(library.stored(game_id)))
    assert known_part(now, MEANINGS[game_id]) == MEANINGS[game_id]


def test_its_corrections_still_apply(library):
    game = library.game("2026-03-14-alder-birch")
    assert [(event.type, event.player, event.clip) for event in game.events][::2] == [
        ("shot", "Tim", (4, 12)),
        ("low block", None, None),
    ]
    assert game.score == (2, 0)


def test_its_saved_reel_still_opens(library):
    edit = SavedReels(library).named("Best of March").query.edit
    assert (edit.shape, [(clip.form, clip.span) for clip in edit.clips]) == ("square", [(1, None), (None, (18, 25))])
