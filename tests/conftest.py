import asyncio
import faulthandler
import gc
import os
import signal
import sys
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings
from textual import constants, timer

from support.cleanup import tidying_up
from support.platforms import WINDOWS

os.environ.pop("NO_COLOR", None)
os.environ.update(TERM="xterm-256color", COLORTERM="truecolor")
if WINDOWS:
    constants.COLOR_SYSTEM = "truecolor"  # There, Rich asks the console and not the environment.
    # There, a timer sleeps in a thread. The driver could not see a page wait for one to stop.
    timer.sleep = asyncio.sleep
gc.set_threshold(50_000, 20, 20)  # Textual makes so many objects that collecting them dominates.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure(config):
    """What runs outside any test, such as an import, must not find the real user's files either."""
    home = TemporaryDirectory(prefix="screwball-")
    config.add_cleanup(home.cleanup)
    os.environ["SCREWBALL_HOME"] = home.name


def pytest_collection_finish():
    """All that has been imported stays to the end, so no collection of garbage need look at it."""
    gc.freeze()


def pytest_xdist_auto_num_workers():
    """One more than the cores, because a test of a real process spends much of its time waiting."""
    return min((os.cpu_count() or 1) + 1, 16)


@pytest.fixture(autouse=True)
def time_limit():
    """A test that waits for what never comes fails where it stands, and the others still run."""
    seconds = 300 + int(os.environ.get("MONKEY_STEPS", 0))
    if WINDOWS:
        # It has no alarm signal, so the worker is ended, and xdist starts another.
        faulthandler.dump_traceback_later(seconds, exit=True, file=sys.__stderr__)
        yield
        faulthandler.cancel_dump_traceback_later()
        return
    signal.signal(signal.SIGALRM, lambda *_: pytest.fail(f"still running after {seconds} seconds"))
    # It rings until it is heard, because a task of the app's may swallow the failure.
    signal.setitimer(signal.ITIMER_REAL, seconds, 5)
    yield
    signal.setitimer(signal.ITIMER_REAL, 0)


@pytest.fixture(autouse=True)
def same_seeds(monkeypatch):
    """Only the source of chance is replaced, so `new_seed` still decides how long a seed is."""
    random = Random(1)
    source = SimpleNamespace(randbits=random.getrandbits, randbelow=random.randrange)
    monkeypatch.setattr("screwball.play.table.session.secrets", source)


@pytest.fixture(autouse=True)
def short_trials(monkeypatch):
    """Trying a table takes seconds at full length. Tests of how well it is done ask for more."""
    monkeypatch.setattr("screwball.ai.strength.matching.WORK", 3000)
    monkeypatch.setattr("screwball.play.table.forecast.SYN_GAMES", 12)


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    monkeypatch.setattr("screwball.play.online.listening.EVERY_ADDRESS", "127.0.0.1")
    monkeypatch.setattr("screwball.play.online.listening.USUAL_PORT", 0)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the real user's files, or the checkout's config.yaml."""
    monkeypatch.setenv("SCREWBALL_HOME", str(tmp_path))
    (tmp_path / "cwd").mkdir()
    monkeypatch.chdir(tmp_path / "cwd")
    return tmp_path


@pytest.fixture(autouse=True)
def tidy_up(home):
    with tidying_up():
        yield
