"""Slow work, done once, in a thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Final, Generic, TypeVar

from ...common.progress import Stopped, watching

T = TypeVar("T")

_THREADS: Final = ThreadPoolExecutor(thread_name_prefix="job")


class Job(Generic[T]):
    """Work that starts at once in a thread, and can be watched and stopped."""

    def __init__(self, work: Callable[[], T]) -> None:
        self.stopped = False
        self.on_progress: Callable[[float], object] = lambda _: None  # Called in the thread.
        self._percent_told: int | None = None
        self.future = _THREADS.submit(watching(self._tell)(work))

    def ends_within(self, seconds: float) -> bool:
        return bool(wait([self.future], seconds).done)

    async def result(self) -> T:
        return await asyncio.wrap_future(self.future)

    def stop(self) -> None:
        """Have the work end when it next reports its progress."""
        self.stopped = True

    def _tell(self, done: float) -> None:
        if self.stopped:
            raise Stopped
        # Thousands of reports would crowd out the keys, and no bar shows more than this.
        if (percent := round(100 * done)) != self._percent_told:
            self._percent_told = percent
            self.on_progress(done)
