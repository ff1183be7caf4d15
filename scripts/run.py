# /// script
# requires-python = ">=3.11"
# ///
"""Sets up a virtual environment, and plays or tests in it, on Linux, macOS or Windows.

The lines above are for `uv run`. Otherwise an old Python may be what starts this, such as a
Mac's own 3.9, so it uses nothing new and can say which is needed.
"""

import argparse
import re
import signal
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
PYPROJECT = CHECKOUT / "pyproject.toml"
CONSTRAINTS = CHECKOUT / "constraints.txt"
LEAST = int(re.search(r'requires-python = ">=3\.(\d+)"', PYPROJECT.read_text("utf-8"))[1])
PIP = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
EXTRAS = {"app": "", "dev": "[dev]", "browser": "[dev,browser]", "bench": "[dev,bench]"}


def program(venv, name):
    return venv / "Scripts" / f"{name}.exe" if sys.platform == "win32" else venv / "bin" / name


def run(*command, **options):
    subprocess.run(list(map(str, command)), cwd=CHECKOUT, check=True, **options)


def minor_of(python):
    """The N of Python 3.N, or 0 if it will not run."""
    code = "import sys; print(sys.version_info[1] * (sys.version_info[0] == 3))"
    try:
        command = [str(python), "-c", code]
        quiet = {"stdin": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return int(subprocess.check_output(command, **quiet))
    except (OSError, ValueError, subprocess.CalledProcessError):
        return 0


def make_venv(venv, named_python, afresh=False):
    """Make the environment with the named Python or else this one, unless a sound one is there."""
    is_sound = program(venv, "pip").exists() and minor_of(program(venv, "python")) >= LEAST
    if is_sound and not afresh:
        return
    python = named_python or sys.executable
    if minor_of(python) < LEAST:
        sys.exit(
            f"Screwball needs Python 3.{LEAST} or later. Install it, and run this again with it."
            " Or install uv, which fetches one, and run `uv run scripts/run.py play`."
        )
    # Only what is known to be a virtual environment is emptied.
    clear = ["--clear"] if (venv / "pyvenv.cfg").exists() else []
    run(python, "-m", "venv", *clear, venv)


def compile_source(python):
    """Compile the source, so that even the first start is quick."""
    packages = [each.parent.name for each in CHECKOUT.glob("*/__init__.py")]
    run(python, "-m", "compileall", "-q", *packages)


def install(venv, named_python, part):
    """Install a part, unless its stamp file, which `make` reads too, is up to date."""
    stamp = venv / f".{part}"
    python = program(venv, "python")
    changed = max(PYPROJECT.stat().st_mtime, CONSTRAINTS.stat().st_mtime)
    if stamp.exists() and stamp.stat().st_mtime >= changed and python.exists():
        return
    make_venv(venv, named_python)
    print(f"Installing into {venv}. This happens once.", file=sys.stderr, flush=True)
    pinned = [python, *PIP, "-c", CONSTRAINTS.name, "-e", f".{EXTRAS[part]}"]
    if part == "app":
        try:
            run(*pinned, "--only-binary", ":all:", stderr=subprocess.DEVNULL)
        except subprocess.CalledProcessError:
            # A pin may have no wheel for a newer Python. This takes what pyproject.toml allows.
            run(python, *PIP, "-e", ".")
    else:
        run(*pinned)
        (venv / ".dev").touch()
    compile_source(python)
    (venv / ".app").touch()
    stamp.touch()


def hand_over(command, folder=None):
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the program to deal with.
    sys.exit(subprocess.call(list(map(str, command)), cwd=folder))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--venv", type=Path, default=CHECKOUT / ".venv", help="its folder")
    parser.add_argument("--python", help="the Python to make it with")
    parser.add_argument("task", choices=["play", "test", "install", "compile", "venv"])
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="for screwball or pytest")
    options = parser.parse_args()
    venv = options.venv.absolute()
    python = program(venv, "python")
    if options.task == "play":
        install(venv, options.python, "app")
        hand_over([python, "-P", "-m", "screwball", *options.arguments])
    elif options.task == "test":
        install(venv, options.python, "dev")
        hand_over([python, "-P", "-m", "pytest", "-q", "-n", "auto", *options.arguments], CHECKOUT)
    elif options.task == "install":
        if not set(options.arguments) <= set(EXTRAS):
            parser.error(f"the parts to install are {', '.join(EXTRAS)}")
        for part in options.arguments or ["app"]:
            install(venv, options.python, part)
    elif options.task == "compile":
        compile_source(python)
    else:
        make_venv(venv, options.python, afresh=True)


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"Setting up failed at this step: {' '.join(error.cmd)}")
