"""The records: results, the reaction tracker and the leaderboard."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from ...analysis import record_reports as reports
from ...analysis.records import Records
from ..shell.page import Page
from ..widgets.charts import Chart
from ..widgets.key_bar import KeyAction, act
from ..widgets.panel import Panel
from ..widgets.report import report
from ..widgets.text import clip

TABS: Final = ("results", "reactions", "leaderboard", "everyone")
TREND_GAMES: Final = 60


class RecordsPage(Page):
    STYLES = ("report",)

    def __init__(self, records: Records) -> None:
        super().__init__()
        self._records = records
        names = [player.name for player in records.players]
        me = self.app.settings.preferences.player
        self._player = names.index(me) if me in names else 0
        self._tab = TABS[0]
        self._drawn: tuple[str, int] | None = None
        self._heading = Panel(classes="heading")
        self._text = Static()
        self._spread, self._trend = Chart(), Chart()
        self._charts = Horizontal(self._spread, self._trend, id="charts")

    def body(self) -> ComposeResult:
        yield self._heading
        yield VerticalScroll(self._text, self._charts, classes="sheet")
        if self._records.damaged:
            yield Panel(reports.damage_note(self._records), classes="note")

    def draw(self) -> None:
        if self._drawn == (self._tab, self._player):
            return
        self._drawn, records = (self._tab, self._player), self._records
        self._charts.display = False
        if not records.players:
            self._heading.put("Records")
            self._text.update(Content(f"\n{reports.NO_GAMES}"))
            return
        player = records.players[self._player]
        whose = f": {clip(reports.display_name(player), 40)}" * (self._tab in TABS[:2])
        self._heading.put(f"Records{whose}")
        sections = {
            "results": lambda: reports.results(player),
            "reactions": lambda: [reports.reactions(player)],
            "leaderboard": lambda: [reports.leaderboard(records)],
            "everyone": lambda: [reports.overview(records)],
        }
        self._text.update(report(sections[self._tab]()))
        if self._tab == "reactions" and (times := player.slaps.times):
            self._charts.display, self._trend.display = True, len(player.trend) > 1
            self._spread.columns(reports.histogram(times), "Slaps by ms")
            if trend := player.trend[-TREND_GAMES:]:
                games = range(len(player.trend) - len(trend) + 1, len(player.trend) + 1)
                self._trend.lines(games, [trend], "Median ms by game")

    def _turn_player(self, by: int) -> None:
        self._player = (self._player + by) % len(self._records.players)

    def key_actions(self) -> Iterator[KeyAction]:
        if self._records.players:
            for number, tab in enumerate(TABS, 1):
                yield act(
                    str(number),
                    tab.upper() if tab == self._tab else tab,
                    partial(setattr, self, "_tab", tab),
                )
        if len(self._records.players) > 1 and self._tab in TABS[:2]:
            yield act("left", "", partial(self._turn_player, -1))
            yield act("right", "/player", partial(self._turn_player, 1))
        yield self.back()
