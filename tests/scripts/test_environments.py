"""The scripts behind the make targets. The Pythons here are stand-ins."""

import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from support.paths import CHECKOUT

PYPROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
RANGES = {each.name: each for each in map(Requirement, PYPROJECT["project"]["dependencies"])}


def stand_in(path, minor):
    """It tells its version, and notes what else it is asked to do."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f'#!/bin/sh\nif [ "$1" = -c ]; then echo {minor}; else echo {minor} "$@" > asked; fi\n'
    )
    path.chmod(0o755)


def make_venv(wanted, *others, **env):
    """Run the script where `python3` is 3.10."""
    stand_in("bin/python3", 10)
    for minor in others:
        stand_in(f"bin/python3.{minor}", minor)
    for tool in ("sed", "dirname"):
        Path("bin", tool).symlink_to(shutil.which(tool))
    command = ["/bin/sh", CHECKOUT / "scripts" / "make_venv.sh", "venv", wanted]
    env = {"PATH": str(Path("bin").absolute()), "HOME": str(Path.cwd()), **env}
    return subprocess.run(command, env=env, capture_output=True, text=True)


@pytest.mark.parametrize(("wanted", "minor"), [("usual", 12), ("oldest", 11), ("newest", 15)])
def test_a_suitable_python_is_found(wanted, minor):
    stand_in(".pyenv/versions/3.11.7/bin/python3", 11)
    make_venv(wanted, 10, 12, 15)
    assert Path("asked").read_text() == f"{minor} -m venv venv\n"


def test_a_named_python_is_used():
    make_venv("newest", 12, 15, PYTHON="python3.12")
    assert Path("asked").read_text() == "12 -m venv venv\n"


def test_with_no_suitable_python_it_says_which_is_needed_and_makes_nothing():
    result = make_venv("usual")
    assert "needs Python 3.11 or later" in result.stderr
    assert result.returncode == 1
    assert not Path("asked").exists()


@pytest.mark.parametrize(("minor", "asked"), [(10, ["12 -m venv --clear venv\n"]), (11, [])])
def test_an_environment_is_made_again_only_if_its_python_is_too_old(minor, asked):
    stand_in("venv/bin/python", minor)
    Path("venv/bin/pip").touch()
    Path("venv/pyvenv.cfg").touch()
    make_venv("usual", 12)
    assert [path.read_text() for path in Path().glob("asked")] == asked


def test_every_dependency_has_a_lowest_version_to_test():
    pins = subprocess.check_output([sys.executable, CHECKOUT / "scripts" / "oldest.py"], text=True)
    assert [Requirement(pin).name for pin in pins.split()] == list(RANGES)


def test_a_range_with_no_lower_bound_is_refused():
    with pytest.raises(SystemExit, match="NAME>=LOWEST"):
        runpy.run_path(str(CHECKOUT / "scripts" / "oldest.py"))["lowest"]("rich<16")


def test_textual_is_new_enough_to_have_update_classes():
    assert "8.2.3" not in RANGES["textual"].specifier


def test_python_3_15_gets_a_numpy_that_has_wheels_for_it():
    lines = (CHECKOUT / "constraints.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if line.startswith("numpy")]
    (pin,) = [pin for pin in pins if pin.marker.evaluate({"python_version": "3.15"})]
    assert Version(str(pin.specifier).removeprefix("==")) >= Version("2.5.2")
