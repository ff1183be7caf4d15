"""Waits while the bots' speeds are set, which is always over before the deal."""

from collections.abc import Callable
from typing import TypeVar

from ...engine.progress import Progress
from ..shell.shell import Shell
from .busy import when_done

T = TypeVar("T")


def once_matched(app: Shell, work: Callable[[Progress], T], then: Callable[[T], object]) -> None:
    when_done(app, "Trying the table, to set the bots' speeds", work, then)
