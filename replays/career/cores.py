"""Reads many replays on every core, and a few in this process alone."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import Final, TypeVar

from ...common.errors import ScrewballError

File = TypeVar("File")
Result = TypeVar("Result")

FILES_PER_WORKER: Final = 40
"""A worker takes about as long to start as this many games take to read."""
BATCH: Final = 8
"""How many files a worker is handed at once. Stopping may have to wait for that many."""


def on_every_core(
    read: Callable[[File], Result], files: Sequence[File]
) -> Generator[Result, None, None]:
    """Yield what `read` makes of each file, in order. Closing the generator ends the workers.

    If a worker dies or cannot be started, this process reads the rest.
    """
    done = 0
    if len(files) >= 2 * FILES_PER_WORKER:
        with suppress(ScrewballError), closing(_in_workers(read, files)) as results:
            for result in results:
                yield result
                done += 1
    yield from map(read, files[done:])


def _in_workers(
    read: Callable[[File], Result], files: Sequence[File]
) -> Generator[Result, None, None]:
    # Imported here, so that reading a few files does not wait for them.
    from multiprocessing import current_process

    from ...ai.arena.workers import every_core, in_parallel

    jobs = min(every_core(), len(files) // FILES_PER_WORKER)
    if jobs > 1 and not current_process().daemon:  # A worker may not have workers of its own.
        batches = (files[start : start + BATCH] for start in range(0, len(files), BATCH))
        with closing(in_parallel(partial(_read_batch, read), batches, jobs)) as results:
            for batch in results:
                yield from batch


def _read_batch(read: Callable[[File], Result], files: Sequence[File]) -> list[Result]:
    return [read(file) for file in files]
