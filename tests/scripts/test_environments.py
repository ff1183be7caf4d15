"""The scripts behind the make targets. The Pythons here are stand-ins."""

import ast
import os
import shutil
import subprocess
import sys
import tomllib
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from support.paths import CHECKOUT

PYPROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
DEPENDENCIES = PYPROJECT["project"]["dependencies"]
RUN = CHECKOUT / "scripts" / "run.py"


@pytest.fixture
def launcher(monkeypatch):
    """The script, started by Python 3.10. A stand-in is a file that holds the N of its 3.N."""

    def note(python, *arguments, **_):
        script.asked.append([script.minor_of(python), *map(str, arguments)])
        if arguments[:2] == ("-m", "venv"):
            stand_in(script.program(arguments[-1], "python"), script.minor_of(python))
            script.program(arguments[-1], "pip").touch()
        elif script.refuses in arguments:
            raise subprocess.CalledProcessError(1, arguments)

    script = module_from_spec(spec := spec_from_file_location("run", RUN))
    spec.loader.exec_module(script)
    script.asked = []
    script.refuses = None
    script.run = note
    script.minor_of = lambda python: int(Path(python).read_text()) if Path(python).exists() else 0
    monkeypatch.setattr(sys, "executable", stand_in("python3", 10))
    return script


def stand_in(path, minor):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(str(minor))
    return path


def test_started_by_an_old_python_it_says_which_is_needed_and_makes_nothing(launcher):
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later"):
        launcher.make_venv(Path("env"), None)
    assert not launcher.asked


@pytest.mark.parametrize(
    ("minor", "asked"), [(10, [[12, "-m", "venv", "--clear", "env"]]), (11, [])]
)
def test_an_environment_is_made_again_only_if_its_python_is_too_old(launcher, minor, asked):
    stand_in(launcher.program(Path("env"), "python"), minor)
    launcher.program(Path("env"), "pip").touch()
    Path("env/pyvenv.cfg").touch()
    launcher.make_venv(Path("env"), stand_in("mine", 12))
    assert launcher.asked == asked


def installs(launcher, part):
    """How many times pip is run."""
    launcher.asked.clear()
    launcher.install(Path("env"), stand_in("mine", 12), part)
    return sum("pip" in each for each in launcher.asked)


def test_a_part_is_installed_once_and_again_when_the_pins_are_newer(launcher):
    assert [installs(launcher, part) for part in ("dev", "dev", "app")] == [1, 0, 0]
    os.utime("env/.dev", (0, 0))
    assert installs(launcher, "dev") == 1


def test_an_install_that_failed_is_tried_again(launcher):
    launcher.refuses = "pip"
    with pytest.raises(subprocess.CalledProcessError):
        installs(launcher, "dev")
    launcher.refuses = None
    assert installs(launcher, "dev")


def test_the_script_can_be_read_by_a_macs_own_python_and_tells_uv_which_is_needed():
    ast.parse(RUN.read_text(), feature_version=(3, 9))
    assert f'# requires-python = "{PYPROJECT["project"]["requires-python"]}"' in RUN.read_text()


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
