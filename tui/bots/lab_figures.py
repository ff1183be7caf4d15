"""What the lab shows: a bot's figures before and after a change, and a plot of one setting."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import ceil, floor
from typing import Final

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from ...ai.games import mood_shares
from ...ai.tally import Tally
from ...common.text.cells import fit
from ...common.text.sections import Section, millis
from ...engine.ers.rules import with_slaps
from ...play.modes.lab.contests import ME, behavior_cells
from ...play.modes.lab.dials import Dial
from ...play.modes.lab.experiment import Experiment
from ...play.modes.lab.results import LabResults
from ..widgets.card_art import stacked
from ..widgets.panel import Panel
from ..widgets.plots import Plot
from ..widgets.report import report
from .lab_conduct import conduct_lines

_WIDEST: Final = 64
_ROOMY_ROWS: Final = 26
_COLUMN: Final = 12
_LEAST_PLOT_ROWS: Final = 5
_PENDING: Final = "…"
_BEHAVIORS: Final = {"syn": {"swap_rate": "Swaps"}, "ers": {"slap_rate": "Slaps in time"}}


class Figures(Vertical):
    """The right half of the lab. The plot has whatever rows the figures leave."""

    def __init__(self) -> None:
        super().__init__(id="results")
        self._numbers, self._plot = Panel(id="figures"), SweepPlot()
        self._drawn: object = None

    def compose(self) -> ComposeResult:
        yield self._numbers
        yield self._plot

    def show(self, trial: Experiment, results: LabResults, dial: Dial) -> None:
        """Draw the figures as they stand, unless they are on show already."""
        games, swept = results.games, results.swept(dial.key)
        counts = [tally.games for tally in (*results.tallies, *swept.values())]
        state = results, counts, results.ratings, results.conducts, dial, self.size
        if state == self._drawn:
            return
        self._drawn = state
        bot, *others = trial.after.entrants
        self.border_title = Content(bot.personality.name)
        count = f"{games:,} games" + (" so far" if games < results.games_due else "")
        self.border_subtitle = Content(f"{count}, even is {1 / (len(others) + 1):.0%}")
        width, height = self.size
        lines = [*_comparison(trial, results, min(width, _WIDEST) - 2 * _COLUMN)]
        gap = [Content()] if height >= _ROOMY_ROWS else []
        lines += [*gap, *conduct_lines(results.conducts, min(width, _WIDEST)), *gap]
        if len(lines) > height:
            lines[height - 1 :] = [Content.styled("The rest is in the details.", "$quiet")]
        self._numbers.put(stacked(lines))
        self._plot.visible = len(swept) > 1 and height - len(lines) >= _LEAST_PLOT_ROWS
        if self._plot.visible:
            self._plot.sweep(swept, dial)


def details(trial: Experiment, results: LabResults) -> Content:
    """All that there may be no room for: every change, and what the bot does before and after."""
    sections = [Section("What has changed", lines=trial.changes_in_words or ["Nothing."])]
    titles = _titles(len(results.conducts))
    for title, conduct in zip(titles, results.conducts, strict=False):
        sections.append(replace(conduct.section(title), title=f"{title}, in {conduct.games} games"))
    return report(sections)


def _titles(columns: int) -> list[str]:
    return ["Before", "After"] if columns == 2 else ["Now"]


def _comparison(trial: Experiment, results: LabResults, label_width: int) -> Iterator[Content]:
    tallies, columns = results.tallies, len(trial.contests)

    def row(label: str, cells: Sequence[object], style: str = "") -> Content:
        figures = "".join(str(cell).rjust(_COLUMN) for cell in cells or [_PENDING] * columns)
        return Content.styled(fit(label, label_width) + figures, style)

    yield row("", _titles(columns), "$quiet")
    yield row("Beats you" if trial.opponents == (ME,) else "Wins", [*map(_wins, tallies)], "bold")
    if columns == 2:
        yield _verdict(tallies[1]) if tallies else Content()
    if with_slaps(trial.preset.rules):
        yield row("Rating", results.ratings or ())
        slaps = [conduct.slap for conduct in results.conducts if conduct.slap]
        what = slaps[0].pattern.title if slaps else "double"
        yield row(f"Time: {what}", [millis(slap.ms) or "-" for slap in slaps])
    for key, label in _BEHAVIORS[trial.preset.rules.FAMILY].items():
        yield row(label, [behavior_cells(tally)[key] or "-" for tally in tallies])
    bots = [contest.entrants[0].personality for contest in trial.contests]
    shares = [mood_shares(tally, bot) for tally, bot in zip(tallies, bots, strict=False)]
    moods = (mood.name for bot in bots for mood in bot.moods_in[trial.preset.rules.FAMILY])
    for mood in dict.fromkeys(moods):
        yield row(f"Is {mood}", [f"{each[mood]:.1%}" if mood in each else "-" for each in shares])


def _wins(tally: Tally) -> str:
    return f"{tally.win_rate():.1%} ±{100 * tally.margin():.1f}"


def _verdict(after: Tally) -> Content:
    change, low, high = (100 * figure for figure in after.difference())
    verdict, style = ("▲ Better", "$good") if low > 0 else ("▼ Worse", "$bad")
    if low <= 0 <= high:
        verdict, style = "Not clear", "$gold"
    words = f"{verdict}: {change:+.1f} points, ±{(high - low) / 2:.1f}"
    return Content.styled(words, f"bold {style}")


class SweepPlot(Plot):
    """The share of wins at each value of a dial, between the ends of its 95% range."""

    def sweep(self, tallies: Mapping[float, Tally], dial: Dial) -> None:
        xs = list(tallies)
        wins = [100 * tally.win_rate() for tally in tallies.values()]
        lows = [100 * tally.interval()[0] for tally in tallies.values()]
        highs = [100 * tally.interval()[1] for tally in tallies.values()]
        self.border_title = Content(f" % won by {dial.title.lower()} ")
        self.plt.clear_data()
        self.plt.frame(False)
        for ends in (lows, highs):
            self.plt.plot(xs, ends, marker="·", color=self._ink(1))
        self.plt.plot(xs, wins, marker=self._marker(0) or "hd", color=self._ink(0))
        if dial.value in xs:
            now = wins[xs.index(dial.value)]
            self.plt.scatter([dial.value], [now], marker="●", color=self._ink(2))
        # Round numbers at the ends would leave a small plot too few rows to show the range.
        low, high = floor(min(lows)), ceil(max(highs))
        ticks: list[float] = sorted({low, (low + high) // 2, high})
        self.plt.ylim(low, high)
        self.plt.yticks(ticks, [f"{tick} " for tick in ticks])
        self.plt.xticks(xs, [f"{x:g}" for x in xs])
        self.refresh()
