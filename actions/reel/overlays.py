"""Laying graphics over the picture."""

from collections.abc import Sequence
from pathlib import Path

import ffmpeg

from actions.reel.edit_list import Overlay
from actions.reel.encoder import to_television_colour
from actions.reel.look.artwork import draw_graphic
from actions.reel.look.graphics import ScoreBand
from actions.reel.rendition import Rendition
from actions.reel.scoreboard_rows import Rows

FADE_SECONDS = 0.24
SLIDE = 0.03  # of the picture's width


def overlaid(
    picture: ffmpeg.Stream, overlays: Sequence[Overlay], rendition: Rendition, scoreboard: Rows | None, folder: Path
) -> ffmpeg.Stream:
    for number, (graphic, brand, fades_in, fades_out) in enumerate(overlays):
        sheet = draw_graphic(graphic, brand, rendition.size, scoreboard)
        left, top, right, bottom = (
            2 * round(side / 2 + grown)
            for side, grown in zip(sheet.getbbox() or (0, 0, 2, 2), (-0.5, -0.5, 0.5, 0.5), strict=True)
        )
        drawn = sheet.crop((left, top, right, bottom))
        (path := folder / f"{number}.rgba").write_bytes(drawn.tobytes())
        still = ffmpeg.input(
            f"file:{path}",
            format="rawvideo",
            pix_fmt="rgba",
            s=f"{drawn.width}x{drawn.height}",
            framerate=rendition.rate,
        )
        layer, x, start = to_television_colour(still, "yuva420p"), str(left), rendition.seconds(fades_in or 0)
        if not isinstance(graphic, ScoreBand):
            layer = layer.filter("loop", loop=fades_out, size=1)
            fade = rendition.frame_at(FADE_SECONDS)
            if fades_in is not None:
                layer = layer.filter("fade", "in", start_frame=fades_in, nb_frames=fade, alpha=1)
                x += f"-{SLIDE}*W*pow(max(1-(t-{start:.4f})/{FADE_SECONDS},0),2)"
            layer = layer.filter("fade", "out", start_frame=max((fades_out or 0) - fade, 0), nb_frames=fade, alpha=1)
        until = 1e9 if fades_out is None else rendition.seconds(fades_out - 0.5)
        when = f"between(t,{start - rendition.seconds(0.5):.4f},{until:.4f})"
        picture = ffmpeg.filter([picture, layer], "overlay", x=x, y=top, enable=when)
    return picture
