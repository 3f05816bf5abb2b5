import io
import json

import httpx
import pytest
from msgspec.structs import replace
from PIL import Image

from annotation.errors import MatchreelError
from annotation.model import Recording
from bot.web.server import listen
from tests.front import cup

CORRECTION = "/api/games/final/events/goal-12/correction"


@pytest.fixture
async def client(site):
    async with httpx.AsyncClient(base_url=site, timeout=60, trust_env=False) as client:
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
    assert (await client.put(CORRECTION, json={"hidden": True}, headers=headers)).status_code == 403
    assert not library.stored("final").corrections


async def test_no_file_is_served_but_the_pages_own_and_its_reels(client):
    paths = "/media/..%2F..%2Flibrary.json", "/media/library.json", "/static/..%2Fserver.py", "/api/games/..%2Flibrary"
    for path in (*paths, "/static/"):
        assert (await client.get(path)).status_code in (403, 404), path


async def test_a_reel_follows_its_text_and_can_be_read_in_ranges(client):
    response = await client.post("/api/say", json={"text": "goals by Ana Reed"})
    first, *_, last = map(json.loads, response.text.splitlines())
    assert "Ana Reed" in first["text"]
    part = await client.get(last["videos"][0]["url"], headers={"Range": "bytes=4-7"})
    assert (part.status_code, part.content) == (206, b"ftyp")


@pytest.mark.parametrize("body", [b"", b"\xff", b'{"clip": [5, 4]}', b'{"clip": [5, 999]}', b'{"clip": [null, 3]}'])
async def test_a_bad_correction_is_explained_and_not_stored(client, library, body):
    response = await client.put(CORRECTION, content=body)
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
    response = await client.post("/api/games/final/events/goal-12/play")
    assert "gone.mp4" in json.loads(response.text.splitlines()[-1])["error"]
