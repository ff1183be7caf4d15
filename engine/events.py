"""Events that every game has. An event's fields are its keys in a replay file."""

from typing import Literal

from msgspec import Struct

Seat = int
"""Numbered clockwise from 1."""


class Event(
    Struct, frozen=True, gc=False, tag_field="do", omit_defaults=True, forbid_unknown_fields=True
):
    t: int
    """Milliseconds of play since the game began."""

    def seen_by(self, seat: Seat | None) -> "Event":
        """This event without what `seat` (or an onlooker) may not know."""
        return self


class Out(Event, frozen=True, tag="out"):
    seat: Seat


EndReason = Literal["last_alive", "wipeout", "all_cards", "time_limit", "max_flips", "endless"]


class End(Event, frozen=True, tag="end"):
    winners: tuple[Seat, ...]
    """Empty for a draw."""
    reason: EndReason


class Mark(Event, frozen=True, tag="mark"):
    """Someone took a hint, or looked at the hidden cards. Play is not affected."""

    what: Literal["hint", "peek"]
