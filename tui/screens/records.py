"""The records: results, the reaction tracker, ratings and the leaderboard."""

from collections.abc import Mapping
from datetime import date
from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from ...analysis import record_reports as reports
from ...analysis.career import Career, career_of
from ...analysis.rating_reports import rank_section, ratings_section, title_of
from ...analysis.ratings import Rating
from ...analysis.records import Records, load_records
from ...analysis.reports import Section
from ...settings.settings import Settings
from ...telling.text import clip
from ..shell.bindings import BACK, bind, greyed_unless, pair
from ..shell.page import Page, Progress
from ..widgets.charts import Chart
from ..widgets.panel import Panel
from ..widgets.report import report

TABS: Final = ("results", "reactions", "leaderboard", "all", "rating")
PERSONAL_TABS: Final = ("results", "reactions", "rating")
TREND_GAMES: Final = 60


def read_records(settings: Settings, progress: Progress) -> tuple[Records, dict[str, Career]]:
    records = load_records(settings.replay_dir, progress)
    people = (player.name for player in records.players if not player.bot)
    return records, {name: career_of(name, settings, date.today(), progress) for name in people}


class RecordsPage(Page):
    STYLES = ("report",)
    BINDINGS: ClassVar = [
        *(bind(str(number), f"show({tab!r})", tab) for number, tab in enumerate(TABS, 1)),
        *pair(bind("left", "turn_player(-1)"), bind("right", "turn_player(1)"), "player"),
        BACK,
    ]

    def __init__(self, records: Records, careers: Mapping[str, Career]) -> None:
        super().__init__()
        self._records = records
        self._careers = careers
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
        career = None if player.bot else self._careers[player.name]
        sections = {
            "results": lambda: [
                *reports.results(player),
                *([career.daily_deals] if career else []),
            ],
            "reactions": lambda: [reports.reactions(player)],
            "leaderboard": lambda: [reports.leaderboard(records)],
            "all": lambda: [reports.overview(records)],
            "rating": lambda: self._rating_sections(career),
        }
        self._text.update(report(sections[self._tab]()))
        if self._tab == "reactions" and (times := player.slaps.times):
            self._charts.display = self._spread.display = True
            self._trend.display = len(player.trend) > 1
            self._spread.columns(reports.histogram(times), "Slaps by ms")
            if trend := player.trend[-TREND_GAMES:]:
                games = range(len(player.trend) - len(trend) + 1, len(player.trend) + 1)
                self._trend.lines(games, [trend], "Median ms by game")
        if self._tab == "rating" and career and career.ratings:
            self._draw_curve(*list(career.ratings.items())[-1])

    def _rating_sections(self, career: Career | None) -> list[Section]:
        if not career:
            return [Section("Ratings", lines=["A bot's rating depends on its level. See set-up."])]
        return [rank_section(career.rank), ratings_section(career.ratings, self.app.settings)]

    def _draw_curve(self, game: str, rating: Rating) -> None:
        curve = [point.rating for point in rating.history]
        self._charts.display, self._spread.display = len(curve) > 1, False
        self._trend.display = True
        title = f"{title_of(game, self.app.settings)}, game by game"
        self._trend.lines(range(1, len(curve) + 1), [curve], title)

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
