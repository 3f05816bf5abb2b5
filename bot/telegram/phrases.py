"""The bot's own words, from `phrases.yml`."""

from pathlib import Path

import msgspec


class Phrases(msgspec.Struct, frozen=True):
    menu: dict[str, str]
    meanings: dict[str, str]
    private: str
    only_text: str
    too_fast: str
    too_many_videos: str
    failed: str
    no_video: str
    too_large: str
    maybe_sent: str
    stopping: str


PHRASES = msgspec.yaml.decode(Path(__file__).with_suffix(".yml").read_bytes(), type=Phrases)
