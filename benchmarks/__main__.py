"""`python -m benchmarks [NAME...]` runs the named benchmarks, or all of them. It needs an idle machine."""

import importlib
import sys
import tempfile
from pathlib import Path

NAMES = (
    "reading",
    "totals",
    "scan",
    "scoreboards",
    "alignment",
    "unaided",
    "adding",
    "answers",
    "reels",
    "framing",
    "live",
    "telegram_load",
    "page",
    "kills",
    "limits",
)

for name in sys.argv[1:] or NAMES:
    if name not in NAMES:
        sys.exit(f"no benchmark {name!r}: choose from {', '.join(NAMES)}")
    print(f"\n{name}")
    with tempfile.TemporaryDirectory() as work:
        for figure, value, unit in importlib.import_module(f"benchmarks.{name}").measure(Path(work)):
            print(f"  {figure:<72}{value:>10,.2f} {unit}", flush=True)
