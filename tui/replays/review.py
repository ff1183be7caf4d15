"""A game at a glance: a plot of every seat's fortunes, and the coach's report."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from ...play.narration.names import Names
from ...play.table.updates import TableInfo
from ..shell import places
from ..shell.bindings import SCROLL, bind
from ..shell.page import Page
from ..widgets.panel import Panel
from ..widgets.plots import Plot
from ..widgets.report import report


class ReviewPage(Page):
    STYLES = ("report",)
    BINDINGS: ClassVar = [
        *SCROLL,
        bind("c", "chart", "strategy chart"),
        bind("escape,q,r", "leave", "back"),
    ]

    def __init__(self, review: places.Review) -> None:
        super().__init__()
        names = Names(TableInfo.of(review.header))
        plotted = (seat for seat in names.short if any(each[seat] for _, each in review.points))
        seats = sorted(plotted, key=lambda seat: seat not in names.people)
        series = [[values[seat] for _, values in review.points] for seat in seats]
        labels = [names.short[seat] for seat in seats]
        self._heading = f"Review: {review.header.title}"
        self._chart = Plot()
        self._has_plot = bool(review.points)
        if self._has_plot:
            self._chart.lines([x for x, _ in review.points], series, review.plot_title, labels)
        self._legend = self._chart.legend(labels)
        self._sections = review.sections
        self._strategy_chart = review.chart

    def body(self) -> ComposeResult:
        yield Panel(self._heading, classes="heading")
        with VerticalScroll(classes="sheet"):
            if self._has_plot:
                yield self._chart
                yield Static(self._legend, id="legend")
            yield Static(report(self._sections))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "chart" or self._strategy_chart is not None

    def action_chart(self) -> None:
        assert self._strategy_chart
        self.app.go(self._strategy_chart)
