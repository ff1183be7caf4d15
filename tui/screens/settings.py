"""Themes and other looks, tried on at once."""

from functools import partial
from typing import ClassVar, get_args

from msgspec.structs import replace
from textual.app import ComposeResult

from ...engine.cards import FACE_DOWN, parse_cards
from ...engine.declarations import settings_of
from ...settings.settings import Look, ThemeName
from ..shell import places
from ..shell.bindings import BACK, bind, pair
from ..shell.page import Page
from ..widgets.card_art import card_lines, side_by_side, stacked
from ..widgets.form import Form, dial
from ..widgets.panel import Panel


class LooksPage(Page):
    STYLES = ("form", "settings")
    LARGEST = (90, 25)
    BINDINGS: ClassVar = [*pair(bind("left", "pass_on"), bind("right", "pass_on"), "change"), BACK]

    def __init__(self, _: places.Looks) -> None:
        super().__init__()
        self._form = Form()
        self._note = Panel(classes="note")
        self._sample = Panel(id="sample")

    def body(self) -> ComposeResult:
        yield from (Panel("Looks", classes="heading"), self._form, self._note, self._sample)

    def draw(self) -> None:
        look = self.app.look
        note = "These are remembered until you change `look` in config.yaml."
        rows = [dial("Theme", look.theme, get_args(ThemeName), partial(self._set, "theme"), note)]
        for key, _, about, _ in settings_of(Look):
            if isinstance(is_on := getattr(look, key), bool):
                change = partial(self._set, key)
                rows.append(dial(about.label, is_on, [False, True], change, about.explanation))
        self._form.fill(rows)
        self._note.put(self._form.row.note if self._form.row else "")
        cards = (card_lines(card, 2, look) for card in (*parse_cards("AS 10H QD 7C"), FACE_DOWN))
        self._sample.put(stacked(side_by_side(*cards, gap=1)))

    def _set(self, name: str, value: object) -> None:
        choices, configured = self.app.choices, self.app.settings.preferences.look
        choices.look = replace(choices.look_over(configured), **{name: value})
        choices.look_in_config = configured
        self.app.apply_look()
        self.app.refresh_css(animate=False)
        for screen in self.app.screen_stack:
            for widget in screen.query("*"):
                widget.refresh()
