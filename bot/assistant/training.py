"""The Rasa model: trained on first use, and kept in the user's cache folder until what it rests on changes."""

import contextlib
import hashlib
import io
import os
import tempfile
from pathlib import Path

import rasa
from filelock import FileLock
from platformdirs import user_cache_path

import annotation.sports
import nlu

NLU = Path(nlu.__file__).parent
# A wheel holds config.yml and domain.yml inside the package; a checkout, beside it.
PROJECT = NLU if (NLU / "config.yml").exists() else NLU.parent


def trained_model() -> Path:
    folder = user_cache_path("matchreel", ensure_exists=True)
    model = folder / f"rasa-{_fingerprint()}.tar.gz"
    with FileLock(folder / "rasa.lock"):
        if not model.exists():
            _train(model)
    return model


def _fingerprint() -> str:
    words = sorted([*NLU.rglob("*.yml"), *annotation.sports.FOLDER.glob("*/questions.yml")])
    sources = [PROJECT / "config.yml", PROJECT / "domain.yml", NLU / "component.py"]
    contents = sorted({path.read_bytes() for path in (*words, *sources)})
    return hashlib.sha256(rasa.__version__.encode() + b"".join(contents)).hexdigest()[:16]


def _train(model: Path) -> None:
    from rasa.model_training import train

    with tempfile.TemporaryDirectory(dir=model.parent) as work:
        os.environ["RASA_CACHE_DIRECTORY"] = work  # or Rasa leaves a .rasa folder wherever it was started
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            result = train(str(PROJECT / "domain.yml"), str(PROJECT / "config.yml"), [str(NLU / "data")], output=work)
        Path(result.model).replace(model)
