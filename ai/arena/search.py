"""Searches a grid of settings, one setting at a time, for the point that scores best."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

Point = tuple[int, ...]
"""An index into each setting's values."""

PROBES: Final = 5
"""How many values of a setting are tried at once, before closing in on the best."""
PASSES: Final = 3


def search(
    sizes: Sequence[int], start: Point, score: Callable[[list[Point]], list[float]]
) -> Iterator[Point]:
    """Yield the best point so far after each batch of trials. The last is the answer."""
    scores: dict[Point, float] = {}
    best = start
    for _ in range(PASSES):
        before = best
        for axis, size in enumerate(sizes):
            low, high = 0, size - 1
            while True:
                stride = max(1, -(-(high - low) // (PROBES - 1)))
                indexes = {*range(low, high + 1, stride), high}
                line = [best, *((*best[:axis], i, *best[axis + 1 :]) for i in sorted(indexes))]
                if fresh := list(dict.fromkeys(point for point in line if point not in scores)):
                    scores.update(zip(fresh, score(fresh), strict=True))
                best = max(line, key=scores.__getitem__)
                yield best
                if stride == 1:
                    break
                low, high = max(0, best[axis] - stride + 1), min(size - 1, best[axis] + stride - 1)
        if best == before:
            return
