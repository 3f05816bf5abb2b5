"""One reply for a message that asks two things."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from actions.answer import text
from actions.answer.answer import Answer
from indexer.filters import Clips
from indexer.query import Edit, Query

MOST_JOINED = 60  # clips


def joined(answers: Sequence[Answer], answer_to: Callable[[Query], Answer]) -> Answer:
    """Small talk beside a question needs no answer, and two short lists of clips make one reel."""
    answers = [each for each in answers if each.kind != "chat" or each.doubts] or answers[:1]
    if len(answers) == 1:
        return answers[0]
    doubts = tuple(doubt for each in answers for doubt in each.doubts)
    keys = tuple(dict.fromkeys(hit.key for each in answers for hit in each.hits))
    if all(each.kind == "specific" and each.hits for each in answers) and len(keys) <= MOST_JOINED:
        title = " + ".join(each.text.partition("\n")[0] for each in answers)
        names = " and ".join(dict.fromkeys(each.plan.title.title for each in answers if each.plan))
        both = answer_to(Query(filters=(Clips(keys),), edit=Edit(title=names or None)))
        return replace(both, text=text.lines(title, both.text.partition("\n")[2]), doubts=doubts)
    main = min(answers, key=lambda each: (each.kind not in ("general", "specific"), each.kind != "fact", not each.hits))
    unsent = [text.say("one_video") for each in answers if each.plan and each is not main][:1]
    # Both answers come first, and then what each rests on. A reel keeps its heading.
    parts = [
        ("", each.text) if each.kind in ("general", "specific") else each.text.partition("\n")[::2] for each in answers
    ]
    told = "\n\n".join(filter(None, (text.lines(*(lead for lead, _ in parts)), *(rest for _, rest in parts), *unsent)))
    return replace(main, text=told, offers=[offer for each in answers[::-1] for offer in each.offers], doubts=doubts)
