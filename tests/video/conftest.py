import pytest

from annotation.sports import sport_named
from annotation.video import pieces
from annotation.video.decoding import frames
from annotation.video.scan import scan_recording


@pytest.fixture(params=["whole", "skimmed"])
def scan(request, monkeypatch):
    """Scans as a short clip is scanned, and as a full game is: skimmed, and in pieces."""
    if request.param == "skimmed":
        monkeypatch.setattr(frames, "FEWEST_PIXELS_TO_SKIM", 0)
        monkeypatch.setattr(pieces, "SHORTEST_PIECE", 3)
    return lambda *paths, **options: scan_recording(paths, sport_named("soccer"), **options).scan
