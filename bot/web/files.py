"""The files that the page may add: those below the folders that the owner named, and those that it has sent."""

import asyncio
import os
import secrets
import shutil
from collections.abc import Sequence
from pathlib import Path

from aiohttp import web

from actions.jobs.pairing import is_video
from annotation.errors import BadInputError, MatchreelError
from annotation.video.decoding.probe import MOST_GIGABYTES
from annotation.webcast import looks_like_webcast
from annotation.webcast.decoding import LARGEST_WEBCAST
from bot.web.wire import as_json
from indexer.library import Library

MOST_LISTED = 5000  # of one folder
KEPT_FREE = 1_000_000_000  # bytes of the disk, for the library itself
CHUNK = 1 << 20


class Files:
    def __init__(self, library: Library, folders: Sequence[Path]) -> None:
        self._library, self._folders = library, [folder.resolve() for folder in folders]

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/folders", self._list), web.put("/api/uploads", self._receive)]

    def allowed(self, name: str) -> Path:
        """The answer is the same whether or not a file outside exists."""
        if not (self._is_named(name) or self._is_upload(name)) or not Path(name).exists():
            raise BadInputError(name, "is not in a folder that matchreel was given")
        return Path(name).resolve()

    def discard_unused(self, paths: Sequence[Path], used: set[Path]) -> None:
        for path in (each for each in paths if self._is_upload(str(each)) and each not in used):
            shutil.rmtree(path.parent, ignore_errors=True)

    def _is_named(self, name: str) -> bool:
        """A link that leads out of the named folders is not followed."""
        path = Path(os.path.realpath(name.replace("\0", "?")))
        within = (path.relative_to(folder) for folder in self._folders if path.is_relative_to(folder))
        return any(not any(part.startswith(".") for part in each.parts) for each in within)

    def _is_upload(self, name: str) -> bool:
        return Path(os.path.realpath(name.replace("\0", "?"))).parent.parent == self._library.uploads.resolve()

    async def _list(self, request: web.Request) -> web.Response:
        if not (name := request.query.get("path")):
            return as_json({"up": None, "entries": [_entry(each, str(each)) for each in self._folders], "more": False})
        folder = self.allowed(name)
        found = await asyncio.to_thread(self._games_in, folder)
        entries = [_entry(path, path.name) for path in found[:MOST_LISTED]]
        up = "" if folder in self._folders else str(folder.parent)
        return as_json({"up": up, "entries": entries, "more": len(found) > MOST_LISTED})

    def _games_in(self, folder: Path) -> list[Path]:
        named = (path for path in folder.iterdir() if str(path).isprintable() and self._is_named(str(path)))
        found = (path for path in named if path.is_dir() or is_video(path) or looks_like_webcast(path))
        return sorted(found, key=lambda path: (not path.is_dir(), path.name.casefold()))

    async def _receive(self, request: web.Request) -> web.Response:
        """Each has a folder of its own, so that it keeps its name and replaces nothing."""
        name = Path(request.query.get("name", "")).name
        if not name or name.startswith(".") or not name.isprintable():
            raise MatchreelError("a file needs a plain name")
        self._library.uploads.mkdir(parents=True, exist_ok=True)
        self._check_size(name, request.content_length)
        path = self._library.uploads / secrets.token_hex(6) / name
        path.parent.mkdir()
        try:
            with path.open("wb") as file:
                async for chunk in request.content.iter_chunked(CHUNK):
                    self._check_size(name, file.tell() + len(chunk), written=file.tell())
                    await asyncio.to_thread(file.write, chunk)
        except BaseException:
            shutil.rmtree(path.parent)
            raise
        return as_json(_entry(path, name))

    def _check_size(self, name: str, size: int | None, written: int = 0) -> None:
        most = MOST_GIGABYTES * 10**9 if is_video(Path(name)) else LARGEST_WEBCAST
        if size and size > most:
            raise BadInputError(name, f"is over the limit of {most // 10**6:,} MB")
        if size and size - written > shutil.disk_usage(self._library.uploads).free - KEPT_FREE:
            raise BadInputError(name, "would leave less than 1 GB free on the library's disk")


def _entry(path: Path, name: str) -> dict[str, str]:
    return {
        "path": str(path),
        "name": name,
        "kind": "folder" if path.is_dir() else "video" if is_video(path) else "text",
    }
