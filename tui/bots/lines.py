"""Edits what a bot says."""

from functools import partial
from typing import ClassVar, get_args

from textual.app import ComposeResult

from ...ai.personality import Occasion
from ..shell import places
from ..shell.bindings import BACK, bind
from ..widgets.form import Row
from .editor import BotEditor, Changes


class LinesPage(BotEditor):
    BINDINGS: ClassVar = [bind("enter", "pass_on", "change"), BACK]

    def __init__(self, place: places.BotLines) -> None:
        super().__init__(place.key)

    def body(self) -> ComposeResult:
        yield from (self.heading, self.form, self.note)

    def draw(self) -> None:
        self.heading.put(f"What {self.bot.name} says")
        rows = []
        for occasion in get_args(Occasion):
            rows.append(Row(occasion.replace("_", " ").capitalize()))
            for number, text in enumerate([*self.bot.talk.get(occasion, ()), ""]):
                question = "Type the line. To delete one, leave it empty."
                edit = partial(self.ask, question, text, partial(self._with_line, occasion, number))
                rows.append(Row(f"  {text or '+ Another line'}", pick=edit))
        self.form.fill(rows)
        self.draw_note()

    def _with_line(self, occasion: Occasion, number: int, text: str) -> Changes:
        lines = list(self.bot.talk.get(occasion, ()))
        lines[number : number + 1] = [text.strip()] if text.strip() else []
        return {"talk": {occasion: lines}}
