"""Who is playing, and the looks, which are tried on at once."""

from functools import partial
from typing import ClassVar, get_args

from msgspec.structs import replace
from textual.app import ComposeResult

from ...common.declarations import settings_of
from ...common.text.glyphs import printable
from ...engine.cards import FACE_DOWN, parse_cards
from ...engine.player import NO_NAME
from ...settings.config import file_to_save_in
from ...settings.settings import Look, ThemeName
from ..shell import places
from ..shell.bindings import BACK, bind, pair
from ..shell.page import Page
from ..widgets.card_art import card_lines, side_by_side, stacked
from ..widgets.form import Form, Row, dial
from ..widgets.panel import Panel


class SettingsPage(Page):
    STYLES = ("form", "settings")
    LARGEST = (90, 30)
    BINDINGS: ClassVar = [
        bind("enter", "pass_on", "choose"),
        *pair(bind("left", "pass_on"), bind("right", "pass_on"), "change"),
        BACK,
    ]

    def __init__(self, _: places.Settings) -> None:
        super().__init__()
        self._form = Form()
        self._note = Panel(classes="note")
        self._sample = Panel(id="sample")

    def body(self) -> ComposeResult:
        yield from (Panel("Settings", classes="heading"), self._form, self._note, self._sample)

    def on_screen_resume(self) -> None:
        self.redraw()  # A dialog may have changed the name.

    def draw(self) -> None:
        look = self.app.look
        note = "The colors of every screen. What you choose here is remembered."
        rows = [
            *self._person_rows(),
            dial("Theme", look.theme, get_args(ThemeName), partial(self._set, "theme"), note),
        ]
        for key, _, about, _ in settings_of(Look):
            if isinstance(is_on := getattr(look, key), bool):
                change = partial(self._set, key)
                rows.append(dial(about.label, is_on, [False, True], change, about.explanation))
        self._form.fill([*rows, self._file_row()])
        self._note.put(self._form.note)
        scale = 2 if self.is_roomy else 1
        cards = (
            card_lines(card, scale, look) for card in (*parse_cards("AS 10H QD 7C"), FACE_DOWN)
        )
        self._sample.put(stacked(side_by_side(*cards, gap=1)))

    def _person_rows(self) -> list[Row]:
        name = self.app.settings.player.name
        return [
            Row(
                f"Your name        {'not given yet' if name == NO_NAME else name}",
                "Your games and records go with it when it changes.",
                partial(self.app.go, places.Rename()),
            ),
            Row(
                "Players…",
                "Change who is playing, or add, rename, merge or remove a player.",
                partial(self.app.go, places.ChangePlayer()),
            ),
        ]

    def _file_row(self) -> Row:
        path = printable(str(file_to_save_in(self.app.settings)))
        note = f"`screwball config edit` opens {path}. Enter copies that path."
        return Row("Keys, pace and everything else", note, partial(self.app.copy, path))

    def _set(self, name: str, value: object) -> None:
        choices, configured = self.app.choices, self.app.settings.preferences.look
        choices.look = replace(choices.look_over(configured), **{name: value})
        choices.look_in_config = configured
        self.app.apply_look()
        self.app.refresh_css(animate=False)
        for screen in self.app.screen_stack:
            for widget in screen.query("*"):
                widget.refresh()
