"""A tournament's standings as a list, with a plot of a league's points where there is room."""

from typing import Final

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from ...common.text.cells import clip
from ...common.text.words import count_of, listed, ordinal
from ...play.modes.tournaments.bracket import Bracket
from ...play.modes.tournaments.reports import SPLITS, result_in_words, standings_section
from ...play.modes.tournaments.standings import Standing
from ..widgets.form import Form, Row
from ..widgets.panel import Panel
from ..widgets.plots import Plot
from ..widgets.report import aligned

PLOTTED: Final = 6
"""How many of the leaders have a line."""
PLOT_HEIGHT: Final = 14
"""The fewest rows that are worth a plot and its legend."""
LONGEST_NAME: Final = 12


def with_short_names(bracket: Bracket) -> Bracket:
    short = tuple(replace(p, name=clip(p.name, LONGEST_NAME)) for p in bracket.entrants)
    return replace(bracket, entrants=short)


class StandingsView(Vertical):
    def __init__(self, bracket: Bracket) -> None:
        super().__init__()
        self._bracket = bracket
        self.form = Form(title="League table" if bracket.league_rounds else "Standings")
        self._chart = Plot()
        self._legend = Panel(id="leaders")

    def compose(self) -> ComposeResult:
        yield from (self.form, self._chart, self._legend)

    def on_resize(self) -> None:
        self.draw()

    def draw(self) -> None:
        bracket, standings = self._bracket, self._bracket.standings()
        section = standings_section(with_short_names(bracket))
        header, *lines = aligned(section)
        rows = [Row(header)]
        for standing, line in zip(standings, lines, strict=True):
            style = "" if bracket.player(standing.entrant).bot else "bold"
            text = Content.styled(line, style)
            rows.append(Row(text, self._explained(standing, standings), lambda: None))
        self.form.fill(rows)
        played = sum(all(pod.order for pod in pods) for pods in bracket.rounds)
        table_height = len(rows) + self.form.gutter.height
        has_room = self.size.height - table_height >= PLOT_HEIGHT
        with_plot = has_room and bool(bracket.league_rounds and played)
        self.form.styles.height = table_height if with_plot else "1fr"
        self._chart.display = self._legend.display = with_plot
        if with_plot:
            self._plot([each.entrant for each in standings[:PLOTTED]], played)

    def _explained(self, standing: Standing, standings: list[Standing]) -> str:
        bracket = self._bracket
        if bracket.league_rounds:
            finishes = listed([ordinal(place) for place in standing.finishes])
            result = f"{count_of(standing.points, 'point')}, from {finishes}"
            result = result if finishes else "yet to play"
        else:
            result = result_in_words(bracket, standing)
        sharing = sum(other.place == standing.place for other in standings)
        is_shared = standing.place and standing.finishes and sharing > 1
        why = SPLITS.get(standing.split_by, "Equal results share a place." if is_shared else "")
        return f"{clip(bracket.player(standing.entrant).name, 30)}: {result}. {why}"

    def _plot(self, leaders: list[int], played: int) -> None:
        bracket = self._bracket
        tables = [
            {each.entrant: each.points for each in bracket.standings(after)}
            for after in range(1, played + 1)
        ]
        series = [[0, *(table[entrant] for table in tables)] for entrant in leaders]
        names = [clip(bracket.player(entrant).name, LONGEST_NAME) for entrant in leaders]
        self._chart.lines(range(played + 1), series, "The leaders' points, round by round", names)
        self._legend.put(self._chart.legend(names))
