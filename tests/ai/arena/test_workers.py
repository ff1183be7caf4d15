import multiprocessing
import signal
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from screwball.ai.arena import workers
from screwball.play.modes.lab import contests
from screwball.replays.reader import read_replay
from support.commands import screwball
from support.platforms import WINDOWS, windows_has_no
from support.processes import descendants, eventually, heeding_signals, is_running, kill
from support.terminal import SCREWBALL, Terminal

ENDLESS = [*SCREWBALL, "simulate", "syn", "--games", "1000000000", "--jobs", "2"]


def playing(pid):
    """The two workers. Any helper that multiprocessing needs is started before them."""
    return descendants(pid)[-2:]


def both_are_saving():
    return all(Path(f"out/syn-{n:06}.yaml").exists() for n in (1, 201))


@pytest.fixture(autouse=True)
def signals():
    with heeding_signals():
        yield


@pytest.fixture
def run():
    """A run that has no terminal, once both of its workers are saving games."""
    with subprocess.Popen([*ENDLESS, "--record", "out"], stderr=subprocess.PIPE) as process:
        try:
            eventually(both_are_saving)
            yield process
        finally:
            process.kill()


def test_ctrl_c_twice_stops_everything():
    with Terminal([*ENDLESS, "--record", "out"]) as terminal:
        terminal.until(":")  # The time left is shown from the start.
        eventually(lambda: len(descendants(terminal.process.pid)) >= 2)
        if WINDOWS:
            eventually(both_are_saving)  # While a worker is being started, Ctrl+C is not heard.
        family = descendants(terminal.process.pid)
        terminal.press("\x03")
        if not WINDOWS:
            terminal.arrival(b"^C")
        terminal.press("\x03")
        terminal.process.wait(60)
        terminal.exit_code()
    eventually(lambda: not any(map(is_running, family)))
    assert b"Traceback" not in terminal.output


@windows_has_no("SIGHUP, or SIGTERM that a program can hear")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_ends_the_workers_first_and_says_so(run, name):
    stop = signal.Signals[name]
    busy = playing(run.pid)
    run.send_signal(stop)
    assert run.wait(60) == 128 + stop
    assert not any(map(is_running, busy))
    assert run.stderr.read().decode() == f"Stopped by {stop.name}.\n"


def test_the_death_of_a_worker_is_one_line(run):
    victim, other = playing(run.pid)
    kill(victim)
    assert run.wait(60) == 1
    assert not is_running(other)
    assert run.stderr.read().splitlines() == [b"a worker process died, so the run was stopped"]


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
    monkeypatch.setattr(workers, "usable_jobs", lambda _: 2)
    results = workers.in_parallel(abs, range(0, -50, -1), 8)
    assert [next(results) for _ in range(50)] == list(range(50))
    assert len(multiprocessing.active_children()) == 2
    results.close()
    assert not multiprocessing.active_children()
