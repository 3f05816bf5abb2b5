"""The little of H.264's byte stream that splicing needs."""

from collections.abc import Iterable

START = b"\0\0\1"
CLEAN_START, SEQUENCE_HEADER, PICTURE_HEADER = 5, 7, 8  # types of unit


def is_a_clean_start(frame: bytes) -> bool:
    """Nothing after it refers to a picture before it. Not every keyframe is one."""
    return any(_type_of(unit) == CLEAN_START for unit in frame.split(START))


def headers_in(frames: Iterable[bytes]) -> bytes:
    units = dict.fromkeys(unit.rstrip(b"\0") for frame in frames for unit in frame.split(START)[1:])
    kinds = SEQUENCE_HEADER, PICTURE_HEADER
    return b"".join(b"\0" + START + unit for kind in kinds for unit in units if _type_of(unit) == kind)


def _type_of(unit: bytes) -> int:
    return unit[0] & 0x1F if unit else 0
