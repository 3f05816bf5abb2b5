"""Drawing the empty arena: floor, markings, goals or baskets, and stands."""

from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw

from bot.demo.camera import HEIGHT, NEAREST, WIDTH, Camera, Floats, Picture
from bot.demo.figures import SKINS
from bot.demo.paint import AMBER, NAVY, WHITE, shade, write
from bot.demo.script import Arc, Arena, Colour, Fixture, arena_named

STAND_METRES = 22
SEAT_METRES = 0.7
BOARD_METRES = 1.1
LINE_METRES = 0.07
NET_STRANDS = 9
NET: Colour = (205, 214, 205)
SUBPIXEL_BITS = 4


class Surface(NamedTuple):
    texture: Picture
    corner: Floats
    across: Floats  # the step from one pixel of the texture to the next, in metres
    down: Floats


class Scenery:
    def __init__(self, fixture: Fixture) -> None:
        arena = arena_named(fixture.arena)
        self._surfaces = [_floor(arena), *_stands(arena, fixture)]
        markings = [np.pad(np.array(line), ((0, 0), (0, 1))) for line in arena.markings]
        frames = [np.array(frame) for frame in arena.frames]
        self._lines = _at_both_ends([*map(_in_short_steps, markings), *map(_curve, arena.arcs), *frames])
        self._nets = _at_both_ends([_mesh(np.array(net)) for net in arena.nets])

    def draw(self, camera: Camera) -> Picture:
        # Surfaces are the dearest thing to draw, and look no worse a little out of focus.
        backdrop = np.full((HEIGHT // 2, WIDTH // 2, 3), NAVY[0], np.uint8)
        for surface in self._surfaces:
            _lay(backdrop, surface, camera)
        frame = np.asarray(cv2.resize(backdrop, (WIDTH, HEIGHT)), np.uint8)
        thickness = int(np.clip(LINE_METRES * camera.focal_length / camera.distance, 1, 2))
        _trace(frame, camera, self._nets, NET, 1)
        _trace(frame, camera, self._lines, WHITE, thickness)
        return frame


def _lay(backdrop: Picture, surface: Surface, camera: Camera) -> None:
    mapping = np.diag([0.5, 0.5, 1]) @ camera.homography(surface.corner, surface.across, surface.down)
    rows, columns = surface.texture.shape[:2]
    corners = mapping @ np.array([[0, columns, 0, columns], [0, 0, rows, rows], [1, 1, 1, 1]])
    size = backdrop.shape[1], backdrop.shape[0]
    beyond_an_edge = any(
        (corners[axis] < 0).all() or (corners[axis] > size[axis] * corners[2]).all() for axis in (0, 1)
    )
    if not beyond_an_edge:
        cv2.warpPerspective(surface.texture, mapping, size, backdrop, borderMode=cv2.BORDER_TRANSPARENT)


def _trace(frame: Picture, camera: Camera, segments: Floats, colour: Colour, thickness: int) -> None:
    pixels, depths = camera.project(segments)
    in_picture = ((pixels.max(axis=1) > 0) & (pixels.min(axis=1) < (WIDTH, HEIGHT))).all(axis=1)
    seen = pixels[in_picture & (depths.min(axis=1) > NEAREST)]
    lines = list((seen * 2**SUBPIXEL_BITS).astype(np.int32))
    cv2.polylines(frame, lines, False, colour, thickness, cv2.LINE_AA, SUBPIXEL_BITS)


def _at_both_ends(paths: list[Floats]) -> Floats:
    segments = np.array([pair for path in paths for pair in pairwise(path)])
    return np.concatenate([segments, segments * (-1, 1, 1)])


def _in_short_steps(path: Floats) -> Floats:
    """A line that passes behind the camera then loses only that part."""
    return np.concatenate([np.linspace(start, end, 8) for start, end in pairwise(path)])


def _curve(arc: Arc) -> Floats:
    angles = np.radians(np.linspace(*arc.degrees, 20))
    return np.asarray(arc.centre + arc.radius * np.column_stack([np.cos(angles), np.sin(angles), 0 * angles]))


def _mesh(corners: Floats) -> Floats:
    """One strand that zigzags between two opposite sides."""
    sides = np.linspace(corners[0], corners[1], NET_STRANDS), np.linspace(corners[3], corners[2], NET_STRANDS)
    return np.concatenate([np.stack(sides, axis=1).reshape(-1, 3), corners[[3, 0, 1]]])


def _floor(arena: Arena) -> Surface:
    step = 1 / arena.pixels_per_metre
    reach_x, reach_y = arena.half_length + arena.margin + 1, arena.half_width + arena.margin + 1
    x, y = np.meshgrid(np.arange(-reach_x, reach_x, step), np.arange(-1.5 * reach_y, reach_y, step))
    texture = np.array(arena.floor, np.float32)[(x // arena.band_metres % 2).astype(int)]
    texture[(abs(x) > arena.half_length) | (abs(y) > arena.half_width)] = arena.surround
    grain = cv2.GaussianBlur(np.random.default_rng(0).normal(1, 0.07, x.shape), (0, 0), 1.2)
    pixels = np.clip(texture * grain[..., None], 0, 255).astype(np.uint8)
    return Surface(pixels, np.array([x[0, 0], y[0, 0], 0]), np.array([step, 0, 0]), np.array([0, step, 0]))


def _stands(arena: Arena, fixture: Fixture) -> list[Surface]:
    """The far side and both ends; the cameras are on the near side."""
    x, y = arena.half_length + arena.margin, arena.half_width + arena.margin
    corners = np.array([[-x, -y, STAND_METRES], [-x, y, STAND_METRES], [x, y, STAND_METRES], [x, -y, STAND_METRES]])
    scale = arena.pixels_per_metre
    crowd = _crowd(fixture, 2 * x, scale)
    stands = []
    for start, end in pairwise(corners):
        length = float(np.linalg.norm(end - start))
        texture = np.ascontiguousarray(crowd[:, : round(length * scale) + 2])
        stands.append(Surface(texture, start, (end - start) / length / scale, np.array([0, 0, -1 / scale])))
    return stands


def _crowd(fixture: Fixture, metres: float, scale: int) -> Picture:
    width, height, seat = round(metres * scale) + 2, STAND_METRES * scale, SEAT_METRES * scale
    image = Image.new("RGB", (width, height), (30, 34, 50))
    pen, random = ImageDraw.Draw(image), np.random.default_rng(1)
    coats = [*(team.shirt for team in fixture.teams), (70, 76, 96), (150, 150, 160), (44, 48, 60)]
    for top in np.arange(0, height, seat):
        for left in np.arange(-random.random() * seat, width, seat):
            light, y = random.uniform(0.5, 0.85), top + random.uniform(0, 0.3) * seat
            coat, skin = coats[random.integers(len(coats))], SKINS[random.integers(len(SKINS))]
            pen.ellipse([left, y + 0.35 * seat, left + 0.85 * seat, y + 1.3 * seat], shade(coat, light))
            pen.ellipse([left + 0.24 * seat, y, left + 0.6 * seat, y + 0.42 * seat], shade(skin, light))
    _boards(pen, fixture.facts["Competition"].upper(), width, height, BOARD_METRES * scale)
    return np.asarray(cv2.GaussianBlur(np.asarray(image), (0, 0), scale / 14), np.uint8)


def _boards(pen: ImageDraw.ImageDraw, words: str, width: int, bottom: int, height: float) -> None:
    length = round(9 * height)
    for number, left in enumerate(range(0, width, length)):
        board, ink = (NAVY, AMBER) if number % 2 else (AMBER, NAVY)
        pen.rectangle([left, bottom - height, left + length, bottom], board)
        write(pen, (left + length / 2, bottom - height / 2), words, 0.8 * height, ink)
