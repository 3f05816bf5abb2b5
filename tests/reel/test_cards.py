from dataclasses import astuple

import numpy as np
import pytest
from PIL import Image

from actions.reel.artwork import LEFT, RIGHT, draw_card
from actions.reel.cards import EventCard, OpeningCard, chapters_of, event_card
from tests.reel.helpers import event, game_of, plan_of

GOAL = event("goal", 10, 30, tags=("penalty",), score=(2, 1), minute="118")


def part_of(*events):
    return plan_of(game_of(events)).parts[0]


def drawn(card):
    *_, held = draw_card(card, Image.new("RGB", (16, 9)), (960, 540))
    return np.asarray(held.convert("L"))


def test_a_card_gives_who_what_the_minute_and_the_score():
    card = event_card(part_of(GOAL).scenes[0], spoilers=True)
    assert card == EventCard("118'", "Goal", "Ana Reed", "Northport · penalty", "Northport", "2–1", "Eastvale")


def test_the_greatest_event_of_a_scene_has_the_headline():
    fouls = (event(f"foul {n}", 5 + n, 12, type="foul", priority=3, player="Bo Lund") for n in range(4))
    card = event_card(part_of(*fouls, GOAL).scenes[0], spoilers=True)
    assert (card.what, card.others) == ("Goal", ("23' Foul · Bo Lund (Northport)", "and 3 more"))


def test_with_spoilers_off_nothing_is_given_away():
    part = part_of(GOAL)
    words = " ".join(map(str, astuple(event_card(part.scenes[0], spoilers=False))))
    assert not any(secret in words for secret in ("Goal", "Reed", "penalty", "2–1"))
    assert [chapter.title for chapter in chapters_of(part, spoilers=False)] == ["Key moment 1"]


@pytest.mark.parametrize("text", ["Wolfeschlegel Steinhausen " * 200, "W" * 300, "two\nlines\0"], ids=len)
def test_long_text_stays_inside_the_margins(text):
    for card in OpeningCard(text, text, text), EventCard("90+11'", text, text, text, text, "120–118", text, (text,)):
        columns = np.flatnonzero((drawn(card) > 100).any(axis=0))
        assert LEFT - 2 <= columns[0] < columns[-1] <= RIGHT + 2


def test_accents_and_other_alphabets_have_their_own_glyphs():
    letters = ["d", "đ", "ł", "ø", "ş", "ğ", "ı", "ș", "ễ", "ž", "Ж", "Ω", "\uffff"]
    assert len({drawn(OpeningCard(letter, "", "")).tobytes() for letter in letters}) == len(letters)
