"""Line plots and histograms."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from math import ceil, floor, log10
from typing import Final, NamedTuple, Self

from rich.cells import cell_len
from textual.content import Content
from textual_plotext import PlotextPlot

from ...common.text.cells import clip
from ...common.text.dates import date_marks
from .panel import look_of

_INKS: Final = (
    (255, 200, 60), (90, 190, 255), (255, 120, 120), (90, 210, 130),
    (200, 140, 255), (255, 160, 60), (70, 210, 210), (170, 170, 170),
    (255, 140, 210), (190, 220, 80), (130, 150, 255), (205, 170, 130),
)  # fmt: skip
_PLAIN_MARKERS: Final = "*x+o#%=~^&$@"
_FRAME_ROWS: Final = 4
_LONGEST_NAME: Final = 10
_DATE_COLUMNS: Final = 18
Spot = tuple[int, int]
Line = Sequence[tuple[float, float]]


class SeatCurves(NamedTuple):
    """Every seat's fortunes over a game."""

    title: str
    points: Sequence[tuple[int, Mapping[int, float]]]


class Plot(PlotextPlot):
    _redraw: Callable[[], object] | None = None

    def on_resize(self) -> None:
        if self._redraw:
            self._redraw()

    def on_unmount(self) -> None:
        self.app.theme_changed_signal.unsubscribe(self)  # PlotextPlot subscribes and never leaves.

    def _ink(self, line: int) -> tuple[int, int, int]:
        red, green, blue = _INKS[line]
        dim = 1 if self.app.current_theme.dark else 0.55
        return round(red * dim), round(green * dim), round(blue * dim)

    def _marker(self, line: int) -> str | None:
        return _PLAIN_MARKERS[line] if look_of(self).ascii or self.app.no_color else None

    def lines(
        self,
        xs: Sequence[float],
        series: Sequence[Sequence[float]],
        title: str,
        names: Sequence[str] = (),
    ) -> Self:
        """Plot each series as a line, with its name beside it where there is room."""
        self._redraw = partial(self.lines, xs, series, title, names)
        self.plt.clear_data()
        self.plt.title(title)
        drawn = [(line, ys) for line, ys in enumerate(series) if any(ys) or len(series) == 1]
        # The first line is drawn last, over the others.
        for line, ys in reversed(drawn):
            self.plt.plot(xs, ys, marker=self._marker(line) or "hd", color=self._ink(line))
        low, high = self._axes(xs[0], xs[-1], min(map(min, series)), max(map(max, series)))
        # plotext takes every character to be one cell wide, so other names are left to the legend.
        labels = {line: clip(names[line], _LONGEST_NAME) for line, _ in drawn if names}
        labels = {line: name for line, name in labels.items() if cell_len(name) == len(name)}
        columns = max(1, self.size.width - len(f"{high:.0f}") - 3)
        rows = max(1, self.size.height - _FRAME_ROWS - 1)
        across = (xs[-1] - xs[0]) / columns or 1
        up = (high - low) / rows
        cells = {
            line: [((x - xs[0]) / across, (y - low) / up) for x, y in zip(xs, ys, strict=True)]
            for line, ys in drawn
        }
        for line, (column, row) in label_spots(labels, cells, columns, rows).items():
            x, y = xs[0] + column * across, low + row * up
            self.plt.text(labels[line], x, y, color=self._ink(line), alignment="left")
        return self

    def by_seat(self, plot: SeatCurves, names: Mapping[int, str]) -> Self:
        """Plot a line for each seat. Seat 1 is line 0."""
        seats = list(plot.points[0][1])
        series = [[values[seat] for _, values in plot.points] for seat in seats]
        xs = [x for x, _ in plot.points]
        return self.lines(xs, series, plot.title, [names[seat] for seat in seats])

    def key(self, line: int, name: str = "") -> Content:
        red, green, blue = self._ink(line)
        text = f"{self._marker(line) or '●'} {name}".rstrip()
        return Content.styled(text, f"bold rgb({red},{green},{blue})")

    def legend(self, names: Sequence[str]) -> Content:
        return Content("  ").join(self.key(line, name) for line, name in enumerate(names))

    def columns(self, counts: Mapping[int, int], title: str) -> Self:
        self._redraw = partial(self.columns, counts, title)
        self.plt.clear_data()
        self.plt.title(title or None)
        self.plt.frame(False)
        self.plt.bar(list(counts), list(counts.values()), color=self._ink(0), width=0.6)
        tallest = max(counts.values())
        self._axes(min(counts), max(counts), 0, tallest)
        self.plt.yticks([0, tallest], ["0 ", f"{tallest} "])
        self.plt.ylim(0, tallest)
        return self

    def _axes(self, left: float, right: float, low: float, high: float) -> tuple[float, float]:
        """Mark both axes with round numbers, and return the ends of the upright one."""
        # Two numbers that landed on one row would take turns to show.
        rows = self.size.height - _FRAME_ROWS
        up = _round_numbers(low, high, max(1, min(6, rows // 2 - 1)))
        across = [tick for tick in _round_numbers(left, right) if left <= tick <= right]
        self.plt.xticks(across, [f"{tick:.0f}" for tick in across])
        self.plt.yticks(up, [f"{tick:.0f}" for tick in up])
        self.plt.ylim(up[0], up[-1])
        self.refresh()
        return up[0], up[-1]


class DatedPlot(Plot):
    """Curves of timestamps and figures. It has no frame, so that a small one has rows to spare."""

    def dated(self, curves: Sequence[Sequence[tuple[float, float]]]) -> None:
        self._redraw = partial(self.dated, curves)
        self.plt.clear_data()
        self.plt.frame(False)
        times = [time for curve in curves for time, _ in curve]
        first, last = min(times), max(times)
        marks = date_marks(first, last, max(2, self.size.width // _DATE_COLUMNS))
        self.plt.xticks(list(marks), list(marks.values()))
        margin = 3600 if len(marks) == 1 else 0
        self.plt.xlim(first - margin, last + margin)
        column = (last - first + 2 * margin) / max(1, self.size.width)
        ys: list[float] = []
        for line, curve in reversed(list(enumerate(curves))):
            # Only the last game in each column, or hundreds of games would paint a band.
            points = dict({(x - first) // column: (x, y) for x, y in curve}.values())
            marker = self._marker(line) or ("hd" if len(points) > 1 else "●")
            self.plt.plot(list(points), list(points.values()), marker=marker, color=self._ink(line))
            ys += points.values()
        low, high = floor(min(ys)), ceil(max(ys))
        steps = max(1, min(high - low, (self.size.height - 2) // 3))
        up: list[float] = sorted({low + (high - low) * n // steps for n in range(steps + 1)})
        self.plt.yticks(up, [f"{tick} " for tick in up])
        room = 1 if low == high else 0
        self.plt.ylim(low - room, high + room)
        self.refresh()


def label_spots(
    names: Mapping[int, str], lines: Mapping[int, Line], last_column: int, top_row: int
) -> dict[int, Spot]:
    """Where each line's name starts, in cells counted from the bottom left.

    A name lies by its own line, over as little else as can be, and over no other name.
    """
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


def _round_numbers(low: float, high: float, steps: int = 6) -> list[float]:
    """A few evenly spaced round numbers that span the range."""
    least = max(1, (high - low) / steps)
    step = min(s for n in (1, 2, 5, 10) if (s := n * 10 ** floor(log10(least))) >= least)
    first = floor(low / step)
    return [n * step for n in range(first, max(first + 1, ceil(high / step)) + 1)]
