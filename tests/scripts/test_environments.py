"""The scripts behind the make targets. The Pythons here are stand-ins."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from support.paths import CHECKOUT

PYPROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
DEPENDENCIES = PYPROJECT["project"]["dependencies"]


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


def oldest(dependencies):
    """Run the script in a project that has these dependencies."""
    Path("scripts").mkdir()
    script = shutil.copy(CHECKOUT / "scripts" / "oldest.py", "scripts")
    Path("pyproject.toml").write_text(f"[project]\ndependencies = {dependencies}")
    return subprocess.run([sys.executable, script], capture_output=True, text=True)


def test_each_dependency_is_held_at_its_lower_bound():
    assert oldest(["ab>=1.2", "c-d>=3.4.5,<4"]).stdout == "ab==1.2\nc-d==3.4.5\n"


def test_a_range_with_no_lower_bound_is_refused():
    result = oldest(["ab>=1.2", "cd<16"])
    assert "write 'cd<16' as NAME>=LOWEST" in result.stderr
    assert result.returncode == 1
    assert not result.stdout


def test_every_dependency_has_a_lowest_version_to_test():
    assert len(oldest(DEPENDENCIES).stdout.split()) == len(DEPENDENCIES)


@pytest.mark.parametrize("python", ["3.11", "3.14", "3.15"])
def test_on_any_python_each_dependency_has_one_pin_and_its_range_allows_it(python):
    lines = (CHECKOUT / "constraints.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    in_force = [p for p in pins if not p.marker or p.marker.evaluate({"python_version": python})]
    for wanted in map(Requirement, DEPENDENCIES):
        (pin,) = [
            p for p in in_force if canonicalize_name(p.name) == canonicalize_name(wanted.name)
        ]
        assert str(pin.specifier).removeprefix("==") in wanted.specifier, wanted
