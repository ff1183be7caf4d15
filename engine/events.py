"""Events that every game has. An event's fields are its keys in a replay file."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ..common.limits import Items, Passage

Seat = int
"""A place at the table, numbered clockwise from 1."""


class Event(
    Struct, frozen=True, gc=False, tag_field="do", omit_defaults=True, forbid_unknown_fields=True
):
    t: int
    """Milliseconds of play since the game began."""

    def seen_by(self, seat: Seat | None) -> "Event":
        """What `seat` (or an onlooker) learns of this event: nothing, unless its class says."""
        return Unseen(self.t)

    @property
    def mood_changes(self) -> "tuple[MoodChange, ...]":
        """The moods that changed with it. Only a deal, or the winning of a pile, has any."""
        return getattr(self, "moods", ())


class PublicEvent(Event, frozen=True):
    """An event that the whole table sees in full."""

    def seen_by(self, seat: Seat | None) -> Event:
        return self


class Unseen(PublicEvent, frozen=True, tag="unseen"):
    """Stands for an event that a seat may not know about. No replay holds one."""


class Remark(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Table talk. It is kept beside an event, and is no part of the game."""

    seat: Seat
    text: Passage


MoodName = Annotated[str, Meta(min_length=1, max_length=12)]


class MoodChange(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """A bot's new mood, or None as one ends. It goes with the move that brought it on."""

    seat: Seat
    mood: MoodName | None


class Out(PublicEvent, frozen=True, tag="out"):
    seat: Seat


class Resign(PublicEvent, frozen=True, tag="resign"):
    """A seat gives up the game, and cannot win it. Its `Out` follows when its cards are gone."""

    seat: Seat


EndReason = Literal["last_alive", "wipeout", "all_cards", "time_limit", "max_flips", "endless"]


class End(PublicEvent, frozen=True, tag="end"):
    winners: Items[Seat]
    """The seats that won, or none for a draw."""
    reason: EndReason


class Mark(PublicEvent, frozen=True, tag="mark"):
    """Someone took a hint, or looked at the hidden cards. Play is not affected."""

    what: Literal["hint", "peek"]
