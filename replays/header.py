"""Everything in a replay file that comes before its events."""

from datetime import UTC, datetime
from typing import Annotated, Final, Generic, Literal

from msgspec import Meta, Struct

from ..common.limits import Items, Passage, Prose
from ..engine.events import Seat
from ..engine.player import Name, Occupant, Person, Player
from ..engine.rules import Family, RulesT

FORMAT: Final = 3
"""The format that is written. One reader opens it and the earlier ones."""

Mode = Literal["game", "daily", "tournament", "practice", "takeover", "typed"]
OFF_THE_RECORD: Final = ("practice", "takeover", "typed")
"""The modes whose games count toward nothing."""
NOT_CONTINUED: Final = ("tournament", "typed")
"""The modes whose unfinished games are never offered by themselves, to play on."""
UNDATED: Final = datetime(1980, 1, 1, 12, tzinfo=UTC)
"""The start of a typed game that gives none."""
LONGEST_GAME_MS: Final = 10**12


class Origin(Struct, frozen=True, forbid_unknown_fields=True):
    file: Prose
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
    label: Passage = ""
    starred: bool = False
    """Whether a person has starred it. Like the label, this is no part of the game."""
    game: Name
    title: Name
    family: Family
    started: datetime
    mode: Mode = "game"
    seed: int
    fixed: Items[Literal["seed", "deal"]] = ()
    """What the player chose that is usually left to chance."""
    origin: Origin | None = None
    rung: Name | None = None
    """Its match on the ladder, if it was one."""
    guests: Items[Seat] = ()
    """The seats of people who played over a network."""
    guided: bool = False
    """Whether it is a scripted game that teaches the rules."""
    gap_ms: Annotated[int, Meta(ge=1, le=60_000)] | None = None
    rules: RulesT
    seats: Items[Player]

    @property
    def names(self) -> dict[Seat, str]:
        return {seat: player.name for seat, player in enumerate(self.seats, 1)}

    @property
    def is_dated(self) -> bool:
        return self.started != UNDATED

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, player in enumerate(self.seats, 1) if not player.bot)

    @property
    def occupants(self) -> tuple[Occupant | None, ...]:
        """The person in each seat. Before format 3, a guest went by name like anyone else."""
        guests = self.guests if self.format >= 3 else ()
        return tuple(Occupant.of(each, seat in guests) for seat, each in enumerate(self.seats, 1))

    @property
    def coached(self) -> tuple[Seat, ...]:
        """Whose play the coach goes through: the people's or, with none, everyone's."""
        return self.people or tuple(self.names)

    @property
    def hosts(self) -> tuple[Seat, ...]:
        """The people who sat at the machine that ran the game."""
        return tuple(seat for seat in self.people if seat not in self.guests)

    def is_open_to(self, person: Person) -> bool:
        """Whether this person may continue the game without sitting in someone else's seat."""
        is_anyones = not self.hosts or (self.mode == "takeover" and self.format < 3)
        return is_anyones or person.seat_among(self.occupants) in self.hosts
