"""Watches the processes that a test has started."""

import os
import signal
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path


def eventually(condition, patience=60):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


@contextmanager
def heeding_signals():
    """Tests that are run in the background, or under nohup, would pass on their deafness."""
    usual = {signal.SIGINT: signal.default_int_handler}
    if sys.platform != "win32":
        usual[signal.SIGHUP] = signal.SIG_DFL
    before = {number: signal.signal(number, handler) for number, handler in usual.items()}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _parents():
    """Of every process that is running."""
    if sys.platform != "linux":
        import psutil

        running = psutil.process_iter(["ppid", "status"])
        return {each.pid: each.info["ppid"] for each in running if each.info["status"] != "zombie"}
    parents = {}
    for path in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, parent = (path / "stat").read_text().rpartition(")")[2].split()[:2]
            if state not in "XZ":
                parents[int(path.name)] = int(parent)
    return parents


def is_running(pid):
    return pid in _parents()


def parent_of(pid):
    return _parents()[int(pid)]


def descendants(pid):
    parents = _parents()
    family = [pid]
    for member in family:
        family.extend(child for child, parent in parents.items() if parent == member)
    return family[1:]


def kill(pid):
    """With no chance to tidy up. On Windows, that is what any signal does."""
    os.kill(pid, signal.SIGTERM if sys.platform == "win32" else signal.SIGKILL)
