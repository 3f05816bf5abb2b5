import re

from hypothesis import given
from hypothesis import strategies as st

from actions.reel.edit_list import Chapter
from actions.reply import Suggestion
from bot.telegram.layout import caption, keyboard, pages
from tests.front.bot_api import utf16_length

long_lines = st.builds(lambda text, times: text * times, st.text("aé😀 ", max_size=4), st.integers(0, 2500))


@given(st.lists(long_lines, max_size=6).map("\n".join))
def test_pages_fit_and_lose_nothing(text):
    split = list(pages(text))
    assert all(page.strip() and utf16_length(page) <= 4096 for page in split)
    assert "".join("".join(split).split()) == "".join(text.split())


def test_pages_break_between_lines():
    lines = [f"{minute}' Goal, and a good one too" for minute in range(400)]
    assert [line for page in pages("\n".join(lines)) for line in page.splitlines()] == lines


@given(long_lines, st.lists(st.text("aé😀 ", max_size=90), max_size=80))
def test_a_caption_fits_and_accounts_for_every_chapter(heading, titles):
    text = caption(heading, [Chapter(7 * number, title) for number, title in enumerate(titles)])
    more = re.search(r"\nand (\d+) more$", text)
    assert utf16_length(text) <= 1024
    assert len(re.findall(r"\d+:\d\d", text)) + (int(more[1]) if more else 0) == len(titles)


def test_only_places_in_the_video_look_like_timestamps():
    assert caption("Dunks after 2:00", [Chapter(65.8, "Q2 7:41 Dunk")]) == "Dunks after 2′00″\n1:05  Q2 7′41″ Dunk"


def test_long_labels_get_a_row_to_themselves():
    labels = ["More", "Longer", "Shorter", "Undo", "Northport v Eastvale, the final"]
    rows = keyboard([Suggestion(label, "token") for label in labels]).inline_keyboard
    assert [len(row) for row in rows] == [3, 1, 1]
