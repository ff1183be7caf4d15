"""Runs a script against this checkout or an earlier release. It needs the git history."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
LAST_RELEASE = "97d2098"


def unpack(commit: str = LAST_RELEASE) -> Path:
    """The release's package, in the working folder and compiled as an installed one is."""
    package = Path(commit, "screwball").resolve()
    package.mkdir(parents=True)
    archive = subprocess.check_output(["git", "archive", commit], cwd=CHECKOUT)
    subprocess.run(["tar", "-x", "-C", package], input=archive, check=True)
    subprocess.run([sys.executable, "-m", "compileall", "-q", "-x", "tests", package], check=True)
    return package


def environment(package: Path) -> dict[str, str]:
    """For a process that imports this package, and its own `support`."""
    return {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(map(str, (package.parent, package / "tests"))),
    }


def output_of(script: str, package: Path) -> str:
    command = [sys.executable, "-c", script]
    return subprocess.check_output(command, env=environment(package), text=True)


def middle_pair(pairs: int, measure: Callable[[Path], float], release: Path) -> tuple[float, float]:
    """Now and in the release. They take turns, so that a busy moment slows them alike."""
    found = [(measure(CHECKOUT), measure(release)) for _ in range(pairs)]
    return sorted(found, key=lambda pair: pair[0] / pair[1])[pairs // 2]
