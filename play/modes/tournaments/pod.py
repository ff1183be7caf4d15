"""One table in one round of a tournament."""

from msgspec import Struct


class Pod(Struct, omit_defaults=True):
    """One table in one round."""

    entrants: tuple[int, ...]
    """The entrants' numbers, which start at 1, in seat order."""
    replay: str | None = None
    order: tuple[int, ...] = ()
    """The same entrants, winner first, once the pod is played. A lot has parted any ties."""
    places: tuple[int, ...] = ()
    """The place of each in `order`, such as 1, 2, 2, 4. Empty if nobody finished level."""

    def place_of(self, entrant: int) -> int:
        index = self.order.index(entrant)
        return self.places[index] if self.places else index + 1

    def is_level(self, entrant: int) -> bool:
        return bool(self.places) and self.places.count(self.place_of(entrant)) > 1
