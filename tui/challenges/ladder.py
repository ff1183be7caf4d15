"""The ladder of rivals."""

from functools import partial
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from ...common.text.cells import fit
from ...common.text.words import count_of
from ...engine.games import GAMES
from ...play.modes import ladder
from ...play.modes.ladder import Rung, RungProgress
from ...settings.config import default_settings
from ...settings.settings import Preset, Settings
from ..dialogs.busy import READING, when_done
from ..shell import places
from ..shell.bindings import BACK, bind
from ..shell.page import Page
from ..shell.shell import Shell
from ..widgets import layout
from ..widgets.card_art import stacked
from ..widgets.form import Form, Row
from ..widgets.panel import Panel
from ..widgets.portrait import one_line
from .staircase import Staircase, rival_portrait


class LadderState(NamedTuple):
    standings: list[RungProgress]
    greetings: dict[str, str]


def _game_of(rung: Rung) -> Preset:
    return default_settings().presets[rung.game]


def _read(settings: Settings) -> LadderState:
    return LadderState(ladder.standings(settings), ladder.greetings(settings))


class LadderPage(Page):
    """Lists the matches with the first at the foot, so that Up climbs."""

    STYLES = ("form",)
    BINDINGS: ClassVar = [bind("enter", "pass_on", "play"), BACK]

    def __init__(self, state: LadderState) -> None:
        super().__init__()
        self._standings, self._greetings = state
        self._heading = Panel(classes="heading")
        self._staircase = Staircase(self._choose)
        self._form = Form(title="Matches", select_first=True)
        self._portrait = Panel(id="portrait")
        self._greeting = Panel(id="greeting")
        self._rival = Panel(id="rival")
        rival = Horizontal(self._portrait, self._greeting, id="about-rival")
        self._match = Vertical(rival, self._rival, id="match")

    def body(self) -> ComposeResult:
        yield self._heading
        yield Vertical(self._staircase, self._form, self._match, id="ladder", classes="columns")

    def on_mount(self) -> None:
        self.draw()
        self._go_to_next()

    def on_screen_resume(self) -> None:
        if self.on_top:
            self.in_background(partial(_read, self.app.settings), self._update)

    def on_screen_suspend(self) -> None:
        self.stop_work()

    def _update(self, state: LadderState) -> None:
        before = self._passed
        self._standings, self._greetings = state
        if self._passed > before:
            self._go_to_next()
        self.redraw()

    def _go_to_next(self) -> None:
        self._choose(self._standings.index(ladder.next_up(self._standings) or self._standings[-1]))

    def _choose(self, index: int) -> None:
        self._form.highlighted = len(self._standings) - 1 - index

    @property
    def _passed(self) -> int:
        return sum(each.passed for each in self._standings)

    @property
    def _chosen(self) -> RungProgress:
        return self._standings[-1 - (self._form.highlighted or 0)]

    def draw(self) -> None:
        self._heading.put(f"Ladder: {self._passed} of {len(self._standings)} passed")
        self._form.fill([self._row(n, each) for n, each in enumerate(self._standings, 1)][::-1])
        chosen = self._chosen
        rung = chosen.rung
        self._staircase.show(self._standings, self._standings.index(chosen))
        self._match.border_title = Content(rung.title)
        self._portrait.put(stacked(rival_portrait(chosen, self.app.look)))
        self._greeting.put(f"“{self._greetings[rung.key]}”", "italic $gold")
        tried = f", tried {count_of(chosen.tries, 'time')}" if chosen.tries else ""
        game = _game_of(rung).title
        lines = [
            Content.styled(f"{game}, {rung.level_in_words}{tried}", "$quiet"),
            Content(rung.habit),
            Content.styled(rung.tip, "bold $gold"),
            Content(),
            Content.styled("★ Passed.", "$good")
            if chosen.passed
            else Content(_how_to_pass(chosen)),
        ]
        self._rival.put(stacked(lines))

    def _row(self, number: int, standing: RungProgress) -> Row:
        rung = standing.rung
        state = "★ passed" if standing.passed else "open" if standing.open else "locked"
        if standing is ladder.next_up(self._standings):
            state = "◀ you"
        face = one_line(rung.rival.personality.face, "sore" if standing.passed else "calm").plain
        text = f"{number:>2} {face} {fit(rung.title, 20)} "
        if layout.has_side_panel(self.app.size):
            text += f"{fit(_game_of(rung).title, 20)} {rung.level:>6}  "
        text += state
        style = "$good" if standing.passed else "" if standing.open else "$quiet"
        # The cursor's own colors must show through on its row.
        plain = standing is self._chosen
        return Row(Content.styled(text, "" if plain else style), pick=partial(self._play, standing))

    def _play(self, standing: RungProgress) -> None:
        if standing.open:
            self.app.go(places.NewGame(standing.rung.plan))
        else:
            self.app.warn(_how_to_pass(standing))


def _how_to_pass(standing: RungProgress) -> str:
    rung = standing.rung
    if not standing.open:
        game = _game_of(rung).title
        shortcut = f", or reach {rung.level} in {game}" if rung.rival.rating else ""
        return f"Locked. Pass the match before it{shortcut}."
    if GAMES[_game_of(rung).rules.FAMILY].real_time:
        return "Win to pass."
    accurate = f"be {ladder.ACCURATE:.0%} accurate over {ladder.FEWEST_DECISIONS} or more moves"
    return f"Use no hints. Win, or {accurate}."


def open_ladder(_: places.Ladder, app: Shell) -> None:
    if not isinstance(app.screen, LadderPage):
        work = partial(_read, app.settings)
        when_done(READING, work, lambda found: app.push_screen(LadderPage(found)))
