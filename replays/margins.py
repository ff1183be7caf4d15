"""What a replay keeps beside an event. None of it is part of the game."""

from collections.abc import Mapping

from msgspec import Struct

from ..engine.events import Remark


class Margin(Struct, frozen=True, omit_defaults=True):
    said: tuple[Remark, ...] = ()
    """The table talk that followed the event."""
    note: str = ""
    """What a person has written about it."""


Margins = Mapping[int, Margin]
"""By each event's index in the log."""


def remarks_in(margins: Margins) -> list[tuple[int, Remark]]:
    return [(index, remark) for index in sorted(margins) for remark in margins[index].said]
