"""JSON between the page and its server."""

from typing import TypeVar

import msgspec
from aiohttp import web

Shape = TypeVar("Shape")


async def body_of(request: web.Request, shape: type[Shape]) -> Shape:
    return msgspec.json.decode(await request.read(), type=shape)


def as_json(value: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), status=status, content_type="application/json")


def as_line(value: object) -> bytes:
    return msgspec.json.encode(value) + b"\n"
