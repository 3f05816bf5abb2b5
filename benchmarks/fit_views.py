"""Refit each sport's views.json to the corpus, and print how well it does on matches left out of the fit.

python -m benchmarks.fit_views ../shared/corpus
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, get_args

import cv2
import msgspec
import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from annotation.model import Span
from annotation.sports import FOLDER, Sport, all_sports
from annotation.video.decoding.frames import Audience, read_samples
from annotation.video.decoding.pictures import THUMBNAIL, Picture
from annotation.video.decoding.probe import probe
from annotation.video.shots.field import Field, FieldPrior
from annotation.video.shots.framing import measure_framing
from annotation.video.shots.views import VIEWS, VOTE_GAP, Context, ViewModel, context_of

FLEXIBILITY = 100.0  # the inverse of the penalty on large weights, for example weights that sum to 1
FOLD_SECONDS = 280  # a long recording is left out in parts of this length
STILL_FOLDS = 4
VOTES_A_KEYFRAME = 4
OFF_FIELD = {"out-of-field": "close-up", "graphic": "close-up"}  # crowds and captions must not pass for play


class Example(NamedTuple):
    """A labelled shot."""

    kind: str
    fold: str
    view: int
    measures: NDArray[np.float64]
    tighter: NDArray[np.float64]  # the same shot without its stands, and with pictures as far apart as keyframes
    scored: bool = True
    context: Context | None = None  # a still has none


def measured(pictures: list[Picture], sport: Sport) -> NDArray[np.float64]:
    field = Field(sport.table("views.yml", FieldPrior))
    field.learn(picture.image for picture in pictures)
    return measure_framing(pictures, field)


def tightened(pictures: list[Picture]) -> list[Picture]:
    width, height = THUMBNAIL
    middle = np.s_[height // 6 :, width // 12 : -width // 12]
    return [Picture(picture.time, cv2.resize(picture.image[middle], THUMBNAIL)) for picture in pictures]


def footage_examples(path: Path, shots: list[dict], sport: Sport) -> Iterator[Example]:
    pictures: list[Picture] = []
    info = probe(path)
    for sample in read_samples(info, 0, Span(0, info.duration), Audience()):
        if not pictures or sample.picture.time - pictures[-1].time >= VOTE_GAP:
            pictures.append(sample.picture)
    measures, times = measured(pictures, sport), np.array([picture.time for picture in pictures])
    tighter = np.empty_like(measures)
    for first in range(min(VOTES_A_KEYFRAME, len(pictures))):
        tighter[first::VOTES_A_KEYFRAME] = measured(tightened(pictures[first::VOTES_A_KEYFRAME]), sport)
    match = "_".join(path.stem.split("_")[:3])
    for shot in shots:
        inside, view = (shot["start"] <= times) & (times < shot["end"]), OFF_FIELD.get(shot["view"], shot["view"])
        if view in VIEWS and inside.any():
            fold = f"{match} {shot['start'] // FOLD_SECONDS}"
            own, kind = (
                (measures[inside], tighter[inside]),
                (shot["view"] in VIEWS, context_of(shot["end"] - shot["start"], shot["replay"])),
            )
            yield Example(path.parent.name, fold, VIEWS.index(view), *own, *kind)


def examples(corpus: Path, sport: Sport) -> Iterator[Example]:
    footage = {f"clips/{name}": truth for name, truth in json.loads((corpus / "clips.json").read_text()).items()}
    footage["finals/recording.mp4"] = json.loads((corpus / "finals/truth.json").read_text())
    for name, truth in footage.items():
        if truth["sport"] == sport.name:
            yield from footage_examples(corpus / name, truth["shots"], sport)
    stills = json.loads((corpus / "stills.json").read_text()) if sport.name == "soccer" else {}
    for number, (name, view) in enumerate(stills.items()):
        image = cv2.resize(cv2.imread(str(corpus / "stills" / name)), THUMBNAIL, interpolation=cv2.INTER_AREA)
        measures = (measured(pictures, sport) for pictures in ([Picture(0, image)], tightened([Picture(0, image)])))
        yield Example("stills", f"stills {number % STILL_FOLDS}", VIEWS.index(view), *measures)


def fit(shots: list[Example]) -> ViewModel:
    measures = np.vstack([part for shot in shots for part in (shot.measures, shot.tighter)])
    lengths = np.array([2 * len(shot.measures) for shot in shots])
    views = np.repeat([shot.view for shot in shots], lengths)
    # Square roots keep long shots and common views from drowning the rest.
    weights = np.repeat(lengths**-0.5, lengths)
    weights /= np.sqrt(np.bincount(views, weights))[views]
    means, spreads = np.nanmean(measures, axis=0), np.nanstd(measures, axis=0)
    model = LogisticRegression(C=FLEXIBILITY, max_iter=1000)
    model.fit(np.nan_to_num((measures - means) / spreads), views, weights / weights.sum())
    parts = (np.round(part, 3).tolist() for part in (means, model.coef_ / spreads, model.intercept_))
    return ViewModel(*parts, {context: leaning(shots, context) for context in get_args(Context)})


def leaning(shots: list[Example], context: Context) -> list[float]:
    """How much commoner each view is there than among all shots; tempered, as they are so few."""
    there, anywhere = (
        np.bincount([shot.view for shot in shots if shot.context in contexts], minlength=len(VIEWS)) + 1
        for contexts in ([context], get_args(Context))
    )
    return np.round((there / there.sum() / (anywhere / anywhere.sum())) ** 0.5, 3).tolist()


def view_of(shot: Example, model: ViewModel) -> str:
    return model.view_by(model.chances(shot.measures).sum(axis=0), shot.context or "short")


def report(sport: Sport, shots: list[Example]) -> None:
    models = {fold: fit([s for s in shots if s.fold != fold]) for fold in {shot.fold for shot in shots}}
    for kind, far in sorted({(shot.kind, shot.view == 0) for shot in shots}):
        chosen = [s for s in shots if s.scored and (s.kind, s.view == 0) == (kind, far)]
        right = [view_of(s, models[s.fold]) == VIEWS[s.view] for s in chosen]
        share = np.average(right, weights=[len(s.measures) for s in chosen])
        print(
            f"{sport.name}, {kind}, {'far' if far else 'nearer'} ({len(chosen)} shots): {share:.2f} of the time right"
        )


if __name__ == "__main__":
    for sport in all_sports().values():
        shots = list(examples(Path(sys.argv[1]), sport))
        report(sport, shots)
        (FOLDER / sport.name / "views.json").write_bytes(msgspec.json.format(msgspec.json.encode(fit(shots))) + b"\n")
