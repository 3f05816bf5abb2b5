import subprocess
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
UV = ROOT / ".venv/uv/bin/uv"
PACKAGES = ("annotation", "indexer", "nlu", "actions", "bot")


@pytest.mark.skipif(not UV.exists(), reason="`make install` fetches uv")
def test_the_wheel_holds_every_file_of_the_packages(tmp_path):
    # Hatchling cannot share an environment with Rasa, so uv runs the copy that it cached for the install.
    built = subprocess.run([UV, "build", "--wheel", "--offline", "-o", tmp_path, ROOT], capture_output=True, text=True)
    if "not found in the cache" in " ".join(built.stderr.split()):
        pytest.skip("uv's cache no longer holds hatchling")
    assert built.returncode == 0, built.stderr
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        held = {name for name in wheel.namelist() if ".dist-info/" not in name}

    files = (path.relative_to(ROOT) for package in PACKAGES for path in (ROOT / package).rglob("[!.]*.*"))
    assert held >= {str(path) for path in files if path.suffix != ".pyc"} | {"nlu/config.yml", "nlu/domain.yml"}
    assert {Path(name).parts[0] for name in held} == set(PACKAGES)
