"""Sending followers the plays of a game that is on, and putting right what was sent."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace
from telegram.error import Forbidden

from actions.answer.alerts import Alert, Alerts, period_reel
from actions.answer.memory import Memory, SentAlert
from actions.answer.text import say
from actions.bulletins import BulletinBoard, Bulletins
from actions.reel.look.club import club_of
from actions.reel.studio import ReelFile
from annotation.model import Game
from bot.renderer import Renderer
from bot.telegram.incoming import FRONT_END, Place, chat_and_user, conversations_in
from bot.telegram.sender import Sender
from bot.telegram.user_queues import UserQueues
from indexer.library import Library

LOOK_SECONDS = 0.2


class _Round(NamedTuple):
    """All that one follower is due of one game."""

    follower: str
    game_id: str


class Alerter:
    """A chat's ledger is written before each sending, so a kill can lose an alert and never doubles one."""

    def __init__(
        self,
        library: Library,
        memory: Memory,
        renderer: Renderer,
        sender: Sender,
        is_guest: Callable[[int], bool],
        tell_owner: Callable[[str], None],
    ) -> None:
        self._library, self._memory, self._renderer, self._sender = library, memory, renderer, sender
        self._is_guest, self._tell_owner = is_guest, tell_owner
        self._board = BulletinBoard(library)
        self._states: dict[str, tuple[Bulletins, Alerts]] = {}
        self._waiting: set[_Round] = set()
        self._chats: UserQueues[_Round] = UserQueues(self._go_through, 1000)
        self._trouble = ""

    async def run(self) -> None:
        """Until cancelled."""
        try:
            while True:
                try:
                    self._look()
                except Exception as error:
                    self._complain(error)
                await asyncio.sleep(LOOK_SECONDS)
        finally:
            await self._chats.close(0)

    def _look(self) -> None:
        fresh = {bulletins.game.id: bulletins for bulletins in self._board.fresh()}
        self._states = {key: state for key, state in self._states.items() if key in fresh}
        for game_id, bulletins in fresh.items():
            if game_id not in self._states or self._states[game_id][0] is not bulletins:
                self._states[game_id] = bulletins, Alerts(bulletins)
                for due in {
                    _Round(follower, game_id) for follower in self._memory.followers(FRONT_END)
                } - self._waiting:
                    self._waiting.add(due)
                    self._chats.join(chat_and_user(due.follower)[0], due)

    async def _go_through(self, due: _Round) -> None:
        self._waiting.discard(due)
        if due.game_id not in self._states:  # it went stale while this waited
            return
        chat, _ = chat_and_user(due.follower)
        try:
            _, alerts = self._states[due.game_id]
            sent = self._memory.alerts(conversations_in(chat), due.game_id)
            for alert in alerts.to(self._memory.follower(due.follower)):
                old = sent.get(alert.key)
                if old and old.caption != alert.caption and self._may_hear(due):
                    await self._put_right(due, alert, old)
                elif not old and alert.is_wanted and not alert.withdrawn and self._may_hear(due):
                    await self._send(due, alerts.game, alert)
        except Forbidden:
            pass  # the user has blocked the bot
        except Exception as error:
            self._complain(error)

    def _may_hear(self, due: _Round) -> bool:
        return self._is_guest(chat_and_user(due.follower)[1]) and self._memory.conversation(due.follower).spoilers

    async def _send(self, due: _Round, game: Game, alert: Alert) -> None:
        video = await self._video(game, alert)
        if video and self._may_hear(due):
            self._note(due, alert, SentAlert(alert.caption))
            message = await self._sender.send_video(Place(chat_and_user(due.follower)[0]), video, alert.caption)
            self._note(due, alert, SentAlert(alert.caption, message=message))
            self._trouble = ""

    async def _video(self, game: Game, alert: Alert) -> ReelFile | None:
        if not isinstance(alert.shows, int):
            return await self._renderer.clip(game, alert.shows)
        plan = period_reel(
            await asyncio.to_thread(self._library.game, game.id), alert.shows, club_of(self._library.folder)
        )
        return (await self._renderer.render(plan))[0] if plan else None

    async def _put_right(self, due: _Round, alert: Alert, old: SentAlert) -> None:
        """An edit makes no sound, so taking a goal back needs a message too."""
        chat, _ = chat_and_user(due.follower)
        self._note(due, alert, replace(old, caption=alert.caption, withdrawn=alert.withdrawn))
        if old.message:
            await self._sender.edit_caption(chat, old.message, alert.caption)
        if alert.withdrawn != old.withdrawn:
            text = alert.caption if alert.withdrawn else say("stands_after_all", what=alert.caption)
            await self._sender.send_text(Place(chat, quoted=old.message), text)

    def _note(self, due: _Round, alert: Alert, sent: SentAlert) -> None:
        self._memory.note_alert(conversations_in(chat_and_user(due.follower)[0]), due.game_id, alert.key, sent)

    def _complain(self, error: Exception) -> None:
        if str(error) != self._trouble:
            self._tell_owner(f"A live clip could not be sent: {error}")
        self._trouble = str(error)
