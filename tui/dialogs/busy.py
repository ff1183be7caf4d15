"""A progress bar for slow work, such as reading many games."""

from collections.abc import Callable
from typing import ClassVar, Final, TypeVar

from ...common.errors import ScrewballError
from ...play.table.job import Job
from ..widgets.report import bar
from .dialog import CANCEL, Dialog

T = TypeVar("T")

PATIENCE_SECONDS: Final = 0.25
READING: Final = "Reading your games"
SETTING_SPEEDS: Final = "Trying the table, to set the bots' speeds"


class Busy(Dialog[T]):
    BINDINGS: ClassVar = [CANCEL]

    def __init__(self, title: str, job: Job[T]) -> None:
        super().__init__(title)
        self._awaited = job

    def on_mount(self) -> None:
        self._show(0)
        self.follow(self._awaited, self.answer, self._show, self._failed)

    def _show(self, fraction: float) -> None:
        self.status.put(bar("", fraction, 50, f"{fraction:.0%}"))

    def _failed(self, error: ScrewballError) -> None:
        self.app.leave(lambda: self.app.complain(error))


def when_done(title: str, work: Callable[[], T], then: Callable[[T], object]) -> None:
    """Go on with the result of `work`, behind a progress bar unless it is ready in a moment."""
    job = Job(work)
    if job.ends_within(PATIENCE_SECONDS):
        then(job.future.result())
    else:
        Busy(title, job).ask(then)
