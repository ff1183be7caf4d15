"""The records as a dashboard: a player's headline figures, with tables and plots under them."""

from collections.abc import Mapping
from datetime import date, datetime
from functools import partial
from typing import ClassVar, Final, NamedTuple

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from ...common.text.cells import clip, fit
from ...common.text.dates import day_of
from ...common.text.words import listed
from ...engine.player import NO_NAME
from ...play.modes.tournaments.tournament import tournament_results
from ...replays.career import record_reports as reports
from ...replays.career.career import Career, career_of
from ...replays.career.players import find_players
from ...replays.career.record_progress import Best, bests_of
from ...replays.career.records import PlayerRecord, Records, load_records
from ...replays.reader import read_replay
from ...settings.settings import Settings
from ..dialogs.busy import READING, when_done
from ..shell import places
from ..shell.bindings import BACK, bind, pair
from ..shell.page import Page
from ..shell.shell import Shell
from ..widgets import layout
from ..widgets.big_text import big_text
from ..widgets.card_art import stacked
from ..widgets.form import Form, Row
from ..widgets.key_bar import KeyBar
from ..widgets.panel import Panel
from ..widgets.report import report
from .plots import FramedPlot
from .tabs import TABS, Subject

TILES: Final = 5
PLOTS: Final = 3
CURVE_TABS: Final = ("progress", "bests")
"""The tabs whose plots have the whole width of any window."""
TABLES_WIDTH: Final = 86
"""What the plots leave for the widest table and the margins."""


class Statistic(NamedTuple):
    title: str
    number: int | None
    unit: str = ""
    missing: str = "none yet"
    """What to say if there is no number."""
    key: str | None = None
    """The key that a click on it presses."""


def figures(subject: Subject) -> list[Statistic]:
    player, career = subject.player, subject.career
    rating = (
        Statistic("Rating", None, missing="by level") if player.bot else Statistic("Rating", None)
    )
    if career and career.ratings:
        latest = list(career.ratings.values())[-1]
        if point := latest.latest:
            rating = Statistic("Rating", point.rating, "so far" if point.provisional else "")
        else:
            rating = Statistic("Rating", None, missing=latest.needs[0])
    share = round(100 * player.wins / player.games) if player.games else None
    entered = f"of {len(player.tournaments)}" if player.tournaments else ""
    return [
        Statistic("Games", player.games, "played"),
        Statistic("Won", share, "%"),
        Statistic("Best slap", player.best_ms, "ms", key="b"),
        rating,
        Statistic("Titles", player.titles, entered),
    ]


class Tile(Panel):
    def on_click(self) -> None:
        if self.key:
            self.post_message(KeyBar.Pressed(self.key))

    def show(self, figure: Statistic, large: bool) -> None:
        large = large and not self.look.ascii  # Small block letters need half blocks.
        self.border_title = Content(figure.title)
        self.key = figure.key
        self.set_class(large, "large")
        unit = Content.styled(f" {figure.unit}".rstrip(), "$quiet")
        if figure.number is None:
            self.put(figure.missing, "$quiet")
        elif large and figure.number >= 0:
            # Digit by digit, because the font's own 10 is the narrow one for a card.
            digits = [big_text(digit, 1) for digit in str(figure.number)]
            rows = [Content.styled(" ".join(row), "$gold") for row in zip(*digits, strict=True)]
            blank = " " * unit.cell_length
            self.put(stacked([rows[0] + blank, rows[1] + unit, rows[2] + blank]))
        else:
            self.put(Content.styled(str(figure.number), "bold $gold") + unit)


def read_records(settings: Settings) -> tuple[Records, dict[str, Career]]:
    records = load_records(settings, tournament_results())
    settings = find_players(settings)
    people = (player.name for player in records.players if not player.bot)
    return records, {
        name: career_of(settings.person(name), settings, date.today()) for name in people
    }


class RecordsPage(Page):
    STYLES = ("report", "form")
    BINDINGS: ClassVar = [
        *(bind(str(number), f"show({tab!r})", tab) for number, tab in enumerate(TABS, 1)),
        *pair(bind("left", "turn_player(-1)"), bind("right", "turn_player(1)"), "player"),
        bind("enter", "pass_on", "watch"),
        bind("b", "watch_best_slap", "watch best slap"),
        BACK,
    ]

    def __init__(self, records: Records, careers: Mapping[str, Career]) -> None:
        super().__init__()
        self._records = records
        self._careers = careers
        me = self.app.settings.player.name
        self._players = list(records.gathered)
        names = [player.name for player in self._players]
        if me not in names and (me != NO_NAME or not names):
            # With no games, every tab is still there to say how to fill it.
            self._players.insert(0, PlayerRecord(me, bot=False, label=me))
        self._player = names.index(me) if me in names else 0
        self._tab = "results"
        self._drawn: object = None
        self._heading = Panel(classes="heading")
        self._tiles = [Tile() for _ in range(TILES)]
        self._plots = [FramedPlot() for _ in range(PLOTS)]
        self._gallery = Container(*self._plots, id="plots")
        self._text = Static()
        self._bests = Form(title="Personal bests: choose one to watch it")
        self._sheet = VerticalScroll(self._gallery, self._text, classes="sheet")

    def body(self) -> ComposeResult:
        yield from (self._heading, Horizontal(*self._tiles, id="tiles"), self._bests, self._sheet)
        if self._records.damaged:
            yield Panel(reports.damage_note(self._records), classes="note")

    def draw(self) -> None:
        window = self.app.size
        if self._drawn == (self._tab, self._player, window):
            return
        self._drawn = self._tab, self._player, window
        player, settings = self._players[self._player], self.app.settings
        career = None if player.bot else self._careers.get(player.name)
        subject = Subject(player, career, self._records, settings)
        self._heading.put(f"Records: {clip(reports.display_name(player), 40)}")
        bests = subject.bests if self._tab == "bests" else []
        self._bests.fill([self._row(best) for best in bests])
        self._bests.display = bool(bests)
        self.set_focus(self._bests if bests else self._sheet)
        curves_first = self._tab in CURVE_TABS
        beside = layout.has_side_panel(window) and not curves_first
        self.set_class(beside, "beside")
        self._gallery.styles.width = window.width - TABLES_WIDTH if beside else "1fr"
        for tile, figure in zip(self._tiles, figures(subject), strict=True):
            tile.show(figure, large=layout.has_large_figures(window))
        sections, plots = TABS[self._tab](subject)
        self._text.update(report(sections))
        self._text.display = bool(sections)
        plots = plots[: PLOTS if curves_first or beside else PLOTS - 1]
        self._gallery.set_classes(f"{self._tab} of-{len(plots)}")
        self._gallery.display = bool(plots)
        for index, widget in enumerate(self._plots):
            widget.show(plots[index] if index < len(plots) else None)
        self._sheet.scroll_home(animate=False)

    def _row(self, best: Best) -> Row:
        game = best.part.summary
        day = day_of(datetime.fromtimestamp(game.started))
        text = f"{fit(best.title, 22)} {best.figure:>8}  {day:>11}  {game.title}"
        if layout.is_roomy(self.app.size):
            rivals = [name for seat, name in enumerate(game.names, 1) if seat != best.part.seat]
            text += f", against {listed(rivals)}"
        return Row(text, pick=partial(self._watch, best))

    def labels(self) -> Mapping[str, str]:
        return {f"show({self._tab!r})": self._tab.upper()}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "turn_player":
            return len(self._players) > 1
        if action == "watch_best_slap":
            return self._players[self._player].best_ms is not None
        return action != "pass_on" or self._bests.display

    def action_watch_best_slap(self) -> None:
        self._watch(bests_of(self._players[self._player].parts, {})[0])

    def _watch(self, best: Best) -> None:
        path = self.app.settings.replay_dir / best.part.file

        def open_replay() -> None:
            replay = read_replay(path)
            self.app.go(places.Viewer(replay, best.event_in(replay)))

        if path.exists():
            self.app.attempt(open_replay)
        else:
            self.app.warn(f"That game's replay, {path.name}, has been moved or deleted.")

    def action_show(self, tab: str) -> None:
        self._tab = tab

    def action_turn_player(self, by: int) -> None:
        self._player = (self._player + by) % len(self._players)


def open_records(_: places.Records, app: Shell) -> None:
    work = partial(read_records, app.settings)
    when_done(READING, work, lambda found: app.push_screen(RecordsPage(*found)))
