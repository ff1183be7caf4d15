"""The first start: one question, and one thing to do."""

from functools import partial
from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Input

from ...common.errors import InvalidInput
from ...common.text.cells import clip
from ...engine.player import NO_NAME
from ...replays.store import scan
from ...settings.household import player_name
from ..shell import places
from ..shell.bindings import bind
from ..shell.page import Page
from ..widgets.card_art import stacked
from ..widgets.form import Form, Row
from ..widgets.panel import Panel
from ..widgets.portrait import speaking
from ..widgets.title import title_lines

_OFFERS: Final = {
    "Show me Screw Your Neighbor. It takes a minute.": places.Guide("syn"),
    "Show me Egyptian Rat Screw.": places.Guide("ers"),
    "I know how. Take me to the menu.": None,
}
_WIDTH: Final = 56


class WelcomePage(Page):
    STYLES = ("form", "menu")
    BINDINGS: ClassVar = [bind("enter", "pass_on", "go on"), bind("escape", "skip", "skip")]

    def __init__(self, _: places.Welcome) -> None:
        super().__init__()
        self._is_asking = self.app.settings.player.name == NO_NAME
        self._banner = Panel(id="banner")
        self._greeting = Panel(id="hostess")
        self._typed = Input(placeholder="Type your name, or just press Enter", id="name")
        self._offers = Form(id="offers")
        self._problem = Panel(id="name-problem")

    def body(self) -> ComposeResult:
        yield self._banner
        yield Vertical(self._greeting, self._typed, self._offers, self._problem, id="welcome")

    def draw(self) -> None:
        settings = self.app.settings
        name = "dear" if settings.player.name == NO_NAME else clip(settings.player.name, 18)
        words = f"Come and sit down, {name}. Shall I show you how we play?"
        if self._is_asking:
            words = "I'm Mabel, dear. And you are?"
        self._banner.put(stacked(title_lines(self.app.look, self.app.size)))
        self._greeting.put(
            stacked(speaking(settings.bots["mabel"].face, "Mabel", words, _WIDTH, self.app.look))
        )
        self._offers.fill([Row(text, pick=partial(self._go, to)) for text, to in _OFFERS.items()])
        self._typed.display = self._is_asking
        self._offers.display = not self._is_asking
        self.set_focus(self._typed if self._is_asking else self._offers)

    def on_input_submitted(self) -> None:
        if not self._is_asking:  # A second Enter has overtaken the list.
            self._offers.action_use()
            return
        typed = self._typed.value
        try:
            if typed.strip():
                self.app.change_household(lambda each: each.giving_name(player_name(typed)))
        except InvalidInput as error:
            self._problem.put(str(error), "$bad")
            return
        self._problem.put("")
        self._is_asking = False
        if scan(self.app.settings.replay_dir):
            self._go(None)  # Someone who has played needs no lesson.
        else:
            self.redraw()

    def action_skip(self) -> None:
        self._go(None)

    def _go(self, place: places.Place | None) -> None:
        if not self.on_top:
            return
        self.app.choices.welcomed = True
        self.app.save_choices()
        self.app.go(places.Menu())
        if place:
            self.app.go(place)
