"""Runs the benchmarks: all of them, or those named. `make bench ONLY="arena slaps"`."""

import os
import sys
import tempfile
from contextlib import chdir
from importlib import import_module
from pathlib import Path

NAMES = ("slaps", "app", "tricks", "replays", "library", "arena", "solver")

if __name__ == "__main__":
    sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))
    os.environ.pop("NO_COLOR", None)
    if unknown := set(sys.argv[1:]) - set(NAMES):
        sys.exit(f"no benchmark called {unknown.pop()}; choose from {', '.join(NAMES)}")
    for name in sys.argv[1:] or NAMES:
        print(f"\n== {name}", flush=True)
        with tempfile.TemporaryDirectory() as home, chdir(home):
            os.environ["SCREWBALL_HOME"] = home
            import_module(name).run()
