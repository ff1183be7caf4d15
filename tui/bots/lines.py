"""Edits what a bot says, and the gestures that its tells are made of."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar, Final

from msgspec.structs import replace
from textual.content import Content

from ...ai.face import Mannerisms
from ...ai.talk.lines import Line, as_line
from ...ai.talk.occasions import OCCASIONS, Occasion
from ...common.declarations import settings_of
from ...common.files import schema
from ..shell import places
from ..shell.bindings import BACK, bind, greyed_unless
from ..widgets.form import Row
from .editor import BotEditor, Changes

_QUESTIONS: Final = {
    "say": "Type the line, or leave it empty to delete it. In braces it can name: {facts}.",
    "when": "When does it hold? Write `times >= 2 and leading`, or nothing. The facts: {facts}.",
    "cue": "Give a word that another bot's reply can answer to, as in `cue is hat`, or nothing.",
}


class LinesPage(BotEditor):
    BINDINGS: ClassVar = [
        bind("enter", "pass_on", "change"),
        bind("w", "change('when')", "when"),
        bind("c", "change('cue')", "cue"),
        BACK,
    ]

    def __init__(self, place: places.BotLines) -> None:
        super().__init__(place.key)
        self._line_in_row: dict[int, tuple[Occasion, int]] = {}

    def draw(self) -> None:
        self.heading.put(f"What {self.bot.name} says")
        self._line_in_row.clear()
        rows: list[Row] = []
        for occasion, moment in OCCASIONS.items():
            rows.append(Row(moment.about))
            lines = self._lines(occasion)
            for number, line in enumerate(lines):
                self._line_in_row[len(rows)] = occasion, number
                when = line.when and f"When {line.when}."
                text = Content.assemble(f"  {line.say}  ", (when, "$quiet"))
                rows.append(Row(text, when, partial(self._change, occasion, number, "say")))
            add = partial(self._change, occasion, len(lines), "say")
            rows.append(Row("  + Another line", pick=add))
        self.form.fill([*rows, *self._gesture_rows()])
        self.draw_note()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return greyed_unless(action != "change" or self.form.highlighted in self._line_in_row)

    def action_change(self, part: str) -> None:
        self._change(*self._line_in_row[self.form.highlighted or 0], part)

    def _lines(self, occasion: Occasion) -> list[Line]:
        return [as_line(line) for line in self.bot.lines().get(occasion, ())]

    def _change(self, occasion: Occasion, number: int, part: str) -> None:
        old = [*self._lines(occasion), Line("")][number]

        def as_changes(typed: str) -> Changes:
            new = replace(old, **{part: typed.strip()})
            for _, problem in new.problems(occasion):
                raise problem
            lines = self._lines(occasion)
            lines[number : number + 1] = [new] if new.say else []
            written = [schema.plain(line) if line.when or line.cue else line.say for line in lines]
            return {"talk": {occasion: written}}

        question = _QUESTIONS[part].format(facts=", ".join(OCCASIONS[occasion].facts))
        self.ask(question, getattr(old, part), as_changes)

    def _gesture_rows(self) -> Iterator[Row]:
        question = f"{self.bot.name} does what? Write it as `whistles`, or nothing to delete it."
        for kind in settings_of(Mannerisms):
            yield Row(kind.note)
            for number, how in enumerate([*getattr(self.bot.gestures(), kind.key), ""]):
                edit = partial(self.ask, question, how, self._with_gesture(kind.key, number))
                yield Row(f"  {how or '+ Another gesture'}", pick=edit)

    def _with_gesture(self, kind: str, number: int) -> Callable[[str], Changes]:
        def as_changes(typed: str) -> Changes:
            gestures = list(getattr(self.bot.gestures(), kind))
            gestures[number : number + 1] = [typed.strip()] if typed.strip() else []
            return {"mannerisms": {kind: gestures}}

        return as_changes
