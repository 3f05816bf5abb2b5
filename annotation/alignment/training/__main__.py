"""Refit a sport's alignment models: python -m annotation.alignment.training SPORT LABELS.json..."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from annotation.alignment import boundaries, director
from annotation.alignment.spotting import ranking
from annotation.alignment.timing import timing_of
from annotation.alignment.training.fit_boundaries import fit_boundaries
from annotation.alignment.training.fit_director import fit_director
from annotation.alignment.training.fit_ranker import fit_ranker
from annotation.alignment.training.labels import read_periods
from annotation.errors import MatchreelError
from annotation.sports import FOLDER, sport_named

FEWEST_EXAMPLES = 2000  # of actions; with fewer, the network would learn its games by heart


def refit(
    sport: str,
    labels: Annotated[list[Path], typer.Argument(help="A JSON file for each labelled game.")],
    out: Annotated[Path | None, typer.Option(help="Where to write the models, if not in the sport's folder.")] = None,
) -> None:
    """Fit the models that find events and bound their clips."""
    try:
        timing = timing_of(sport)
        periods = [period for path in labels for period in read_periods(path, timing)]
    except MatchreelError as error:
        raise SystemExit(str(error)) from error
    examples = sum(len(period.examples) for period in periods)
    if not examples:
        raise SystemExit(f"These games hold no {sport} actions with all their shots labelled.")
    models: dict[str, object] = {boundaries.FILE: fit_boundaries(periods, timing)}
    if examples >= FEWEST_EXAMPLES:
        models[director.FILE] = fitted = fit_director(periods)
        models[ranking.FILE] = fit_ranker(periods, sport_named(sport), fitted)
    folder = out or FOLDER / sport
    folder.mkdir(parents=True, exist_ok=True)
    for name, model in models.items():
        (folder / name).write_bytes(msgspec.json.encode(model) + b"\n")
        typer.echo(f"Fitted {folder / name} to {examples} actions in {len(periods)} periods.")


if __name__ == "__main__":
    typer.run(refit)
