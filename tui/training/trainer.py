"""Choosing a drill."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult

from ...engine.syn.rules import SynRules
from ...modes.training.drills import usual_patterns
from ..shell import places
from ..shell.bindings import BACK, bind
from ..shell.page import Page
from ..widgets.form import Form, Row
from ..widgets.help import pattern_switch
from ..widgets.panel import Panel


class TrainerPage(Page):
    STYLES = ("form",)
    LARGEST = (90, 27)
    BINDINGS: ClassVar = [bind("enter", "pass_on", "choose"), BACK]

    def __init__(self, place: places.Trainer) -> None:
        super().__init__()
        self._chosen = set(place.patterns or usual_patterns(self.app.settings))
        self._patterns = self.app.choices.patterns(self.app.settings)
        self._seed = place.seed
        self._form = Form()
        self._note = Panel(classes="note")

    def body(self) -> ComposeResult:
        yield from (Panel("Trainer", classes="heading"), self._form, self._note)

    def draw(self) -> None:
        rows = [
            Row(
                "Your mistakes",
                "Mistakes from your own games, the costliest first, until they are learned.",
                partial(self.app.go, places.OldMistakes()),
            ),
            Row(
                "Slap drill",
                "One minute. Your weakest patterns come up most.",
                lambda: self.app.go(places.SlapDrill(list(self._chosen), self._seed)),
            ),
            Row(
                "Swap drill",
                "Ten hard Screw Your Neighbor hands, graded by the solver.",
                partial(self.app.go, places.SwapDrill(self._seed)),
            ),
            Row(
                "Strategy chart",
                "When to swap in Screw Your Neighbor, with your own habits laid over it.",
                self._open_chart,
            ),
            Row("Patterns for the slap drill"),
        ]
        for name, pattern in self._patterns.items():
            text = pattern_switch(pattern, name in self._chosen, self.app.look)
            rows.append(Row(text, pattern.description, partial(self._toggle, name)))
        self._form.fill(rows)
        self._note.put(self._form.row.note if self._form.row else "")

    def _open_chart(self) -> None:
        rules, player = self.app.settings.rules_of(SynRules), self.app.settings.player.name
        self.app.go(places.Strategy(rules, rules.usual_seats, player))

    def _toggle(self, name: str) -> None:
        self._chosen = (self._chosen ^ {name}) or self._chosen
