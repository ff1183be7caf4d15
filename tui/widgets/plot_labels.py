"""Where to write each line's name in a plot. Everything is in cells, counted from bottom left."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import ceil

Spot = tuple[int, int]
Line = Sequence[tuple[float, float]]


def label_spots(
    names: Mapping[int, str], lines: Mapping[int, Line], last_column: int, top_row: int
) -> dict[int, Spot]:
    """Where each name starts: by its own line, over as little else as can be, and over no name."""
    cells = {line: set(_cells_of(points)) for line, points in lines.items()}
    written: set[Spot] = set()
    spots = {}
    for line, name in names.items():
        others = {cell for other in cells if other != line for cell in cells[other]}
        choices = []
        for x, y in cells[line] - others or cells[line]:
            left = max(0, min(x - len(name) // 2, last_column + 1 - len(name)))
            for row in (y + 1, y - 1):
                covered = {(column, row) for column in range(left - 1, left + len(name) + 1)}
                if 0 <= row <= top_row and not covered & written:
                    hidden = 2 * len(covered & others) + len(covered & cells[line])
                    choices.append((hidden, -row, -left, covered))
        if choices:
            _, down, back, covered = min(choices, key=lambda choice: choice[:3])
            spots[line] = -back, -down
            written |= covered
    return spots


def _cells_of(points: Line) -> Iterator[Spot]:
    for (x, y), (next_x, next_y) in pairwise(points):
        steps = max(1, ceil(max(abs(next_x - x), abs(next_y - y))))
        for step in range(steps + 1):
            yield round(x + (next_x - x) * step / steps), round(y + (next_y - y) * step / steps)
