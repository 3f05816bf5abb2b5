"""Fitting a Reply into Telegram's messages, captions and keyboards. All of it is sent as plain text."""

import re
from collections.abc import Iterator, Sequence

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import MessageLimit

from actions.reel.edit_list import Chapter
from actions.reply import Suggestion
from annotation.model import minutes_and_seconds

ROW_CHARACTERS = 34  # of labels that fit side by side on a phone
ROW_BUTTONS = 3
LAST_LINE_ROOM = 20  # for "and 12 more"
CLOCK = re.compile(r"(\d+):(\d\d)")


def pages(text: str) -> Iterator[str]:
    """Breaks between lines where it can."""
    while text := text.strip():
        page = _cut(text, MessageLimit.MAX_TEXT_LENGTH)
        if page != text and "\n" in page:
            page = page.rpartition("\n")[0]
        yield page
        text = text[len(page) :]


def caption(heading: str, chapters: Sequence[Chapter]) -> str:
    """Telegram makes each m:ss in a caption a link into the video, so game clocks are written 7′41″."""
    room = MessageLimit.CAPTION_LENGTH - LAST_LINE_ROOM
    text = _cut(_unlinked(heading), room)
    for listed, chapter in enumerate(chapters):
        longer = f"{text}\n{minutes_and_seconds(chapter.start)}  {_unlinked(chapter.title)}"
        if _cut(longer, room) != longer:
            return f"{text}\nand {len(chapters) - listed} more"
        text = longer
    return text


def keyboard(suggestions: Sequence[Suggestion]) -> InlineKeyboardMarkup | None:
    rows: list[list[InlineKeyboardButton]] = []
    for suggestion in suggestions:
        button = InlineKeyboardButton(suggestion.label, callback_data=suggestion.token)
        if rows and _fits([*rows[-1], button]):
            rows[-1].append(button)
        else:
            rows.append([button])
    return InlineKeyboardMarkup(rows) if rows else None


def _fits(row: list[InlineKeyboardButton]) -> bool:
    """The buttons of a row are all equally wide."""
    return len(row) <= ROW_BUTTONS and len(row) * max(len(button.text) for button in row) <= ROW_CHARACTERS


def _unlinked(text: str) -> str:
    return CLOCK.sub(r"\1′\2″", text)


def _cut(text: str, length: int) -> str:
    """Telegram counts in UTF-16, where an emoji is two."""
    return text[:length].encode("utf-16-le")[: 2 * length].decode("utf-16-le", errors="ignore")
