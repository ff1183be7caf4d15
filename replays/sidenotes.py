"""What a replay keeps beside an event. None of it is part of the game."""

from collections.abc import Mapping
from datetime import datetime

from msgspec import Struct

from ..common.errors import InvalidInput
from ..common.files.schema import check_text
from ..engine.events import Remark


class Sidenote(Struct, frozen=True, omit_defaults=True):
    said: tuple[Remark, ...] = ()
    """The table talk that followed the event."""
    note: str = ""
    """What a person has written about it."""
    at: datetime | None = None
    """When it was played, if that was after a resume or long after the last time given."""


Sidenotes = Mapping[int, Sidenote]
"""What stands beside each event, by its index in the log."""


def checked_note(typed: object, line: int | None = None) -> str:
    """Check and tidy a note. Unlike other text, it keeps its lines."""
    if not isinstance(typed, str | None):
        raise InvalidInput("note must be text; put it in quotes", line=line)
    lines = (typed or "").replace("\r\n", "\n").expandtabs(4).strip().split("\n")
    return "\n".join(check_text(each, "note", line) for each in lines)


def remarks_in(sidenotes: Sidenotes) -> list[tuple[int, Remark]]:
    return [(index, remark) for index in sorted(sidenotes) for remark in sidenotes[index].said]
