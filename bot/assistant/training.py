"""The Rasa model: trained on first use, and kept in the user's cache folder until what it rests on changes."""

import hashlib
import os
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

import annotation.names
import annotation.sports
import nlu
from annotation.errors import MatchreelError

NLU = Path(nlu.__file__).parent
# A wheel holds config.yml and domain.yml inside the package; a checkout, beside it.
PROJECT = NLU if (NLU / "config.yml").exists() else NLU.parent
LIBRARIES = ("rasa", "python-crfsuite", "pyspellchecker", "spacy")


def trained_model() -> Path:
    folder = user_cache_path("matchreel", ensure_exists=True)
    model = folder / f"rasa-{_fingerprint()}.tar.gz"
    with FileLock(folder / "rasa.lock"):
        if not model.exists():
            _train_apart(model)
    return model


def _fingerprint() -> str:
    """Of all that shapes the model: its examples and settings, the tables of words and names, and its code."""
    tables = (path for name in ("questions.yml", "teams.csv") for path in annotation.sports.FOLDER.glob(f"*/{name}"))
    code = (
        *NLU.glob("*.py"),
        *NLU.glob("lookup/*.py"),
        *NLU.glob("model/*.py"),
        *annotation.names.FOLDER.glob("names.*"),
    )
    files = {*NLU.rglob("*.yml"), *tables, *code, PROJECT / "config.yml", PROJECT / "domain.yml"}
    versions = "".join(map(version, LIBRARIES)).encode()
    return hashlib.sha256(versions + b"".join(sorted(path.read_bytes() for path in files))).hexdigest()[:16]


def _train_apart(model: Path) -> None:
    """In a process of its own, which gives its memory back and keeps Rasa's chatter off the screen."""
    done = subprocess.run([sys.executable, "-m", __name__, model], cwd=NLU.parent, capture_output=True, text=True)
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2] or "it was stopped"
        raise MatchreelError(f"the language model could not be trained: {cause}")


def _train(model: Path) -> None:
    """As `rasa train` does, but without the importers that it stacks up, each of which copies every example."""
    from rasa.model_training import _train_graph
    from rasa.shared.data import TrainingType
    from rasa.shared.importers.rasa import RasaFileImporter

    importer = RasaFileImporter(str(PROJECT / "config.yml"), str(PROJECT / "domain.yml"), str(NLU / "data"))
    examples = importer.get_nlu_data()
    importer.get_nlu_data = lambda *_, **__: examples  # or each step reads them again
    with tempfile.TemporaryDirectory(dir=model.parent) as work:
        os.environ["RASA_CACHE_DIRECTORY"] = work  # or Rasa leaves a .rasa folder wherever it was started
        result = _train_graph(importer, TrainingType.BOTH, work, "model")
        Path(result.model).replace(model)


if __name__ == "__main__":
    _train(Path(sys.argv[1]))
