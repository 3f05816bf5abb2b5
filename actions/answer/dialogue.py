"""One turn of a conversation: what Rasa's actions do."""

import time
from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from actions.answer import following, offers, text
from actions.answer.answer import Answer, Question, Request
from actions.answer.doubting import with_doubts
from actions.answer.editing import carried_over, restyled
from actions.answer.focus import focus_of
from actions.answer.following import Following
from actions.answer.joining import joined
from actions.answer.memory import UNDO_DEPTH, Conversation
from actions.answer.on_now import OnNow
from actions.answer.open_library import OpenLibrary
from actions.answer.reel_commands import ReelCommands
from actions.answer.refusals import ask_back
from actions.answer.respond import respond
from actions.answer.text import say
from actions.reply import Reply, Suggestion
from indexer.catalog import Catalog
from indexer.evaluate import Result
from indexer.filters import Clips, Player, Team, is_subject
from indexer.library.saved_reels import SavedReels
from indexer.query import Query, stretch
from nlu.parse import UNLABELLED, Clause
from nlu.reading.context import Context, Focus
from nlu.reading.hypotheses import QUESTIONS, VAGUE, Reading
from nlu.reading.program import CHANGES, OPERATIONS
from nlu.reading.ranking import best_reading
from nlu.reading.settle import Choice, settle
from nlu.reading.spoilers import spoilers_wanted

MOST_SUGGESTIONS = 6
TURNS_TO_LIVE = 300  # seconds of silence, after which "score?" is about the game that is on
MOST_LISTED = 60  # events that "the second one" can point to
NOT_UNDERSTOOD = ("out_of_scope", "foreign", "untold", "too_long")


class Turn:
    """Each public method returns the reply, and leaves the conversation as it then stands."""

    def __init__(
        self, open_library: OpenLibrary, catalog: Catalog, user: str, before: Conversation, file_limit: int
    ) -> None:
        self._open_library, self._catalog, self._user, self._file_limit = open_library, catalog, user, file_limit
        self._has_lapsed = bool(before.history) and before.has_expired
        self.conversation = before.afresh() if before.has_expired else before
        self._on_now = OnNow(catalog, open_library.memory.follower(user)) if catalog.live else None
        if self._on_now and (not self.conversation.history or time.time() - before.spoke_at > TURNS_TO_LIVE):
            self._has_lapsed = False
            self._remember(self._on_now.context, None)

    def hear(self, message: str, clauses: Sequence[Clause]) -> Reply:
        wanted = spoilers_wanted(clauses)
        is_new = wanted not in (None, self.conversation.spoilers)
        self._change(spoilers=self.conversation.spoilers if wanted is None else wanted)
        if chosen := self._chosen(clauses):
            return self._reply(self._respond(chosen))
        answers = [self._answer(message, clause, about_spoilers=wanted is not None) for clause in clauses]
        answer = joined(answers, lambda query: self._respond(Request(query)))
        if is_new and answer.kind not in ("chat", "clarify"):
            answer = replace(answer, text=text.lines(answer.text, self._setting()))
        return self._reply(answer)

    def press(self, token: str) -> Reply:
        return self._reply(self._respond(self._open_library.memory.request(token)))

    def _answer(self, message: str, clause: Clause, *, about_spoilers: bool) -> Answer:
        clause = self._on_now.weighed(clause) if self._on_now else clause
        reading = best_reading(clause, self.conversation.last, self._catalog, spoilers=self.conversation.spoilers)
        is_a_question = reading.intent in QUESTIONS
        asks_nothing = reading.query is None and not reading.parts.absent and reading.intent not in following.INTENTS
        if reading.intent == "spoilers" or (about_spoilers and asks_nothing):
            return Answer("chat", self._setting())
        if answer := self._about_a_reel(message, clause, reading) or self._about_now(reading):
            return with_doubts(answer, reading, self._catalog)
        if reading.intent in following.INTENTS:
            memory, spoilers = self._open_library.memory, self.conversation.spoilers
            return Following(memory, self._user, self._catalog, spoilers=spoilers).answer(reading.intent, reading.parts)
        if is_a_question and not self._catalog.games:
            return Answer("none", say("empty_library"))
        if reading.query is None:
            answer = self._absent(reading) if is_a_question else self._small_talk(reading.intent)
        elif reading.choice:
            answer = self._ask_back(reading.query, reading.choice)
        else:
            last = self.conversation.last
            origin = last and reading.follows and reading.query.on(Clips) and (last.origin or last.query)
            query = carried_over(reading.query, last.query if last and reading.follows else None, self._catalog)
            query = restyled(query, reading.parts.editing) if query.is_a_reel else query
            answer = self._run(Request(query, origin=origin or None), reading.result, follows=reading.follows)
        leans = clause.follows > 0.5 or reading.intent in CHANGES or reading.intent in ("more", "undo", "accept")
        if self._has_lapsed and leans:
            answer = replace(answer, doubts=(say("lapsed"), *answer.doubts))
        if answer.kind == "clarify" and not self.conversation.spoilers:
            return answer
        if reading.doubts and (last := self.conversation.last):
            self._change(history=(*self.conversation.history[:-1], structs.replace(last, doubted=True)))
        return with_doubts(answer, reading, self._catalog)

    def _about_a_reel(self, message: str, clause: Clause, reading: Reading) -> Answer | None:
        """A fact that was asked in between does not take the last reel's place."""
        shown = (each for each in reversed(self.conversation.history) if each.query.is_a_reel and not each.asked_back)
        last = next((self._question(Request(each.query)) for each in shown if not each.lacks_subject), None)
        if reading.intent == "refine" and not (self.conversation.last and self.conversation.last.query.is_a_reel):
            last = None
        outcome = ReelCommands(SavedReels(self._open_library.library, self._user), message, last).outcome(
            clause, reading
        )
        if isinstance(outcome, Query):
            # They have seen it, or saved it, so it spoils nothing new.
            is_seen = (
                last is None
                or outcome.filters != last.query.filters
                or any(each.revealed for each in self.conversation.history[-1:])
            )
            return self._run(Request(outcome, reveal=is_seen), None, follows=reading.intent != "open")
        return outcome

    def _about_now(self, reading: Reading) -> Answer | None:
        if self._on_now is None or reading.choice:
            return None
        if reading.intent == "catch_up" and (missed := self._on_now.missed(reading.parts)):
            self._open_library.memory.keep_follower(self._user, missed[1])
            answer = self._run(Request(missed[0]), None, follows=False)
            return Answer("none", say("nothing_missed")) if answer.kind == "none" else answer
        if reading.query and (query := self._on_now.narrowed(reading.query, reading.parts)) != reading.query:
            return self._run(Request(query), None, follows=reading.follows)
        return None

    def _absent(self, reading: Reading) -> Answer:
        """After an unknown name, "only the penalties" must not mean the player before it."""
        last = self.conversation.last
        alone = OPERATIONS.get(reading.intent, Query()).adding(*reading.parts.filters)
        asked = last.query if last and reading.follows else alone
        self._remember(Context(asked.dropping(is_subject), lacks_subject=True), None)
        names = text.shortened(", ".join(dict.fromkeys(reading.parts.absent)))
        return Answer("none", say("missing", names=names, holdings=offers.holdings(self._catalog)))

    def _small_talk(self, intent: str) -> Answer:
        conversation = self.conversation
        if intent == "accept" and (suggested := self._suggested()):
            return self._respond(suggested)
        if intent == "more" and conversation.more:
            return self._respond(conversation.more)
        if intent == "undo" and len(conversation.history) > 1:
            self._change(history=conversation.history[:-2])
            return self._respond(Request(conversation.history[-2].query))
        if intent == "start_over":
            self.conversation = conversation.afresh()
        examples = offers.examples(self._catalog, spoilers=conversation.spoilers)
        told = say(intent, examples="\n".join(f"• {each.label}" for each in examples) or say("empty_library"))
        if intent in NOT_UNDERSTOOD:
            return Answer("none" if intent == "untold" else "chat", told, doubts=(told,))
        suggests = intent in ("greet", "help", "start_over", VAGUE)
        return Answer("clarify" if intent == VAGUE else "chat", told, offers=examples if suggests else ())

    def _suggested(self) -> Request | None:
        """What "yes" takes. An "ok" may only mean "I see", so it never gives a result away."""
        offered = self.conversation.offered
        is_plain = len(offered) == 1 or (offered and not self.conversation.choosing)
        request = self._open_library.memory.request(offered[0]) if is_plain else None
        return None if request is None or request.reveal else request

    def _chosen(self, clauses: Sequence[Clause]) -> Request | None:
        """The choice named by "2" or "the second one", after a question with numbered choices."""
        said = (span for clause in clauses for span in clause.spans)
        spans = [span for span in said if span.label != UNLABELLED or span.text.isdecimal()]
        is_a_number = len(spans) == 1 and (spans[0].label == "order" or spans[0].text.isdecimal())
        if not (self.conversation.choosing and is_a_number):
            return None
        places = [sense.pick.first for sense in spans[0].senses if sense.pick and sense.pick.by == "time"]
        tokens = self.conversation.offered[stretch(places[0], 1)] if places else ()
        return self._open_library.memory.request(tokens[0]) if tokens else None

    def _respond(self, request: Request | None) -> Answer:
        """To a button. One that names one of two namesakes may leave another name to settle."""
        if request is None:
            return Answer("none", say("unknown_button"))
        if any(len(each.keys) > 1 for each in request.query.filters if isinstance(each, Team | Player)):
            query, choice, *_ = settle(
                request.query, self.conversation.last, self._catalog, spoilers=self.conversation.spoilers
            )
            if choice:
                return self._ask_back(query, choice)
            request = structs.replace(request, query=query)
        return self._run(request, None, follows=True)

    def _ask_back(self, query: Query, choice: Choice) -> Answer:
        self._remember(Context(query, asked_back=True), None)
        return ask_back(query, choice, self._catalog)

    def _run(self, request: Request, result: Result | None, *, follows: bool) -> Answer:
        question, last = self._question(request, result), self.conversation.last
        answer = respond(question)
        focus = focus_of(question, last.focus if last and follows else Focus())
        listed = tuple(hit.key for hit in answer.hits) if len(answer.hits) <= MOST_LISTED else ()
        self._remember(Context(request.query, focus, listed, request.origin, revealed=request.reveal), answer.more)
        return replace(answer, request=request)

    def _question(self, request: Request, result: Result | None = None) -> Question:
        library = self._open_library.library
        return Question(request, self._catalog, library, self.conversation.spoilers, self._file_limit, result)

    def _reply(self, answer: Answer) -> Reply:
        offered = list({offer.label: offer for offer in answer.offers}.values())[:MOST_SUGGESTIONS]
        tokens = self._open_library.memory.tokens_for([offer.request for offer in offered])
        last = self.conversation.last
        choosing = answer.kind == "clarify" and last is not None and last.asked_back
        self._change(offered=tuple(tokens), choosing=choosing, spoke_at=time.time())
        suggestions = tuple(Suggestion(offer.label, token) for offer, token in zip(offered, tokens, strict=True))
        doubts = list(dict.fromkeys(answer.doubts))
        first, _, rest = answer.text.partition("\n")
        told = text.lines(first, " ".join(each for each in doubts if each not in answer.text), rest)
        return Reply(
            answer.kind,
            told,
            answer.hits,
            answer.total,
            suggestions,
            answer.plan,
            " ".join(doubts) or None,
            answer.request,
        )

    def _setting(self) -> str:
        return say("spoilers_on" if self.conversation.spoilers else "spoilers_off")

    def _remember(self, context: Context, more: Request | None) -> None:
        earlier = (structs.replace(each, listed=()) for each in self.conversation.history[1 - UNDO_DEPTH :])
        self._change(history=(*earlier, context), more=more)

    def _change(self, **changes: object) -> None:
        self.conversation = structs.replace(self.conversation, **changes)
