"""Refit a scoreboard network: python -m annotation.video.scoreboard.training NETWORK FONTS [VIDEO...]"""

from enum import Enum
from pathlib import Path
from random import Random
from typing import Annotated

import torch
import typer

from annotation.video.scoreboard.drawn.style import Fonts
from annotation.video.scoreboard.networks import FOLDER
from annotation.video.scoreboard.training.fit_finder import fit_finder
from annotation.video.scoreboard.training.fit_reader import fit_reader
from annotation.video.scoreboard.training.fit_roles import fit_roles
from annotation.video.scoreboard.training.scenes import backdrops, scene

SCENES = 20_000


class Network(str, Enum):
    finder = "finder"
    reader = "reader"
    roles = "roles"


def refit(
    network: Network,
    fonts: Annotated[Path, typer.Argument(help="A folder that holds the packages named in fonts.txt.")],
    videos: Annotated[list[Path] | None, typer.Argument(help="Footage to draw over. The roles need none.")] = None,
) -> None:
    """Fit one network to drawn scoreboards, and put it in the old one's place."""
    rng, faces, path = Random(network.value), Fonts.in_folder(fonts), FOLDER / f"{network.value}.onnx"
    torch.manual_seed(0)
    if not (faces.usual and faces.stadium):
        raise SystemExit(f"{fonts} lacks the fonts named in {Path(__file__).with_name('fonts.txt')}.")
    if network is Network.roles:
        fit_roles(faces, rng, path)
    elif behind := backdrops(videos or []):
        fit = fit_finder if network is Network.finder else fit_reader
        fit([scene(rng, faces, behind) for _ in range(SCENES)], rng, path)
    else:
        raise SystemExit(f"The {network.value} needs footage to draw over.")
    typer.echo(f"Fitted {path}.")


if __name__ == "__main__":
    typer.run(refit)
