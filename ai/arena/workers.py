"""Shares work among processes, none of which outlives the work or this process."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any, Final, TypeVar, cast

from ...common.errors import ScrewballError
from ..plugins.process import stop_waiting
from .signals import signals_held

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_ON_WINDOWS: Final = 61
"""Windows cannot wait for more processes than this at once."""
GRACE_SECONDS: Final = 2
"""How long a worker that is told to stop has to save its game."""


def usable_jobs(jobs: int) -> int:
    return min(jobs, MOST_ON_WINDOWS) if sys.platform == "win32" else jobs


def every_core() -> int:
    """How many cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_parallel(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Generator[Result, None, None]:
    """Yield the result of each task, in order. Closing the generator ends the workers."""
    jobs = usable_jobs(jobs)
    workers: dict[Connection, BaseProcess] = {}
    busy: dict[Connection, int] = {}
    done: dict[int, Result | ScrewballError] = {}
    to_do, yielded = enumerate(tasks), 0
    dismissed, dismissal = multiprocessing.Pipe(duplex=False)
    try:
        while True:
            # Few results may wait for a slow one, so that memory does not grow with the work.
            while len(busy) < jobs and len(done) < 4 * jobs and (task := next(to_do, None)):
                if len(busy) == len(workers):
                    _start_worker(work, workers, dismissed)
                idle = next(pipe for pipe in workers if pipe not in busy)
                with suppress(OSError):  # Its death is noticed when its result is due.
                    idle.send(task[1])
                busy[idle] = task[0]
            if yielded in done:
                if isinstance(result := done.pop(yielded), ScrewballError):
                    raise result
                yield result
                yielded += 1
            elif busy:
                for pipe in cast(list[Connection], wait(list(busy))):
                    done[busy.pop(pipe)] = _result(pipe)
            else:
                return
    finally:
        with signals_held():
            dismissal.close()
            dismissed.close()
            _dismiss(workers)


def _result(pipe: Connection) -> Any:
    try:
        return pipe.recv()
    except (EOFError, OSError):
        raise ScrewballError("a worker process died, so the run was stopped") from None


def _start_worker(
    work: Callable[[Any], object],
    workers: dict[Connection, BaseProcess],
    dismissed: Connection,
) -> None:
    try:
        ours, theirs = multiprocessing.Pipe()
        worker = _kind_of_process()(target=_serve, args=(work, theirs, dismissed), daemon=True)
        # A new process is handed stderr, and the app's stand-in for that is no real file.
        with signals_held(), _ctrl_c_blocked(), redirect_stderr(sys.__stderr__), theirs:
            worker.start()
            workers[ours] = worker
    except OSError as error:
        raise ScrewballError(f"cannot start a worker: {error.strerror}; lower --jobs") from None


def _kind_of_process() -> Callable[..., BaseProcess]:
    """A thread must not fork, which would copy the locks that others hold. It asks a server to."""
    if sys.platform == "win32" or threading.current_thread() is threading.main_thread():
        return multiprocessing.Process
    server = multiprocessing.get_context("forkserver")
    server.set_forkserver_preload([f"{__package__}.runner"])
    return server.Process


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Block Ctrl+C. A new process inherits that, so it cannot be interrupted while it imports."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _dismiss(workers: dict[Connection, BaseProcess]) -> None:
    for pipe, worker in workers.items():
        if sys.platform == "win32":
            pipe.close()  # There, `terminate` would give it no chance to save.
        else:
            worker.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    for pipe, worker in workers.items():
        worker.join(max(0, deadline - time.monotonic()))
        worker.kill()
        worker.join()
        pipe.close()


def _serve(work: Callable[[Any], object], pipe: Connection, dismissed: Connection) -> None:
    # The terminal signals every process, but it is for the parent to say when to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _leave)
    threading.Thread(target=_follow_parent, args=[dismissed], daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            task = pipe.recv()
            try:
                pipe.send(work(task))
            except ScrewballError as error:
                pipe.send(error)


def _leave(*_: object) -> None:
    """Unwind, so that the game in hand is saved. A second signal must not cut that short."""
    signal.signal(signal.SIGTERM, lambda *_: None)
    raise SystemExit(1)


def _follow_parent(dismissed: Connection) -> None:
    """Stop if the parent is killed, or is on Windows, and so cannot send a signal."""
    parent = multiprocessing.parent_process()
    assert parent
    wait([parent.sentinel, dismissed])
    if sys.platform == "win32":
        signal.raise_signal(signal.SIGTERM)
        stop_waiting()
    else:
        os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(GRACE_SECONDS)
    os._exit(1)
