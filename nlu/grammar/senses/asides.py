"""What people say around a question, and is no part of it."""

from collections.abc import Iterator, Sequence

from indexer.query import Facet
from nlu.grammar.senses.sense import Sense
from nlu.grammar.sentence import Sentence
from nlu.mention import Mention

REQUEST_CUES = ("show", "who", "which", "how_many", "highlights", "instead")
SETTINGS = ("spoilers_off", "spoilers_on", "start_over", "brief")


def without_preamble(mentions: Sequence[Mention]) -> Sequence[Mention]:
    """Drops "For the set-piece review," when a whole question follows it."""
    end = next((place for place, each in enumerate(mentions) if each.is_cue("me", "stop", "comma")), 0)
    opening, rest = Sentence(mentions[:end]), Sentence(mentions[end:])
    matters = opening.of("player", "team", "event", "scope", "length", "missing") or opening.has(
        "not", "only", *SETTINGS
    )
    is_aside = opening.of("word") or (opening.mentions[:1] and opening.mentions[0].is_cue("of"))
    return rest.mentions if is_aside and not matters and rest.of("player", "team") else mentions


def without_chatter(mentions: Sequence[Mention]) -> Iterator[Mention]:
    """What people say of themselves, up to the next name or request, is no part of the question."""
    chatting = False
    for mention in mentions:
        aside = mention.kind in ("cue", "word", "outcome", "untold") or mention.said.endswith("ed")
        ends_it = mention.is_cue("stop", "comma", *REQUEST_CUES) or not aside
        chatting = mention.is_cue("me") or (chatting and not ends_it)
        if not chatting or mention.is_cue("me", "not", "best", "all", *SETTINGS):
            yield mention


def aside(sentence: Sentence, mention: Mention) -> Sense:
    earlier, following = sentence.before(mention), sentence.after(mention)
    a_game = following.joined and (following.kind in ("team", "scope") or following.is_cue("game", "it"))
    asides = (
        mention.kind == "detail" and following.is_cue("or_not"),
        mention.said == "missed" and a_game and earlier.kind not in ("event", "detail", "player"),  # "missed the final"
        mention.kind == "untold" and following.is_cue("show"),  # "the coach wants"
        mention.kind == "scope"
        and earlier.is_cue("highlights")
        and earlier.said.endswith(" to"),  # "road to the final"
        mention.said in ("late", "early") and any(each.facet is Facet.MINUTES for each in sentence.mentions),
    )
    return [] if any(asides) else None
