"""Choosing a drill."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from textual.app import ComposeResult

from ...analysis import drills
from ...analysis.drill_log import earlier_drills
from ...analysis.records import slaps_of
from ...analysis.slap_stats import SlapStats
from ...engine.ers.patterns import PATTERNS
from ...engine.syn.rules import SynRules
from .. import routes
from ..dialogs.busy import when_done
from ..shell.page import Page
from ..widgets.form import Form, Row
from ..widgets.help import pattern_switch
from ..widgets.key_bar import KeyAction, act
from ..widgets.panel import Panel

if TYPE_CHECKING:
    from ..shell.shell import ScrewballApp


def start_drill(
    app: "ScrewballApp", drill: str, names: Sequence[str], seed: int | None = None
) -> None:
    from ..ers.drill import SlapDrillPage
    from ..syn.drill import DecisionDrillPage

    settings, again = app.settings, partial(start_drill, app, drill, names)
    if drill == "decisions":
        rules = settings.game("syn").rules
        assert isinstance(rules, SynRules)
        hands = drills.decisions(rules, Random(seed))
        routes.once_solved(app, rules, 4, lambda: app.push_screen(DecisionDrillPage(hands, again)))
        return
    patterns = [pattern for name, pattern in PATTERNS.items() if name in names]
    player = settings.preferences.player

    def begin(form: SlapStats) -> None:
        for result in earlier_drills("slaps", player):
            form.add(result.stats)
        piles = drills.drill_piles(patterns, drills.weakness(patterns, form), Random(seed))
        app.push_screen(SlapDrillPage(drills.SlapDrill(patterns, piles), again))

    when_done(
        app, "Reading your games", lambda tell: slaps_of(settings.replay_dir, player, tell), begin
    )


class Trainer(Page):
    STYLES = ("form",)

    def __init__(self, patterns: Sequence[str], seed: int | None = None) -> None:
        super().__init__()
        self._chosen = set(patterns)
        self._seed = seed
        self._form = Form()
        self._note = Panel(classes="note")

    def body(self) -> ComposeResult:
        yield from (Panel("Trainer", classes="heading"), self._form, self._note)

    def draw(self) -> None:
        rows = [
            Row(
                "Slap drill",
                "One minute. Your weakest patterns come up most.",
                partial(self._start, "slaps"),
            ),
            Row(
                "Swap drill",
                "Ten hard Screw Your Neighbor hands, graded by the solver.",
                partial(self._start, "decisions"),
            ),
            Row("Patterns for the slap drill"),
        ]
        for name, pattern in PATTERNS.items():
            text = pattern_switch(pattern, name in self._chosen, self.app.look)
            rows.append(
                Row(
                    text,
                    pattern.description,
                    partial(self._toggle, name),
                )
            )
        self._form.fill(rows)
        self._note.put(self._form.row.note if self._form.row else "")

    def _toggle(self, name: str) -> None:
        self._chosen = (self._chosen ^ {name}) or self._chosen

    def _start(self, drill: str) -> None:
        start_drill(self.app, drill, list(self._chosen), self._seed)

    def key_actions(self) -> Iterator[KeyAction]:
        yield act("enter", "choose", lambda: self._form.press("enter"))
        yield self.back()
