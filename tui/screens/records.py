"""The records: results, the reaction tracker and the leaderboard."""

from collections.abc import Mapping
from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from ...analysis import record_reports as reports
from ...analysis.records import Records
from ..shell.bindings import BACK, bind, greyed_unless, pair
from ..shell.page import Page
from ..widgets.charts import Chart
from ..widgets.panel import Panel
from ..widgets.report import report
from ..widgets.text import clip

PERSONAL_TABS: Final = ("results", "reactions")
TABS: Final = (*PERSONAL_TABS, "leaderboard", "everyone")
TREND_GAMES: Final = 60


class RecordsPage(Page):
    STYLES = ("report",)
    BINDINGS: ClassVar = [
        *(bind(str(number), f"show({tab!r})", tab) for number, tab in enumerate(TABS, 1)),
        *pair(bind("left", "turn_player(-1)"), bind("right", "turn_player(1)"), "player"),
        BACK,
    ]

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
        whose = clip(reports.display_name(player), 40)
        self._heading.put(f"Records: {whose}" if self._tab in PERSONAL_TABS else "Records")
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

    def labels(self) -> Mapping[str, str]:
        return {f"show({self._tab!r})": self._tab.upper()}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "turn_player":
            return len(self._records.players) > 1 and greyed_unless(self._tab in PERSONAL_TABS)
        return action != "show" or bool(self._records.players)

    def action_show(self, tab: str) -> None:
        self._tab = tab

    def action_turn_player(self, by: int) -> None:
        self._player = (self._player + by) % len(self._records.players)
