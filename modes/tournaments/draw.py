"""Splitting a field into pods."""

from collections.abc import Collection, Sequence
from math import ceil
from typing import Final

from ...engine.chance import Chance

POD_SIZE: Final = 4


def count_pods(entrants: int, people: int, seat_limit: int, keyboard: int) -> int:
    """As many pods of four as there can be, and more if the seats or the keyboard run out."""
    return max(entrants // POD_SIZE, ceil(entrants / seat_limit), ceil(people / keyboard))


def draw_pods(
    field: Sequence[int],
    people: Collection[int],
    seat_limit: int,
    chance: Chance,
    keyboard: int = POD_SIZE,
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
    ranked: Sequence[int], people: Collection[int], seat_limit: int, chance: Chance, keyboard: int
) -> list[list[int]]:
    """The leaders meet in the first pod, and so on down. Sizes differ by one at most."""
    # The standings could put any of the people together, so every pod must fit the keyboard.
    largest = min(seat_limit, keyboard) if len(people) > keyboard else seat_limit
    count = count_pods(len(ranked), len(people), largest, keyboard)
    # The larger pods come first, so that the leaders never have the easier points.
    size, larger = divmod(len(ranked), count)
    starts = [number * size + min(number, larger) for number in range(count + 1)]
    return _seated([list(ranked[starts[n] : starts[n + 1]]) for n in range(count)], chance)


def _seated(pods: list[list[int]], chance: Chance) -> list[list[int]]:
    return [chance.shuffled(f"seats {number}", pod) for number, pod in enumerate(pods)]
