"""A line of the move list."""

from collections.abc import Sequence
from typing import Final, TypeVar

from msgspec import Struct

from ....engine.events import Event

EventT = TypeVar("EventT", bound=Event)

MOST_NAMED: Final = 2
"""How many seats a row has room to name."""
GRADE_MARKS: Final = {"good": "✓", "inaccuracy": "?!", "mistake": "?", "blunder": "??"}
"""The mark for each of the coach's grades, from the best to the worst."""


class Row(Struct, frozen=True, kw_only=True):
    """A round or a pile, or one move in it, as one point of view knows it."""

    step: int
    """The move, or the first one of the round or pile."""
    label: str = ""
    """What heads a round or a pile: "Round 3" or "0:42". A move has none."""
    words: str
    aside: str = ""
    """What is worth adding if there is room, such as "you were 32 ms late"."""
    grade: str = ""
    """One of `GRADE_MARKS`, or empty. A round or a pile has that of its worst mistake."""
    has_note: bool = False
    moods: Sequence[str] = ()
    """A sentence for each change of mood."""
    tone: str = ""
    """`good`, `bad` or empty: how it went for the people whose game this is."""


def first_of(kind: type[EventT], events: Sequence[Event]) -> EventT | None:
    return next((each for each in events if isinstance(each, kind)), None)
