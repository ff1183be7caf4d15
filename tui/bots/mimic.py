"""Play yourself: a bot fitted to the player's own games."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from ...engine.rules import Family
from ...play.modes.lab.experiment import variant_of
from ...play.table.plan import Plan
from ...replays.career.mimic import USUAL_KEY, Mimic, mimic
from ...settings.saving import NewBot
from ..dialogs.busy import when_done
from ..shell import places
from ..shell.bindings import BACK, bind, button
from ..shell.page import Page
from ..shell.shell import Shell
from ..widgets.panel import Panel
from ..widgets.report import report
from .saving import ask_and_save


class MimicPage(Page):
    STYLES = ("report",)
    LARGEST = (90, 28)
    BINDINGS: ClassVar = [
        button(bind("n", "play('syn')", "Play it at Screw Your Neighbor")),
        button(bind("r", "play('ers')", "Play it at Ratscrew")),
        bind("s", "save", "save it as a bot"),
        BACK,
    ]

    def __init__(self, mimic: Mimic) -> None:
        super().__init__()
        self._mimic = mimic
        self._bot = NewBot(USUAL_KEY, "textbook", mimic.changes)

    def body(self) -> ComposeResult:
        yield Panel("Play yourself: a bot that learns from your own games", classes="heading")
        yield VerticalScroll(Static(report(self._mimic.sections())), classes="sheet")
        yield self.button_bar

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        fitted = [family for family, figures in self._mimic.figures.items() if figures]
        if action == "play":
            return parameters[0] in fitted
        return action != "save" or bool(fitted)

    def action_play(self, family: Family) -> None:
        bot = variant_of(self.app.settings.entrant("textbook@normal"), self._bot)
        self.app.go(places.NewGame(Plan(family, bots=(bot,))))

    def action_save(self) -> None:
        ask_and_save(self.app, self._bot)


def open_mimic(_: places.PlayYourself, app: Shell) -> None:
    work = partial(mimic, app.settings.player, app.settings)
    when_done("Studying your games", work, lambda found: app.push_screen(MimicPage(found)))
