"""A progress bar for slow work."""

import time
from collections.abc import Callable
from typing import Any, ClassVar, Final, TypeVar

from ...engine.errors import ScrewballError
from ...engine.progress import Progress, Stopped
from ..shell.shell import Shell
from ..widgets.bars import bar
from .dialog import CANCEL, Dialog

T = TypeVar("T")

PATIENCE_SECONDS: Final = 0.25


class Busy(Dialog):
    BINDINGS: ClassVar = [CANCEL]

    def __init__(
        self,
        title: str,
        work: Callable[[Progress], Any],
        then: Callable[[Any], object],
        cancelled: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(title, cancelled)
        self._work = work
        self._then = then

    def on_mount(self) -> None:
        self._show(0)
        self.in_background(self._work, self._done, self._show, self._failed)

    def _show(self, fraction: float) -> None:
        self.status.put(bar("", fraction, 50, f"{fraction:.0%}"))

    def _done(self, result: object) -> None:
        if self.on_top:
            self.app.leave(lambda: self._then(result))

    def _failed(self, error: ScrewballError) -> None:
        self.app.leave(lambda: self.app.complain(error))


def when_done(
    app: Shell, title: str, work: Callable[[Progress], T], then: Callable[[T], object]
) -> None:
    """Do work that is usually instant. If it is not, start it again behind a progress bar."""
    deadline = time.monotonic() + PATIENCE_SECONDS

    def give_up_if_slow(_: float) -> None:
        if time.monotonic() > deadline:
            raise Stopped

    try:
        result = work(give_up_if_slow)
    except Stopped:
        app.push_screen(Busy(title, work, then))
    else:
        then(result)
