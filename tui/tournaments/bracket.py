"""A tournament's pods and standings."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.containers import Horizontal

from ...common.errors import ScrewballError
from ...common.progress import report_progress
from ...common.text.words import listed
from ...engine.games import GAMES
from ...play.modes.tournaments.pods import Pod
from ...play.modes.tournaments.reports import pod_in_words, progress_in_words, victory_in_words
from ...play.modes.tournaments.tournament import Tournament, read_bracket
from ...play.table.lineup import Lineup
from ...replays.reader import read_replay
from ..dialogs.busy import SETTING_SPEEDS, when_done
from ..dialogs.plugins import once_allowed
from ..shell import places
from ..shell.bindings import bind, greyed_unless
from ..shell.page import Page
from ..shell.shell import Shell
from ..widgets import layout
from ..widgets.card_art import stacked
from ..widgets.panel import Panel
from ..widgets.prose import Prose
from .champion import champion_banner
from .pod_view import PodView
from .standings_view import StandingsView, with_short_names

ROWS_BESIDES_ENTRANTS: Final = 7
"""The page's heading, note and keys, and the table's border and header."""


class BracketPage(Page):
    STYLES = ("form",)
    AUTO_FOCUS = "PodView"
    BINDINGS: ClassVar = [
        bind("enter", "open_pod", "open"),
        bind("s", "skip_bots", "skip bots"),
        bind("tab", "other_side", "standings"),
        bind("escape,q", "leave", "save and leave"),
    ]

    def __init__(self, place: places.Bracket) -> None:
        super().__init__()
        self._tournament = place.tournament
        self._bracket = place.tournament.bracket
        self._plugins = place.plugins
        self._busy = True
        self._heading = Panel(classes="heading")
        self._champion = Panel(id="champion")
        self._pods = PodView(self._bracket, self.redraw, self.action_open_pod)
        self._standings = StandingsView(self._bracket)
        self._note = Prose(classes="note")

    def body(self) -> ComposeResult:
        yield from (self._heading, self._champion)
        yield Horizontal(self._pods, self._standings, classes="columns")
        yield self._note

    def on_screen_resume(self) -> None:
        if self.on_top:
            self._catch_up(skip_bots=False)

    def on_unmount(self) -> None:
        self._tournament.close()

    def _catch_up(self, skip_bots: bool) -> None:
        self._busy = True
        work = partial(self._play_bots, skip_bots)
        self.in_background(work, self._caught_up, failed=self._failed)

    def _play_bots(self, skip_bots: bool) -> None:
        report_progress(0)
        if skip_bots:
            for _ in self._tournament.play_bots(self._plugins):
                report_progress(0)
        for _ in self._tournament.advance(self._plugins, watching=True):
            report_progress(0)

    def _failed(self, error: ScrewballError) -> None:
        self.app.complain(error)
        self._caught_up(None)

    def _caught_up(self, _: None) -> None:
        self._busy = False
        tournament = self._tournament
        in_turn = [*tournament.waiting_bots, *self._bracket.rounds[-1]]
        if not (self._pods.selected in tournament.waiting_bots and self._pods.selected.replay):
            self._pods.select(tournament.next_pod or in_turn[0])

    @property
    def _on_standings(self) -> bool:
        return self.focused is self._standings.form

    def draw(self) -> None:
        bracket, window = self._bracket, self.app.size
        state = "playing the bots' pods" if self._busy else progress_in_words(bracket)
        self._heading.put(
            f"{bracket.title} {bracket.kind}, {len(bracket.entrants)} entrants: {state}"
        )
        self._draw_champion()
        # A league's pods need only one column, so its table always fits beside them.
        beside = layout.has_side_panel(window) or bool(bracket.league_rounds)
        self.set_class(layout.has_side_panel(window), "wide")
        self.set_class(beside, "beside")
        self._pods.display = beside or not self._on_standings
        self._standings.display = beside or self._on_standings
        self._standings.draw()
        row = self._standings.form.row
        self._note.put(row.note if row and self._on_standings else self._about(self._pods.selected))

    def _draw_champion(self) -> None:
        champions = self._bracket.champions
        self._champion.display = bool(champions)
        if champions:
            victory, shared = victory_in_words(self._bracket), len(champions) > 1
            window = self.app.size
            spare_rows = window.height
            if self._bracket.league_rounds:  # Only a league's table is always on show.
                spare_rows -= ROWS_BESIDES_ENTRANTS + len(self._bracket.entrants)
            banner = champion_banner(victory, shared, window, spare_rows, self.app.look.ascii)
            self._champion.styles.height = len(banner)
            self._champion.put(stacked(banner))

    def _about(self, pod: Pod) -> str:
        bracket = with_short_names(self._bracket)
        if pod.order:
            why = GAMES[bracket.family].placing
            if pod.places and bracket.league_rounds:
                why = "Those who finished level share a place and each get its points."
            elif pod.places:
                why = "A lot split those who finished level."
            return f"{pod_in_words(bracket, pod)}\n{why}"
        names = listed([bracket.player(entrant).name for entrant in pod.entrants])
        lead = f"{'Continue' if self._tournament.is_half_played(pod) else 'To play'}: {names}."
        if not bracket.has_people(pod):
            return f"{lead}\nWatch them, or skip to the results of this round's bots."
        if self._tournament.waiting_bots:
            return f"{lead}\nPods of bots are played unseen once the people have played."
        return lead

    def labels(self) -> Mapping[str, str]:
        pod = self._pods.selected
        action = "play this pod" if self._bracket.has_people(pod) else "watch this pod"
        if self._tournament.is_half_played(pod):
            action = "continue"
        # Padded, so that the keys after them stay where they are.
        return {
            "open_pod": ("open the replay" if pod.order else action).ljust(15),
            "other_side": "pods     " if self._on_standings else "standings",
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "open_pod":
            return greyed_unless(not self._on_standings and not self._busy)
        if action == "skip_bots":
            return greyed_unless(bool(self._tournament.waiting_bots) and not self._busy)
        return True

    def action_other_side(self) -> None:
        self._pods.display = self._standings.display = True  # What is hidden cannot take the focus.
        self.set_focus(self._pods if self._on_standings else self._standings.form)

    def action_skip_bots(self) -> None:
        self._catch_up(skip_bots=True)

    def action_open_pod(self) -> None:
        pod = self._pods.selected

        def sit(lineup: Lineup) -> None:
            self.app.go(places.Table(self._tournament.sit_down(pod, self._plugins, lineup)))

        def go() -> None:
            if not pod.order:
                when_done(SETTING_SPEEDS, partial(self._tournament.lineup, pod, self._plugins), sit)
            elif path := self._tournament.replay_path(pod):
                self.app.go(places.Viewer(read_replay(path)))

        if not self._busy:
            self.app.attempt(go)


def open_saved(place: places.SavedTournament, app: Shell) -> None:
    def go_on(plugins: frozenset[str]) -> None:
        app.go(places.Bracket(Tournament.open(place.path, app.settings), plugins))

    once_allowed(read_bracket(place.path).entrants, go_on)
