"""Pods, which are a tournament's tables, and how a field is split into them."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil
from typing import Final

from msgspec import Struct

from ....engine.chance import Chance

POD_SIZE: Final = 4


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


Rounds = tuple[tuple[Pod, ...], ...]


def count_pods(entrants: int, people: int, seat_limit: int, keyboard: int) -> int:
    """As many pods of four as there can be, and more if the seats or the keyboard run out."""
    return max(entrants // POD_SIZE, ceil(entrants / seat_limit), ceil(people / keyboard))


def draw_pods(
    field: Sequence[int],
    people: Collection[int],
    seat_limit: int,
    chance: Chance,
    keyboard: int,
) -> list[list[int]]:
    """Pods of four, with those left over added at random where there is a seat."""
    count = count_pods(len(field), len(people), seat_limit, keyboard)
    drawn = chance.shuffled("draw", field)
    if len(people) > keyboard:
        drawn.sort(key=lambda entrant: entrant not in people)  # So that no pod outgrows a keyboard.
    pods = [drawn[first : count * POD_SIZE : count] for first in range(count)]
    for entrant in drawn[count * POD_SIZE :]:
        roomy = [pod for pod in pods if len(pod) < seat_limit]
        chance.draw(f"left over {entrant}", roomy, 1)[0].append(entrant)
    return _seated(pods, chance)


def pods_by_standing(
    ranked: Sequence[int],
    people: Collection[int],
    seat_limit: int,
    chance: Chance,
    keyboard: int,
    times_in_small_pods: Mapping[int, int],
) -> list[list[int]]:
    """The leaders meet in the first pod, and so on down.

    Sizes differ by one at most, and everyone takes a turn in the smaller pods.
    """
    # The standings could put any of the people together, so every pod must fit the keyboard.
    largest = min(seat_limit, keyboard) if len(people) > keyboard else seat_limit
    count = count_pods(len(ranked), len(people), largest, keyboard)
    size, larger = divmod(len(ranked), count)
    by_turn = sorted(ranked, key=lambda entrant: -times_in_small_pods.get(entrant, 0))
    in_larger = by_turn[: larger * (size + 1)]
    pods = _split([entrant for entrant in ranked if entrant in in_larger], size + 1)
    pods += _split([entrant for entrant in ranked if entrant not in in_larger], size)
    return _seated(sorted(pods, key=lambda pod: ranked.index(pod[0])), chance)


def _split(entrants: list[int], size: int) -> list[list[int]]:
    return [entrants[start : start + size] for start in range(0, len(entrants), size)]


def _seated(pods: list[list[int]], chance: Chance) -> list[list[int]]:
    return [chance.shuffled(f"seats {number}", pod) for number, pod in enumerate(pods)]
