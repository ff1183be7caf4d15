"""One table in one round of a tournament."""

from msgspec import Struct


class Pod(Struct, omit_defaults=True):
    entrants: tuple[int, ...]
    """In seat order. Entrants are numbered from 1."""
    replay: str | None = None
    order: tuple[int, ...] = ()
    """The same entrants, winner first, once the pod is played. A lot has parted any ties."""
    places: tuple[int, ...] = ()
    """The place of each in `order`, such as 1, 2, 2, 4. Empty if nobody finished level."""

    def place_of(self, entrant: int) -> int:
        index = self.order.index(entrant)
        return self.places[index] if self.places else index + 1

    def is_level(self, entrant: int) -> bool:
        """Whether that entrant finished level with another."""
        return bool(self.places) and self.places.count(self.place_of(entrant)) > 1
