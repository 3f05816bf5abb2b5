"""What an update asks of the bot, if anything."""

import re
from dataclasses import dataclass

from telegram import CallbackQuery, Chat, Message, ReplyParameters, Update, User

from bot.telegram.phrases import PHRASES

COMMAND = re.compile(r"/(?P<name>\w+)(?:@(?P<bot>\w+))?(?:\s+(?P<rest>.*))?", re.DOTALL)
FRONT_END = "telegram:"


@dataclass(frozen=True)
class Place:
    """Where an answer goes."""

    chat: int
    topic: int | None = None
    quoted: int | None = None  # the message that it replies to

    @property
    def reply_parameters(self) -> ReplyParameters | None:
        return ReplyParameters(self.quoted, allow_sending_without_reply=True) if self.quoted else None


@dataclass(frozen=True)
class Press:
    id: str
    token: str


@dataclass(frozen=True)
class Request:
    user: User
    place: Place
    text: str = ""  # without the command; empty for a sticker or a photo
    command: str | None = None
    press: Press | None = None

    @property
    def conversation(self) -> str:
        return f"{conversations_in(self.place.chat)}{self.user.id}"


def conversations_in(chat: int) -> str:
    """How their names start."""
    return f"{FRONT_END}{chat}:"


def chat_and_user(conversation: str) -> tuple[int, int]:
    _, chat, user = conversation.split(":")
    return int(chat), int(user)


def request_in(update: Update, me: User) -> Request | None:
    """None for edits, channel posts, and a group's own talk."""
    if update.callback_query:
        return _from_press(update.callback_query)
    message = update.message
    # Anonymous admins and channels post under an id that they share with all others of their kind.
    if message is None or message.from_user is None or message.from_user.is_bot or message.sender_chat:
        return None
    return _from_message(message, message.from_user, me)


def _from_press(query: CallbackQuery) -> Request:
    message = query.message  # for an old one, Telegram gives only its chat
    topic = _topic(message) if isinstance(message, Message) else None
    place = Place(message.chat.id if message else query.from_user.id, topic)
    return Request(query.from_user, place, press=Press(query.id, query.data or ""))


def _from_message(message: Message, user: User, me: User) -> Request | None:
    private = message.chat.type == Chat.PRIVATE
    place = Place(message.chat.id, _topic(message), None if private else message.id)
    text = (message.text or "").strip()
    if command := COMMAND.fullmatch(text):
        name, bot = command["name"].lower(), command["bot"]
        mine = bot.lower() == str(me.username).lower() if bot else private or name in PHRASES.menu | PHRASES.meanings
        return Request(user, place, command["rest"] or "", name) if mine else None
    text, mentions = re.subn(rf"@{me.username}\b", "", text, flags=re.IGNORECASE)
    if mentions:
        return Request(user, place, text.strip(), "ask")
    if private:
        return Request(user, place, text) if text or message.effective_attachment else None
    quoted = message.reply_to_message
    return Request(user, place, text) if text and quoted and quoted.from_user == me else None


def _topic(message: Message) -> int | None:
    return message.message_thread_id if message.is_topic_message else None
