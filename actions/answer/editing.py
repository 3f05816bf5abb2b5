"""Changing the last reel by asking: its clips, their order, its shape and its title."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from actions import wording
from actions.answer.answer import Answer, Question, Request
from actions.answer.respond import respond
from actions.answer.text import say
from indexer.catalog import Catalog
from indexer.evaluate import evaluate
from indexer.filters import Clips
from indexer.query import ChosenClip, Edit, Query, stretch
from nlu.reading.editing import AT_THE_END, Editing
from nlu.reading.parts import Parts
from nlu.reading.program import program
from nlu.reading.settle import settle

QUOTED = re.compile(r"""["“«„](.+)["”»“]|(?<!\w)['‘](.+)['’](?!\w)""")


def name_in(message: str, editing: Editing) -> str:
    """Quotation marks outweigh the model's labels."""
    if quoted := QUOTED.search(message):
        return (quoted[1] or quoted[2]).strip()
    if not editing.name:
        return ""
    start, end = editing.name
    return (
        message[start:]
        if not any(map(str.isalnum, message[end:])) and message[end:] not in (".", "?")
        else message[start:end]
    )


def restyled(query: Query, editing: Editing) -> Query:
    edit = query.edit
    replays = edit.replays if editing.replays is None else editing.replays
    return query.but(edit=replace(edit, shape=editing.shape or edit.shape, replays=replays))


def carried_over(query: Query, last: Query | None, catalog: Catalog) -> Query:
    """A follow-up keeps the shape. One that only narrows the reel also keeps its title, and the order of its clips."""
    if last is None or not query.is_a_reel:
        return query.but(edit=Edit())
    narrows = set(last.filters) <= set(query.filters) and not (query.has(Clips) and not last.has(Clips))
    edit = replace(last.edit, title=last.edit.title if narrows else None, clips=None)
    if narrows and last.edit.clips and query.seconds == last.seconds:
        among = query.adding(Clips(tuple(clip.key for clip in last.edit.clips))) if not query.has(Clips) else query
        left = {
            hit.key
            for hit in catalog.hits(
                evaluate(catalog, among.but(pick=None) if query.pick == last.pick else among).events
            )
        }
        is_same = (query.filters, query.pick) == (last.filters, last.pick)
        edit = replace(edit, clips=tuple(clip for clip in last.edit.clips if is_same or clip.key in left) or None)
    return query.but(edit=edit)


def settled(question: Question) -> Query:
    """With the clips that it gives now, each at its present length, so that it stays the reel that the user saw."""
    query = question.query
    if query.edit.clips is not None:
        return query
    shown = respond(
        Question(
            Request(query, reveal=True), question.catalog, question.library, question.spoilers, question.file_limit
        )
    )
    picks = {pick.hit.key: pick for pick in shown.plan.picks} if shown.plan else {}
    keys = [hit.key for hit in shown.hits] or list(picks)
    clips = (ChosenClip(key, int(picks[key].form) if key in picks else None) for key in keys)
    return query.but(edit=replace(query.edit, clips=tuple(clips)))


def dropping(question: Question, parts: Parts) -> Query | Answer:
    query = settled(question)
    clips = query.edit.clips or ()
    meant = _meant(question, clips, parts, "drop the second clip")
    if isinstance(meant, Answer):
        return meant
    kept = tuple(clip for clip in clips if clip not in meant)
    return query.but(edit=replace(query.edit, clips=kept)) if kept else Answer("none", say("all_clips_dropped"))


def moving(question: Question, parts: Parts) -> Query | Answer:
    query = settled(question)
    clips = query.edit.clips or ()
    meant = _meant(question, clips, parts, "put clip 2 first")
    if isinstance(meant, Answer):
        return meant
    rest = [clip for clip in clips if clip not in meant]
    if (place := parts.editing.place) is None:
        return Answer("clarify", say("which_clip", example="put clip 2 first"))
    place = len(rest) if place == AT_THE_END else place
    return query.but(edit=replace(query.edit, clips=(*rest[:place], *meant, *rest[place:])))


def _meant(question: Question, clips: Sequence[ChosenClip], parts: Parts, example: str) -> list[ChosenClip] | Answer:
    """By their places in the reel, or among those of its clips that fit a description."""
    described = [replace(each, negated=False) for each in parts.filters]
    if described and not question.spoilers:
        return Answer("clarify", say("clips_hidden"))
    if not (described or parts.places):
        return Answer("clarify", say("which_clip", example=example))
    fitting = list(clips)
    by_place = [pick for pick in parts.places if pick.by == "time"]
    if described or not by_place:
        others = Parts(pick=next((pick for pick in parts.places if pick.by != "time"), None))
        asked = program(Query(), (Clips(tuple(clip.key for clip in clips)), *described), others).but(show="clips")
        asked = settle(asked, None, question.catalog, spoilers=True).query
        keys = {hit.key for hit in question.catalog.hits(evaluate(question.catalog, asked).events)}
        fitting = [clip for clip in clips if clip.key in keys]
    picked = [fitting[stretch(pick.first, pick.count)] for pick in by_place] or [fitting]
    if not all(picked):
        return Answer("none", say("no_such_clip", clips=wording.counted(len(clips), "clips")))
    return list(dict.fromkeys(clip for each in picked for clip in each))
