"""Searches a grid of settings, one setting at a time, for the best point."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

Point = tuple[int, ...]
"""An index into each setting's values."""

PROBES: Final = 5
"""How many values of a setting are tried at once, before closing in on the best."""
PASSES: Final = 3


def search(
    sizes: Sequence[int], start: Point, best_of: Callable[[list[Point]], Point]
) -> Iterator[Point]:
    """Yield the best point so far after each comparison. The last is the answer."""
    best = start
    for _ in range(PASSES):
        before = best
        for axis, size in enumerate(sizes):
            low, high = 0, size - 1
            while True:
                stride = max(1, -(-(high - low) // (PROBES - 1)))
                indexes = {*range(low, high + 1, stride), high}
                line = [best, *((*best[:axis], i, *best[axis + 1 :]) for i in sorted(indexes))]
                best = best_of(list(dict.fromkeys(line)))
                yield best
                if stride == 1:
                    break
                low, high = max(0, best[axis] - stride + 1), min(size - 1, best[axis] + stride - 1)
        if best == before:
            return
