"""The ladder of rivals."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from ...engine.games import GAMES
from ...modes import ladder
from ...modes.ladder import Foothold
from ...settings.config import default_settings
from ...text.cells import fit
from ...text.words import count_of
from ..dialogs.busy import READING, when_done
from ..shell import places
from ..shell.bindings import BACK, bind
from ..shell.page import Page
from ..shell.shell import Shell
from ..widgets.card_art import stacked
from ..widgets.form import Form, Row
from ..widgets.panel import Panel
from ..widgets.portrait import portrait


class LadderPage(Page):
    STYLES = ("form",)
    LARGEST = (96, 25)
    BINDINGS: ClassVar = [bind("enter", "pass_on", "play"), BACK]

    def __init__(self, standings: list[Foothold]) -> None:
        super().__init__()
        self._standings = standings
        self._heading = Panel(classes="heading")
        self._form = Form(title="Match, game and the rival's level", select_first=True)
        self._portrait, self._rival = Panel(id="portrait"), Panel(id="rival")

    def body(self) -> ComposeResult:
        yield from (self._heading, self._form)
        yield Horizontal(self._portrait, self._rival, id="about-rival")

    def on_mount(self) -> None:
        self.draw()
        self._go_to_next()

    def on_screen_resume(self) -> None:
        if self.on_top:
            self.in_background(partial(ladder.standings, self.app.settings), self._brought_up_to)

    def on_screen_suspend(self) -> None:
        self.stop_work()

    def _brought_up_to(self, standings: list[Foothold]) -> None:
        before, self._standings = self._passed, standings
        if self._passed > before:
            self._go_to_next()
        self.redraw()

    def _go_to_next(self) -> None:
        self._form.highlighted = self._standings.index(
            ladder.next_up(self._standings) or self._standings[-1]
        )

    @property
    def _passed(self) -> int:
        return sum(each.passed for each in self._standings)

    @property
    def _chosen(self) -> Foothold:
        return self._standings[self._form.highlighted or 0]

    def draw(self) -> None:
        self._heading.put(f"Ladder: {self._passed} of {len(self._standings)} passed")
        self._form.fill([self._row(n, each) for n, each in enumerate(self._standings, 1)])
        rung = self._chosen.rung
        self._form.border_subtitle = Content(_terms(self._chosen))
        self._rival.put(stacked([Content(rung.habit), Content.styled(rung.tip, "bold $gold")]))
        face = self.app.settings.bots[rung.rival.key].face
        self._portrait.put(stacked(portrait(face, "sore" if self._chosen.passed else "calm")))

    def _row(self, number: int, standing: Foothold) -> Row:
        rung = standing.rung
        game = default_settings().presets[rung.game].title
        state = "open" if standing.open else "locked"
        if standing.passed:
            state = "★ passed"
        elif standing.tries:
            state = f"tried {count_of(standing.tries, 'time')}"
        text = f"{number:>2}  {fit(rung.title, 20)} {fit(game, 25)} {rung.level:>6}  {state}"
        style = "$good" if standing.passed else "" if standing.open else "$quiet"
        # The cursor's own colors must show through on its row.
        plain = number - 1 == self._form.highlighted
        return Row(Content.styled(text, "" if plain else style), pick=partial(self._play, standing))

    def _play(self, standing: Foothold) -> None:
        if standing.open:
            self.app.go(places.NewGame(standing.rung.plan))
        else:
            self.app.warn(_terms(standing))


def _terms(standing: Foothold) -> str:
    rung = standing.rung
    if not standing.open:
        game = default_settings().presets[rung.game].title
        shortcut = f", or reach {rung.level} in {game}" if rung.rival.rating else ""
        return f"Locked. Pass the match before it{shortcut}."
    if GAMES[default_settings().presets[rung.game].rules.FAMILY].real_time:
        return "Win to pass."
    accurate = f"be {ladder.ACCURATE:.0%} accurate over {ladder.FEWEST_DECISIONS} or more moves"
    return f"Use no hints. Win, or {accurate}."


def open_ladder(_: places.Ladder, app: Shell) -> None:
    if not isinstance(app.screen, LadderPage):
        work = partial(ladder.standings, app.settings)
        when_done(READING, work, lambda found: app.push_screen(LadderPage(found)))
