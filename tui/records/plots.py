"""One framed plot of the records."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content

from ...common.text.cells import fit
from ...replays.career.record_progress import Curve
from ..widgets.card_art import stacked
from ..widgets.panel import Panel
from ..widgets.plots import DatedPlot, Plot
from ..widgets.report import bar

SHORTEST_BAR: Final = 6


class Bar(NamedTuple):
    label: str
    fraction: float
    figure: str


class PlotData(NamedTuple):
    """Curves by name, columns or bars."""

    title: str
    curves: Mapping[str, Curve] = {}
    columns: Mapping[int, int] | None = None
    bars: Sequence[Bar] = ()

    @property
    def has_data(self) -> bool:
        """Whether there is something to compare: a lone point or bar says no more than a table."""
        return any(len(each) > 1 for each in (*self.curves.values(), self.columns or {}, self.bars))


class Bars(Panel):
    """As many bars as fit, as long as their labels allow."""

    bars: Sequence[Bar] = ()

    def render(self) -> Content:
        width, height = self.content_size
        bars = self.bars if len(self.bars) <= height else self.bars[: max(0, height - 1)]
        if not bars:
            return Content()
        figures = max(len(each.figure) for each in bars)
        longest = max(cell_len(each.label) for each in bars)
        labels = max(1, min(longest, width - figures - 4 - SHORTEST_BAR))
        length = max(1, width - labels - figures - 4)
        gap = [Content()] if 2 * len(bars) <= height + 1 else []
        lines = []
        for each in bars:
            figure = each.figure.rjust(figures)
            lines += [*gap, bar(fit(each.label, labels), each.fraction, length, figure)]
        if left_out := len(self.bars) - len(bars):
            lines.append(Content.styled(f"and {left_out} more", "$quiet"))
        return stacked(lines[len(gap) :])


class FramedPlot(Container):
    def __init__(self) -> None:
        super().__init__()
        self._chart = Plot()
        self._dated = DatedPlot()
        self._bars = Bars()

    def compose(self) -> ComposeResult:
        yield from (self._chart, self._dated, self._bars)

    def show(self, plotted: PlotData | None) -> None:
        self.display = plotted is not None
        if plotted is None:
            return
        self.border_title = Content(plotted.title)
        self.border_subtitle = Content()
        self._chart.display = bool(plotted.columns)
        self._dated.display = any(plotted.curves.values())
        self._bars.display = bool(plotted.bars)
        if plotted.bars:
            self._bars.bars = plotted.bars
            self._bars.refresh()
        elif plotted.columns:
            self._chart.columns(plotted.columns, "")
        else:
            self._dated.dated(list(plotted.curves.values()))
            self.border_subtitle = self._legend(plotted.curves)

    def _legend(self, curves: Mapping[str, Curve]) -> Content:
        """Each curve's name and latest figure."""
        return Content("  ").join(
            self._dated.key(line, f"{name} {curve[-1][1]:.0f}")
            for line, (name, curve) in enumerate(curves.items())
        )
