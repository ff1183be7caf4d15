"""Who sits in a seat, and what makes two names in two replays the same person."""

import unicodedata
from collections.abc import Sequence
from typing import Annotated, Any, Final, NamedTuple

from msgspec import Meta, Struct

from .events import Seat

Name = Annotated[str, Meta(min_length=1, max_length=100)]
NO_NAME: Final = "You"
HOST: Final = "Host"
"""What guests see of a host who has given no name."""


class Player(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Name
    bot: Name | None = None
    """The bot's key, or None for a person."""
    level: Name | None = None
    plugin: bool = False
    settings: dict[str, Any] | None = None
    """A bot's full settings. Only playing on needs them, so a reader does not look inside."""
    id: Name | None = None
    """Who sat here, whatever they are called now. A seat with none goes by its name or key."""


class Person(NamedTuple):
    name: str
    other_names: tuple[str, ...] = ()
    """What earlier games call them."""

    @property
    def key(self) -> str:
        return folded(self.name)

    def is_called(self, name: str) -> bool:
        return self.seat_among([name]) is not None

    def seat_among(self, names: Sequence[str | None]) -> Seat | None:
        """Their seat among `names`, where None is a bot. Their present name is tried first."""
        seated = [name and folded(name) for name in names]
        own = (folded(name) for name in (self.name, *self.other_names))
        return next((seated.index(name) + 1 for name in own if name in seated), None)


def folded(name: str) -> str:
    """A name in a form that is equal for names that look the same, whatever their case."""
    if not name.isascii():
        shown = (char for char in name if unicodedata.category(char) != "Cf")
        name = unicodedata.normalize("NFKC", "".join(shown))
    return " ".join(name.casefold().split())
