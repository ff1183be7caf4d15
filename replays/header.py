"""Everything in a replay file that comes before its events."""

from datetime import datetime
from typing import Annotated, Any, Final, Generic, Literal

from msgspec import Meta, Struct
from typing_extensions import TypeVar

from ..engine.events import Seat
from ..engine.rules import Family, Rules

FORMAT: Final = 2
"""Format 2 only adds to format 1, so one reader opens both."""

Name = Annotated[str, Meta(min_length=1, max_length=100)]
Mode = Literal["game", "daily", "tournament", "practice", "takeover"]
OFF_THE_RECORD: Final = ("practice", "takeover")
"""The modes whose games count toward nothing."""
RulesT = TypeVar("RulesT", bound=Rules, default=Rules, covariant=True)


class Player(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Name
    bot: Name | None = None
    """None for a person."""
    level: Name | None = None
    plugin: bool = False
    settings: dict[str, Any] | None = None
    """A bot's full settings. Only playing on needs them, so a reader does not look inside."""


class Origin(Struct, frozen=True, forbid_unknown_fields=True):
    file: str
    events: int
    """How many events were copied from it."""


class Header(
    Struct,
    Generic[RulesT],
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
):
    format: int
    label: str = ""
    starred: bool = False
    """These two are a person's own, and are no part of the game."""
    game: Name
    title: Name
    family: Family
    started: datetime
    mode: Mode = "game"
    seed: int
    fixed: tuple[Literal["seed", "deal"], ...] = ()
    """What the player chose that is usually left to chance."""
    origin: Origin | None = None
    rung: Name | None = None
    """Its match on the ladder, if it was one."""
    guests: tuple[Seat, ...] = ()
    """The seats of people who played over a network."""
    guided: bool = False
    """It is a scripted game that teaches the rules."""
    gap_ms: Annotated[int, Meta(ge=1, le=60_000)] | None = None
    rules: RulesT
    seats: tuple[Player, ...]

    @property
    def names(self) -> dict[Seat, str]:
        return {seat: player.name for seat, player in enumerate(self.seats, 1)}

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, player in enumerate(self.seats, 1) if not player.bot)

    @property
    def coached(self) -> tuple[Seat, ...]:
        """Whose play the coach goes through: the people's or, with none, everyone's."""
        return self.people or tuple(self.names)

    @property
    def hosts(self) -> tuple[Seat, ...]:
        """The people who sat at the machine that ran the game."""
        return tuple(seat for seat in self.people if seat not in self.guests)
