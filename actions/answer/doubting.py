"""Owning up to what a reading guessed or could not use."""

from collections import defaultdict
from dataclasses import replace

from actions.answer import text
from actions.answer.answer import Answer, Offer, Request
from actions.answer.heading import heading
from indexer.catalog import Catalog
from nlu.reading.hypotheses import Reading


def with_doubts(answer: Answer, reading: Reading, catalog: Catalog) -> Answer:
    """A sentence for each reason, and a button for the next likeliest reading."""
    quoted: dict[str, dict[str, None]] = defaultdict(dict)
    for reason, words in reading.doubts:
        quoted[reason][f"“{text.shortened(words)}”"] = None
    phrases = text.phrases()["doubts"]
    doubts = [phrases[reason].format(words=text.some([*words], 3, ", ")) for reason, words in quoted.items()]
    if [*quoted] == ["close_call"] and answer.doubts:
        doubts = []
    elif "close_call" in quoted and reading.query:
        # A fact says last how it was read, and that now belongs near the top.
        understood = text.say("understood", heading=heading(catalog, reading.query))
        doubts += [understood] * (understood in answer.text)
        answer = replace(answer, text=answer.text.replace(f"\n{understood}", ""))
    rivals = [
        Offer(text.button("rival", what=heading(catalog, each)), Request(each)) for each in [reading.rival] if each
    ]
    # Numbered choices keep their places, since "2" picks the second button.
    offers = [*answer.offers, *rivals] if reading.choice else [*rivals, *answer.offers]
    return replace(answer, doubts=(*answer.doubts, *doubts), offers=offers)
