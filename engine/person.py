"""Who a person is: what makes two names in two replays the same player."""

import unicodedata
from collections.abc import Sequence
from typing import Final, NamedTuple

from .events import Seat

NO_NAME: Final = "You"
HOST: Final = "Host"
"""What guests see of a host who has given no name."""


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
