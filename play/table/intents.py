"""What a seat can ask of its host. The host decides what comes of each."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from ...engine.match import Move

Reading = Annotated[int, Meta(ge=0, le=10**9)]
"""A stopwatch's milliseconds."""


class _Intent(Struct, frozen=True, tag=True, tag_field="do", forbid_unknown_fields=True):
    pass


class Keep(_Intent, frozen=True):
    MOVE: ClassVar[Move] = "keep"


class Swap(_Intent, frozen=True):
    """Swap cards or, as the dealer, cut the deck."""

    MOVE: ClassVar[Move] = "swap"


class Flip(_Intent, frozen=True):
    """Flip a card. It is timed like a slap, so that a person's keys count in the order pressed."""

    MOVE: ClassVar[Move] = "flip"
    on: int
    ms: Reading


class Slap(_Intent, frozen=True):
    MOVE: ClassVar[Move] = "slap"
    on: int
    """The number of the flip that was on the screen."""
    ms: Reading
    """How long it had been there."""


class Drawn(_Intent, frozen=True):
    """The flip that the host was waiting on is now on the screen."""

    flip: int


class TakeHint(_Intent, frozen=True):
    """The seat has asked the coach, and the replay must say so."""


class Pause(_Intent, frozen=True):
    pass


class Resume(_Intent, frozen=True):
    """Start or carry on, after a countdown in a real-time game."""


class SkipCountdown(_Intent, frozen=True):
    pass


class SkipWait(_Intent, frozen=True):
    until: int | None = None
    """The game's time to skip to. None skips to whatever happens next."""


class SkipToResult(_Intent, frozen=True):
    """Play the game out at once, if no person has anything left to play for."""


class SetPace(_Intent, frozen=True):
    pace: str


class SetMuted(_Intent, frozen=True):
    muted: bool


class SetLooking(_Intent, frozen=True):
    """Whether the table is on the screen. An online game goes on either way."""

    looking: bool


class Leave(_Intent, frozen=True):
    """Save the game and close the table."""


Intent = (
    Keep
    | Swap
    | Flip
    | Slap
    | Drawn
    | TakeHint
    | Pause
    | Resume
    | SkipCountdown
    | SkipWait
    | SkipToResult
    | SetPace
    | SetMuted
    | SetLooking
    | Leave
)
