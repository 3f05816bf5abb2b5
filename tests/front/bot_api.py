"""A stand-in for Telegram's Bot API, on loopback. It enforces the documented limits, and fails when told to."""

import asyncio
import io
import itertools
import json
import math
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web
from PIL import Image

TOKEN = "4242:AAE-not_a_real_token_0123456789abcdefg"
BOT = {"id": 4242, "is_bot": True, "first_name": "Reels", "username": "cup_bot"}
JSON_FIELDS = {
    "chat_id",
    "message_id",
    "offset",
    "timeout",
    "width",
    "height",
    "duration",
    "message_thread_id",
    "commands",
}
JSON_FIELDS |= {"reply_markup", "reply_parameters", "supports_streaming"}
PATIENCE = 90  # seconds; only a failing test waits this long


class RefusalError(Exception):
    def __init__(self, status, description, **parameters):
        body = {"ok": False, "error_code": status, "description": description}
        self.response = web.json_response(body | ({"parameters": parameters} if parameters else {}), status=status)


class Bucket:
    """Allows a burst of `count`, and `count` more every `seconds`. One extra forgives the network's jitter."""

    def __init__(self, count, seconds):
        self.size, self.rate = count + 1, count / seconds
        self.left, self.filled = self.size, time.monotonic()

    def take(self):
        now = time.monotonic()
        self.left, self.filled = min(self.size, self.left + (now - self.filled) * self.rate), now
        if self.left < 1:
            raise RefusalError(429, "Too Many Requests", retry_after=math.ceil((1 - self.left) / self.rate))
        self.left -= 1


@dataclass
class Sent:
    method: str
    id: int
    fields: dict
    at: float = field(default_factory=time.monotonic)

    def __getitem__(self, name):
        return self.fields[name]

    @property
    def buttons(self):
        rows = self.fields.get("reply_markup", {}).get("inline_keyboard", [])
        return {button["text"]: button["callback_data"] for row in rows for button in row}


class BotApi:
    def __init__(self, *, flood_limits=False):
        self.upload_limit = 50_000_000
        self.token = TOKEN
        self.blocked = set()
        self.file_ids = set()
        self.faults = defaultdict(deque)  # by method: a RefusalError to give, or "hang" or "drop" after acting
        self.calls, self.sent, self.refused = [], [], []
        self.updates = []
        self.port = 0
        self._flood_limits = flood_limits
        self._overall, self._chats = Bucket(30, 1), {}
        self._ids = itertools.count(1)
        self._changed = asyncio.Event()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    async def start(self):
        app = web.Application(client_max_size=2**31)
        app.router.add_post("/bot{token}/{method}", self._handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self):
        await self._runner.cleanup()

    # What users do

    def message(self, user, text=None, *, chat=None, **more):
        chat = {"id": chat, "type": "supergroup"} if chat else {"id": user, "type": "private"}
        body = {"message_id": next(self._ids), "date": 1, "chat": chat, "from": _user(user), "text": text}
        return {name: value for name, value in (body | more).items() if value is not None}

    def push(self, **update):
        self.updates.append({"update_id": next(self._ids), **update})
        self._announce()

    def say(self, user, text=None, **more):
        message = self.message(user, text, **more)
        self.push(message=message)
        return message["message_id"]

    def press(self, user, data, *, chat=None):
        """The message has date 0, as Telegram gives it for an old one."""
        press = {"id": str(next(self._ids)), "from": _user(user), "chat_instance": "1", "data": data}
        self.push(callback_query=press | {"message": self.message(user, chat=chat, date=0)})
        return press["id"]

    # What they see

    def got(self, method, chat=None):
        return [one for one in self.sent if one.method == method and chat in (None, one.fields.get("chat_id"))]

    async def until(self, condition):
        async def wait():
            while not (result := condition()):
                await self._changed.wait()
            return result

        return await asyncio.wait_for(wait(), PATIENCE)

    async def texts(self, chat, count):
        await self.until(lambda: len(self.got("sendMessage", chat)) >= count)
        return self.got("sendMessage", chat)

    async def videos(self, chat, count):
        await self.until(lambda: len(self.got("sendVideo", chat)) >= count)
        return self.got("sendVideo", chat)

    async def ask(self, user, text, **more):
        """Say something, and return the next text in that chat."""
        chat = more.get("chat", user)
        before = len(self.got("sendMessage", chat))
        self.say(user, text, **more)
        return (await self.texts(chat, before + 1))[before]

    # The server

    def _announce(self):
        self._changed.set()
        self._changed = asyncio.Event()

    async def _handle(self, request):
        method, fields = request.match_info["method"], await _fields(request)
        self.calls.append(method)
        fault = self.faults[method].popleft() if self.faults[method] else None
        try:
            if request.match_info["token"] != self.token:
                raise RefusalError(401, "Unauthorized")
            if isinstance(fault, RefusalError):
                raise fault
            result = await self._updates(fields) if method == "getUpdates" else self._act(method, fields)
        except RefusalError as refusal:
            self.refused.append((method, refusal.response.status))
            return refusal.response
        finally:
            self._announce()
        if fault == "drop":
            request.transport.close()
        if fault:
            await asyncio.Future()
        return web.json_response({"ok": True, "result": result})

    async def _updates(self, fields):
        self.updates = [update for update in self.updates if update["update_id"] >= fields.get("offset", 0)]
        self._announce()
        if fields.get("timeout"):
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(self.until(lambda: self.updates), fields["timeout"])
        return self.updates[:100]

    def _act(self, method, fields):
        if fields.get("chat_id") in self.blocked:
            raise RefusalError(403, "Forbidden: bot was blocked by the user")
        sent = Sent(method, next(self._ids), fields)
        plain_result = BOT if method == "getMe" else True
        result = self._message(sent) if method in ("sendMessage", "sendVideo") else plain_result
        self.sent.append(sent)
        return result

    def _message(self, sent):
        chat = sent["chat_id"]
        _require(all(1 <= len(data.encode()) <= 64 for data in sent.buttons.values()), "BUTTON_DATA_INVALID")
        if self._flood_limits:
            self._chats.setdefault(chat, Bucket(20, 60) if chat < 0 else Bucket(3, 3)).take()
            self._overall.take()
        message = {"message_id": sent.id, "date": 1, "chat": {"id": chat, "type": "private"}, "from": BOT}
        if sent.method == "sendVideo":
            return message | {"video": self._video(sent)}
        _require(sent["text"].strip(), "message text is empty")
        _require(utf16_length(sent["text"]) <= 4096, "message is too long")
        return message

    def _video(self, sent):
        _require(utf16_length(sent.fields.get("caption", "")) <= 1024, "message caption is too long")
        if isinstance(sent["video"], str):
            _require(sent["video"] in self.file_ids, "wrong file identifier/HTTP URL specified")
            file_id = sent["video"]
        else:
            if len(sent["video"]) > self.upload_limit:
                raise RefusalError(413, "Request Entity Too Large")
            thumbnail = Image.open(io.BytesIO(sent["thumbnail"]))
            small = max(thumbnail.size) <= 320 and len(sent["thumbnail"]) < 200_000
            _require(small and thumbnail.format == "JPEG", "wrong thumbnail")
            file_id = f"file-{sent.id}"
            self.file_ids.add(file_id)
        return {"file_id": file_id, "file_unique_id": file_id, "width": 1, "height": 1, "duration": 1}


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


def _require(condition, description):
    if not condition:
        raise RefusalError(400, f"Bad Request: {description}")


def _user(user):
    return {"id": user, "is_bot": False, "first_name": f"Fan {user}"}


async def _fields(request):
    form = {}
    for name, value in (await request.post()).items():
        if isinstance(value, web.FileField):
            with value.file:
                form[name] = value.file.read()
        else:
            form[name] = json.loads(value) if name in JSON_FIELDS else value
    attached = {name: str(value).partition("attach://")[2] for name, value in form.items() if isinstance(value, str)}
    return form | {name: form[file] for name, file in attached.items() if file in form}
