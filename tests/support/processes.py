"""Watches the processes that a test has started. It reads Linux's /proc."""

import signal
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
    usual = {signal.SIGINT: signal.default_int_handler, signal.SIGHUP: signal.SIG_DFL}
    before = {number: signal.signal(number, handler) for number, handler in usual.items()}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _state_and_parent(pid):
    with suppress(OSError):
        state, parent = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
        return state, int(parent)
    return "X", 0


def is_running(pid):
    return _state_and_parent(pid)[0] not in "XZ"


def parent_of(pid):
    return _state_and_parent(pid)[1]


def descendants(pid):
    parents = {int(path.name): parent_of(path.name) for path in Path("/proc").glob("[0-9]*")}
    family = [pid]
    for member in family:
        family.extend(child for child, parent in parents.items() if parent == member)
    return family[1:]
