import multiprocessing
import os
import signal
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from screwball.ai.arena import workers
from screwball.modes.lab import contests
from screwball.replays.reader import read_replay
from support.commands import screwball
from support.processes import descendants, eventually, heeding_signals, is_running
from support.terminal import SCREWBALL, Terminal

ENDLESS = [*SCREWBALL, "simulate", "syn", "--games", "1000000000", "--jobs", "2"]


def playing(pid):
    """The two workers. Any helper that multiprocessing needs is started before them."""
    return descendants(pid)[-2:]


@pytest.fixture(autouse=True)
def signals():
    with heeding_signals():
        yield


@pytest.fixture
def run():
    """A run that has no terminal, once both of its workers are saving games."""
    with subprocess.Popen([*ENDLESS, "--record", "out"], stderr=subprocess.PIPE) as process:
        try:
            eventually(lambda: all(Path(f"out/syn-{n:06}.yaml").exists() for n in (1, 201)))
            yield process
        finally:
            process.kill()


def test_ctrl_c_twice_stops_everything():
    with Terminal(ENDLESS) as terminal:
        terminal.until(":")  # The time left is shown from the start.
        eventually(lambda: len(descendants(terminal.process.pid)) >= 2)
        family = descendants(terminal.process.pid)
        terminal.press("\x03")
        terminal.arrival(b"^C")
        terminal.press("\x03")
        terminal.process.wait(60)
        terminal.exit_code()
    eventually(lambda: not any(map(is_running, family)))
    assert b"Traceback" not in terminal.output


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP], ids=lambda stop: stop.name)
def test_a_signal_ends_the_workers_first_and_says_so(run, stop):
    busy = playing(run.pid)
    run.send_signal(stop)
    assert run.wait(60) == 128 + stop
    assert not any(map(is_running, busy))
    assert run.stderr.read().decode() == f"Stopped by {stop.name}.\n"


def test_the_death_of_a_worker_is_one_line(run):
    victim, other = playing(run.pid)
    os.kill(victim, signal.SIGKILL)
    assert run.wait(60) == 1
    assert not is_running(other)
    assert run.stderr.read() == b"a worker process died, so the run was stopped\n"


def test_ctrl_c_waits_for_a_replay_that_is_being_saved(monkeypatch):
    def interrupted(*arguments):
        signal.raise_signal(signal.SIGINT)
        save(*arguments)

    save = contests.save_replay
    monkeypatch.setattr(contests, "save_replay", interrupted)
    screwball("simulate", "syn", "--record", "out")
    (replay,) = map(read_replay, Path("out").iterdir())
    assert replay.result


@pytest.mark.parametrize(("platform", "jobs"), [("win32", 61), ("linux", 256)])
def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch, platform, jobs):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform=platform))
    assert workers.usable_jobs(256) == jobs


def test_results_come_in_order_from_no_more_workers_than_the_system_allows(monkeypatch):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(workers, "MOST_ON_WINDOWS", 2)
    results = workers.in_parallel(abs, range(0, -50, -1), 8)
    assert [next(results) for _ in range(50)] == list(range(50))
    assert len(multiprocessing.active_children()) == 2
    results.close()
    assert not multiprocessing.active_children()
