import io
import json
import re
from pathlib import Path

import httpx
import pytest
from msgspec.structs import replace
from PIL import Image

from actions.answer.answer import Request
from actions.answer.respond import respond
from annotation.errors import MatchreelError
from annotation.model import Recording
from bot.web.owner import USER, Owner
from bot.web.server import listen
from indexer.filters import Kind
from indexer.query import Query
from tests.front import cup

CORRECTION = "/api/games/final/events/goal-12/correction"


@pytest.fixture
async def client(site):
    async with httpx.AsyncClient(base_url=site.url, timeout=60, trust_env=False) as client:
        yield client


def test_it_binds_loopback_and_names_a_port_that_is_taken():
    with listen(0) as listener:
        host, port = listener.getsockname()
        assert host == "127.0.0.1"
        with pytest.raises(MatchreelError, match=f"port {port}.*--port"):
            listen(port)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
async def test_other_hosts_and_origins_are_refused(client, library, headers):
    assert (await client.get("/api/games", headers=headers)).status_code == 403
    assert (await client.patch(CORRECTION, json={"hidden": True}, headers=headers)).status_code == 403
    assert not library.stored("final").corrections


async def test_no_file_is_served_but_the_pages_own_and_its_reels(client):
    paths = "/media/..%2F..%2Flibrary.json", "/media/library.json", "/static/..%2Fserver.py", "/api/games/..%2Flibrary"
    for path in (*paths, "/static/"):
        assert (await client.get(path)).status_code in (403, 404), path


async def reel_for(client, text):
    reply = (await client.post("/api/say", json={"tab": "one", "text": text})).json()
    return [json.loads(line) for line in (await client.post("/api/reels", json={"token": reply["reel"]})).iter_lines()]


async def test_only_named_folders_are_listed_or_added_from(client, site, library, tmp_path):
    (secret := tmp_path / "secret.json").write_text("{}")
    (site.folder / "link.json").symlink_to(secret)
    (site.folder / "away").symlink_to(tmp_path)
    for name in ("game.json", ".hidden.json", "key.pem"):
        (site.folder / name).write_text("{}")
    listed = (await client.get("/api/folders", params={"path": site.folder})).json()
    assert [entry["name"] for entry in listed["entries"]] == ["game.json"]
    within = (site.folder / name for name in ("..", "../secret.json", "link.json", "away", ".hidden.json", "\0"))
    for path in map(
        str, (tmp_path, secret, library.folder, library.uploads / ".." / "games", "http://127.0.0.1:1/", *within)
    ):
        for response in (
            await client.get("/api/folders", params={"path": path}),
            await client.post("/api/jobs", json={"paths": [path]}),
        ):
            assert response.status_code == 400 and "not in a folder" in response.text, path


async def test_an_upload_stays_in_its_folder_and_within_its_limit(client, library):
    async def endless():
        for _ in range(40):
            yield bytes(1 << 20)

    sent = (await client.put("/api/uploads", params={"name": "../../games/x.json"}, content=b"{}")).json()
    assert Path(sent["path"]).parent.parent == library.uploads
    assert "over the limit" in (await client.put("/api/uploads", params={"name": "big.txt"}, content=endless())).text
    assert [path.name for path in library.uploads.glob("*/*")] == ["x.json"]


async def test_with_spoilers_off_no_result_is_sent(client):
    await client.put("/api/spoilers", json=False)
    for path in ("games", "games/final", "games/final/pictures/best.jpg", "status"):
        assert not re.search("3–1|Ana Reed|JFIF", (await client.get(f"/api/{path}")).text), path
    assert (await reel_for(client, "Northport v Eastvale highlights"))[0]["starts"] == {}


async def test_the_only_game_need_not_be_named(assistant, library, fan):
    assert (await assistant.say(str(fan), "best 2 minutes")).plan


def test_a_reel_that_telegram_would_split_is_one_file(library, assistant, final):
    goals = tuple(cup.goal(n + 1, "Ana Reed", "Northport", (n + 1, 0), (100 * n, 100 * n + 60)) for n in range(8))
    library.put(replace(final, game=replace(final.game, events=goals, recordings=(Recording("/long.mp4", 900, 1),))))
    assistant.set_spoilers(USER, on=True)
    goals = Request(Query(filters=(Kind(("goals",)),)))
    questions = assistant.question(goals, spoilers=True), Owner(library, assistant).question(goals)
    assert [len(respond(question).plan.parts) for question in questions] == [2, 1]


async def test_a_reel_can_be_read_in_ranges(client):
    *_, last = await reel_for(client, "goals by Ana Reed")
    part = await client.get(last["url"], headers={"Range": "bytes=4-7"})
    assert (part.status_code, part.content) == (206, b"ftyp")


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff",
        b'{"clip": [5, 4]}',
        b'{"clip": [5, 999]}',
        b'{"clip": [null, 3]}',
        b'{"team": "X"}',
        b'{"type": " "}',
    ],
)
async def test_a_bad_correction_is_explained_and_not_stored(client, library, body):
    response = await client.patch(CORRECTION, content=body)
    assert response.status_code == 400 and response.json()["error"]
    assert not library.stored("final").corrections


async def test_pictures_come_from_the_right_file_of_a_recording(client, library, final, tmp_path):
    red = cup.record(tmp_path / "second half.mp4", 4, "color=red:size=192x108")
    library.put(replace(final, game=replace(final.game, recordings=(*final.game.recordings, red))))
    picture = Image.open(io.BytesIO((await client.get("/api/games/final/pictures/220.jpg")).content))
    assert picture.getpixel((5, 5)) == pytest.approx((255, 0, 0), abs=12)
    assert (await client.get("/api/games/final/pictures/250.jpg")).status_code == 404


async def test_a_moved_recording_is_named(client, library, final, tmp_path):
    library.put(replace(final, game=replace(final.game, recordings=(Recording(str(tmp_path / "gone.mp4"), 20, 1),))))
    assert (await client.get("/api/games/final")).json()["missing"] == ["gone.mp4"]
    assert f"--library {library.folder}" in (await reel_for(client, "goals by Ana Reed"))[-1]["error"]
