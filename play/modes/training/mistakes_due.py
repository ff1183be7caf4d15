"""Which old mistakes to ask again. It is worked out from the replays and the saved drills."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Final, NamedTuple

from ....engine.player import Person
from ....replays.career.library import Library
from ....replays.review.mistakes import Mistake
from .drill_log import DrillResult, earlier_drills

WAITS: Final = (timedelta(hours=20), timedelta(days=4))
"""The wait after each right answer in a row. After one more, the mistake is learned."""


class Recall(NamedTuple):
    right_in_a_row: int = 0
    not_before: datetime | None = None

    def is_due(self, now: datetime) -> bool:
        waiting = self.not_before is not None and now < self.not_before
        return self.right_in_a_row <= len(WAITS) and not waiting

    def after(self, right: bool, when: datetime) -> "Recall":
        if not right:
            return Recall()
        if not self.is_due(when):
            return self  # Remembering an answer from a moment ago proves nothing.
        wait = WAITS[min(self.right_in_a_row, len(WAITS) - 1)]
        return Recall(self.right_in_a_row + 1, when + wait)


def recalls(drills: Iterable[DrillResult]) -> dict[str, Recall]:
    found: dict[str, Recall] = {}
    for drill in drills:
        for key, right in drill.answers.items():
            found[key] = found.get(key, Recall()).after(right, drill.finished.astimezone())
    return found


def mistakes_due(person: Person, library: Library, now: datetime) -> list[tuple[str, Mistake]]:
    """The mistakes to ask again now, each with its file, the costliest first."""
    known = recalls(earlier_drills("mistakes", person))
    due = {
        mistake.key: (part.file, mistake)
        for part in library.parts_of(person)
        for mistake in part.analysis.mistakes
        if mistake.seat == part.seat and known.get(mistake.key, Recall()).is_due(now)
    }
    return sorted(due.values(), key=lambda each: (-each[1].cost, each[1].key))
