"""Runs the benchmarks: all of them, or those named. `make bench ONLY="arena slaps"`."""

import os
import subprocess
import sys
import tempfile
from contextlib import chdir
from importlib import import_module
from pathlib import Path

NAMES = "waits app slaps arena tuning solver tricks matching mimic online hosting page".split()


def run_one(name: str) -> None:
    sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))
    os.environ.pop("NO_COLOR", None)
    print(f"\n== {name}", flush=True)
    with tempfile.TemporaryDirectory() as home, chdir(home):
        os.environ["SCREWBALL_HOME"] = home
        import_module(name).run()


if __name__ == "__main__":
    names = sys.argv[1:] or NAMES
    if unknown := set(names) - set(NAMES):
        sys.exit(f"no benchmark called {unknown.pop()}; choose from {', '.join(NAMES)}")
    if len(names) == 1:
        run_one(names[0])
    else:
        # A process each, so that none is slowed by what another left in memory.
        for name in names:
            subprocess.run([sys.executable, __file__, name], check=True)
