"""Who sits in a seat, and which player's seat it is."""

import unicodedata
from collections.abc import Sequence
from typing import Annotated, Any, Final, NamedTuple

from msgspec import Meta, Struct

from ..common.limits import Entries, Prose
from .events import Seat

Name = Annotated[str, Meta(min_length=1, max_length=100)]
NO_NAME: Final = "You"
HOST: Final = "Host"
"""What guests see of a host who has given no name."""
ELSEWHERE: Final = "elsewhere"
"""The id of a seat whose person plays on another computer."""


class Player(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Name
    bot: Name | None = None
    """The bot's key, or None for a person."""
    level: Name | None = None
    plugin: bool = False
    settings: Entries[Prose, Any] | None = None
    """A bot's full settings. Only playing on needs them, so a reader does not look inside."""
    id: Name | None = None
    """Who sat here, whatever they are called now. A seat with none goes by its name or key."""

    @property
    def bot_id(self) -> str | None:
        """Which bot this is, among all that have had its key. None for a person."""
        return self.bot and (self.id or self.bot)


class Occupant(NamedTuple):
    """The person in a seat of a saved game."""

    id: str
    name: str
    is_guest: bool = False
    """Whether they sat in from elsewhere, so that a player here of that name is someone else."""

    @classmethod
    def of(cls, player: Player, is_guest: bool = False) -> "Occupant | None":
        """The seat's person, or None for a bot."""
        if player.bot:
            return None
        if player.id == ELSEWHERE or (is_guest and not player.id):
            return cls(id_as_guest(player.name), player.name, True)
        return cls(player.id or id_by_name(player.name), player.name, is_guest)


class Person(NamedTuple):
    """A player, as needed to pick out their seats."""

    name: str
    ids: tuple[str, ...] = ()
    """Their own id, and then those of all other seats that are theirs."""
    taken: frozenset[str] = frozenset()
    """Every id that has an owner. A seat with any other goes by its name."""

    @property
    def id(self) -> str:
        return self.ids[0] if self.ids else ""

    def seat_among(self, occupants: Sequence[Occupant | None]) -> Seat | None:
        """Their seat. If two could be theirs, it is the one with the earlier of their ids."""
        seats = {each.id: seat for seat, each in enumerate(occupants, 1) if each}
        for id in self.ids:
            if id in seats:
                return seats[id]
        for seat, each in enumerate(occupants, 1):
            goes_by_name = each and each.id not in self.taken and not each.is_guest
            if each and goes_by_name and folded(each.name) == folded(self.name):
                return seat
        return None


def does(name: str, verb: str) -> str:
    """`Ann deals`, or `You deal`."""
    return f"{name} {verb}" if name == NO_NAME else f"{name} {verb}s"


def id_by_name(name: str) -> str:
    """What stands for the id of a seat that has none, as in an older or hand-written replay."""
    return f"name:{folded(name)}"


def id_as_guest(name: str) -> str:
    """What stands for the id of a seat whose person sat in over a network."""
    return f"guest:{folded(name)}"


def folded(name: str) -> str:
    """A name in a form that is equal for names that look the same, whatever their case."""
    if not name.isascii():
        shown = (char for char in name if unicodedata.category(char) != "Cf")
        name = unicodedata.normalize("NFKC", "".join(shown))
    return " ".join(name.casefold().split())
