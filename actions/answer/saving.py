"""Saving a reel, and finding it again by its name."""

from collections.abc import Sequence

from msgspec.structs import replace
from rapidfuzz import fuzz

from actions import wording
from actions.answer import text
from actions.answer.answer import Answer, Offer, Question, Request
from actions.answer.editing import settled
from actions.answer.text import say
from actions.answer.titles import title_of
from annotation.errors import MatchreelError
from indexer.library.saved_reels import SavedReel, SavedReels, name_key

MOST_LISTED = 30
NEARLY = 85  # out of 100, for a name with a slip in it


def save(reels: SavedReels, question: Question, name: str) -> Answer:
    """Another reel is never replaced. One that was opened or titled under that name is."""
    query = settled(question)
    if not query.edit.clips:
        return Answer("none", say("no_reel"))
    name = name or title_of(question, list(question.hits)).title
    is_taken = reels.has_own(name)
    if is_taken and name_key(query.edit.title or "") != name_key(name):
        return Answer("clarify", say("name_taken", name=name))
    try:
        reels.save(name, query.but(edit=replace(query.edit, title=query.edit.title or name)))
    except MatchreelError as error:
        return Answer("none", f"{wording.capitalised(str(error))}.")
    return Answer("chat", say("saved_again" if is_taken else "saved", name=name))


def listed(reels: Sequence[SavedReel], opening: str | None = None) -> Answer:
    if not reels:
        return Answer("none", text.lines(opening, say("no_saved_reels")))
    lines = (
        f"• {reel.name} · {wording.counted(len(reel.query.edit.clips or ()), 'clips')}" for reel in reels[:MOST_LISTED]
    )
    told = text.lines(opening, say("saved_reels"), *lines, text.and_more(len(reels[MOST_LISTED:])))
    return Answer(
        "clarify" if opening else "fact", told, offers=[Offer(each.name, Request(each.query)) for each in reels]
    )


def delete(reels: SavedReels, reel: SavedReel) -> Answer:
    """Its button still shows it, so that it can be saved again."""
    if not reels.has_own(reel.name):
        return Answer("none", say("no_such_reel", name=reel.name))
    reels.delete(reel.name)
    return Answer("chat", say("deleted", name=reel.name), offers=[Offer(text.button("restore"), Request(reel.query))])


def named_in(message: str, reels: Sequence[SavedReel]) -> tuple[SavedReel, str] | None:
    """The reel with the longest name that the message holds, and that name as the message writes it."""
    words = name_key(message).split()
    for reel in sorted(reels, key=lambda reel: -len(reel.name)):
        key = name_key(reel.name)
        size = len(key.split())
        for start in range(len(words) - size + 1):
            said = " ".join(words[start : start + size])
            has_its_digits = [*filter(str.isdigit, said)] == [*filter(str.isdigit, key)]
            if (
                fuzz.ratio(said, key) >= NEARLY
                and has_its_digits
                and (said == key or all(said != name_key(e.name) for e in reels))
            ):
                return reel, said
    return None
