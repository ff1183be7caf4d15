"""The lab's plot: win rate against one setting, between the ends of its 95% range."""

from collections.abc import Mapping
from math import ceil, floor

from ...ai.tally import Tally
from ..widgets.plots import Plot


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
