"""What the lab shows: a bot's figures before and after a change, and a plot of one setting."""

from collections.abc import Mapping
from math import ceil, floor

from textual.content import Content

from ...ai.tally import Tally
from ...play.modes.lab.contests import BEHAVIOR_TITLES, behavior_cells
from ...play.modes.lab.experiment import LabResults
from ..widgets.card_art import stacked
from ..widgets.plots import Plot


def comparison(results: LabResults, is_rated: bool) -> Content:
    if not (tallies := results.tallies):
        return Content("Dealing…")

    def row(label: str, cells: list[str], style: str = "") -> Content:
        return Content.styled(label.ljust(10) + "".join(cell.rjust(13) for cell in cells), style)

    intervals = (tally.interval() for tally in tallies)
    lines = [
        row("", ["Before", "After"][: len(tallies)], "$quiet"),
        row("Wins", [f"{tally.win_rate():.1%}" for tally in tallies], "bold"),
        row("95% range", [f"{100 * low:.1f}–{100 * high:.1f}" for low, high in intervals]),
    ]
    if is_rated:
        ratings = [str(rating) for rating in results.ratings or ()] or ["measuring"] * 2
        lines.append(row("Rating", ratings[: len(tallies)], "bold"))
    for key in list(behavior_cells(tallies[0]))[:2]:
        lines.append(row(BEHAVIOR_TITLES[key], [behavior_cells(t)[key] or "-" for t in tallies]))
    games, even = tallies[0].games, 1 / len(tallies[0].bots)
    lines.append(Content.styled(f"{games:,} games. An even share is {even:.0%}.", "$quiet"))
    if len(tallies) == 1:
        return stacked([*lines, Content.styled("Turn a setting to compare.", "$gold")])
    change, low, high = (100 * figure for figure in tallies[1].difference())
    verdict, style = ("Better", "$good") if low > 0 else ("Worse", "$bad")
    if low <= 0 <= high:
        verdict, style = "Not clear", "$gold"
    words = f"{verdict}: {change:+.1f} points, ±{(high - low) / 2:.1f}"
    return stacked([*lines, Content.styled(words, f"bold {style}")])


class SweepPlot(Plot):
    def sweep(self, tallies: Mapping[float, Tally], present: float, title: str) -> None:
        xs = list(tallies)
        wins = [100 * tally.win_rate() for tally in tallies.values()]
        lows = [100 * tally.interval()[0] for tally in tallies.values()]
        highs = [100 * tally.interval()[1] for tally in tallies.values()]
        self.plt.clear_data()
        self.plt.title(title)
        for ends in (lows, highs):
            self.plt.plot(xs, ends, marker="·", color=self._ink(1))
        self.plt.plot(xs, wins, marker=self._marker(0) or "hd", color=self._ink(0))
        if present in xs:
            self.plt.scatter([present], [wins[xs.index(present)]], marker="●", color=self._ink(2))
        # Round numbers at the ends would leave a small plot too few rows to show the range.
        low, high = floor(min(lows)), ceil(max(highs))
        ticks: list[float] = sorted({low, (low + high) // 2, high})
        self.plt.ylim(low, high)
        self.plt.yticks(ticks, [str(tick) for tick in ticks])
        self.plt.xticks(xs, [f"{x:g}" for x in xs])
        self.refresh()
