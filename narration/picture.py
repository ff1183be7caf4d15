"""A whole table in ready-made words, for a screen that knows no rules."""

from typing import Literal

from msgspec import Struct


class SeatPicture(Struct, frozen=True, kw_only=True):
    name: str
    you: bool
    away: bool
    score: str
    """Cards or lives, in words."""
    status: str
    mood: str
    card: str | None = None
    """A card's code. `?` is face down."""
    notes: tuple[str, ...] = ()


class Button(Struct, frozen=True):
    do: Literal["Keep", "Swap", "Flip", "Slap"]
    """The intent that it sends."""
    label: str
    enabled: bool


class Picture(Struct, frozen=True, kw_only=True):
    heading: str
    reminder: str
    """The rule that matters most."""
    seats: tuple[SeatPicture, ...]
    pile: tuple[str, ...] | None = None
    """Its top few cards, oldest first. None in a game that has no pile."""
    pile_note: str = ""
    situation: str = ""
    outcome: tuple[str, ...] = ()
    outcome_mood: str = ""
    prompt: str = ""
    buttons: tuple[Button, ...]
    news: tuple[str, ...]
    """What has happened since the last picture."""
    spoken: tuple[str, ...]
    """The news as whole sentences for a screen reader, with every card that was flipped."""
