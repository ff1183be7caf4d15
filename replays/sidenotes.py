"""What a replay keeps beside an event. None of it is part of the game."""

from collections.abc import Mapping
from datetime import datetime
from itertools import pairwise
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ..common.errors import InvalidInput
from ..common.files.schema import check_length, check_text, convert
from ..common.files.strict_yaml import line_of
from ..common.limits import LONGEST_PASSAGE, Items, Passage
from ..engine.events import Remark


class Sidenote(Struct, frozen=True, omit_defaults=True):
    said: Items[Remark] = ()
    """The table talk that followed the event."""
    note: Passage = ""
    """What a person has written about it."""
    at: datetime | None = None
    """When it was played, if that was after a resume or long after the last time given."""


Sidenotes = Mapping[int, Sidenote]
"""What stands beside each event, by its index in the log."""


def checked_note(typed: object, line: int | None = None) -> str:
    """Check and tidy a note. Unlike other text, it keeps its lines."""
    if not isinstance(typed, str | None):
        raise InvalidInput("note must be text; put it in quotes", line=line)
    note = (typed or "").replace("\r\n", "\n").expandtabs(4).strip()
    check_length(note, LONGEST_PASSAGE, "note", line)
    lines = note.split("\n")
    return "\n".join(check_text(each, "note", line) for each in lines)


def take_sidenote(event: dict[str, Any], seats: int, line: int | None) -> Sidenote | None:
    """Take the talk, the note and the time out of an event, which leaves the game's own keys."""
    if event.keys().isdisjoint(Sidenote.__struct_fields__):
        return None
    note = _take_note(event)
    recorded = {key: event.pop(key, None) for key in ("said", "at")}
    sidenote = replace(convert(recorded, Sidenote, "", line), note=note)
    if any(not 1 <= remark.seat <= seats for remark in sidenote.said):
        raise InvalidInput(f"said names a seat that is not 1 to {seats}", line=line)
    return sidenote


def _take_note(event: dict[str, Any]) -> str:
    line = line_of(event, "note")
    following = dict(pairwise(event)).get("note")
    if following and event[following] is None and line_of(event, following) == line:
        raise InvalidInput("a comma ends this note early; put the note in quotes", line=line)
    return checked_note(event.pop("note", None), line)


def remarks_in(sidenotes: Sidenotes) -> list[tuple[int, Remark]]:
    return [(index, remark) for index in sorted(sidenotes) for remark in sidenotes[index].said]
