"""A dialog for writing a slap pattern, which shows it in cards as it is typed."""

from collections.abc import Callable
from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input, Label

from ...common.errors import ScrewballError
from ...common.files.schema import check_text
from ...engine.ers.notation import cards_for
from ...engine.ers.patterns import Pattern, own_pattern
from ...settings.settings import Preset
from ..dialogs.dialog import CANCEL, Dialog
from ..shell.bindings import bind, button
from ..widgets.card_art import example_lines, inline_cards, stacked
from ..widgets.panel import Panel

_KEY: Final = """\
Write the cards oldest first, with spaces. A comma means "or".
  A 2 10 J Q K   that rank           ?         any card
  x x x          any rank, repeated  x+1 x-1   a rank up or down"""
_ROOM: Final = 64


class PatternEditor(Dialog[Preset]):
    BINDINGS: ClassVar = [
        button(bind("enter", "submit", "OK")),
        button(bind("tab,shift+tab,up,down", "other_line", "other line")),
        CANCEL,
    ]

    def __init__(self, old: Pattern | None, read: Callable[[str, str], Preset]) -> None:
        """Edit `old`, or a new one. `read` gets the name and the cards, and may refuse them."""
        super().__init__(_KEY)
        self._read = read
        self._title = Input(old.title if old else "", "such as triple", compact=True)
        self._cards = Input(", ".join(old.ways) if old else "", "such as x x x", compact=True)
        self._example = Panel(id="example")

    def controls(self) -> ComposeResult:
        yield Horizontal(Label("Name"), self._title)
        yield Horizontal(Label("Cards"), self._cards)
        yield self._example

    def on_input_changed(self) -> None:
        self._example.put("")
        self.status.put("")
        if not self._cards.value.strip():
            return
        try:
            pattern = own_pattern("", (check_text(self._cards.value, "it"),))
        except ScrewballError as error:
            self.status.put(f"Not a pattern yet: {error}.", "$quiet")
            return
        look = self.app.look
        others = [
            Content("or ") + inline_cards(cards_for(shape), look) for shape in pattern.shapes[1:]
        ]
        cards = example_lines(pattern.example, look, _ROOM)
        self._example.put(stacked([*cards, Content("  ").join(others)]))

    def action_other_line(self) -> None:
        self.set_focus(self._title if self.focused is self._cards else self._cards)

    def action_submit(self) -> None:
        if self.focused is self._title and not self._cards.value:
            self.action_other_line()
        else:
            self.answer_with(lambda: self._read(self._title.value, self._cards.value))
