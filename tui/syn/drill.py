"""Ten Screw Your Neighbor decisions, each graded at once."""

from collections.abc import Mapping
from random import Random
from typing import ClassVar

from textual.app import ComposeResult
from textual.content import Content

from ...ai.syn import advice
from ...ai.syn.coach import Graded
from ...ai.syn.odds import Odds
from ...ai.syn.reasons import reason
from ...analysis.drill_log import new_result
from ...analysis.drills import DECISIONS, DRILL_SEATS, decisions
from ...engine.syn.rules import SynRules
from ...play.lineup import Lineup, PersonOrBot
from ...play.updates import TableInfo
from ...telling.names import Names
from ..shell import places
from ..shell.bindings import bind, button, configured, next_button
from ..shell.page import Page
from ..widgets.card_art import stacked
from ..widgets.key_bar import KeyBar
from ..widgets.panel import Panel
from .board import SynBoard
from .coaching import graded_odds


class DecisionDrillPage(Page):
    STYLES = ("table", "study")
    BINDINGS: ClassVar = [
        button(configured("swap", "decide(True)", "Swap")),
        button(configured("keep", "decide(False)", "Keep")),
        next_button("next", "Next"),
        bind("escape,q", "leave", "give up"),
    ]

    def __init__(self, rules: SynRules, seed: int | None) -> None:
        super().__init__()
        self._hands = decisions(rules, Random(seed))
        self._view = next(self._hands)
        self._answer: Graded | None = None
        self._right = self._wrong = 0
        settings = self.app.settings
        seated: list[PersonOrBot] = [
            settings.preferences.player,
            *[settings.entrant("shark")] * (DRILL_SEATS - 1),
        ]
        self._names = Names(
            TableInfo.of(Lineup.of(settings.game("syn"), seated, settings).header(0)), [1]
        )
        self._heading = Panel(id="heading")
        self._board = SynBoard(self._names)
        self._why = Panel(id="why")
        self._buttons = KeyBar(buttons=True)

    def body(self) -> ComposeResult:
        yield from (self._heading, self._board, self._why, self._buttons)

    def draw(self) -> None:
        view, answer, names = self._view, self._answer, self._names.third_person()
        number = self._right + self._wrong + (not answer)
        self._heading.put(
            Content.assemble(
                ("SWAP DRILL  ", "bold $gold"),
                f"Hand {number} of {DECISIONS}   {self._right} right",
            )
        )
        self._board.show(view)
        lines = [
            Content.styled(
                f"You hold the {view.holding}. You know: {advice.what_was_known(view, names)}.",
                "bold",
            )
        ]
        if answer:
            lines += [graded_odds(answer), Content(reason(view, answer.odds, names))]
        self._why.put(stacked(lines))
        self._buttons.offer(self.chips(buttons=True))

    def labels(self) -> Mapping[str, str]:
        return {"decide(True)": advice.choice_name(self._view, True).capitalize()}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        answered = self._answer is not None
        return {"decide": not answered, "next": answered}.get(action, True)

    def action_decide(self, swap: bool) -> None:
        self._answer = Graded(0, self._view, swap, Odds.of(self._view))
        self._wrong += bool(self._answer.cost)
        self._right += not self._answer.cost

    def action_next(self) -> None:
        if self._right + self._wrong < DECISIONS:
            self._view, self._answer = next(self._hands), None
        else:
            result = new_result(
                "decisions", self.app.settings.preferences.player, self._right, self._wrong
            )
            self.app.go(places.DrillSummary(result, places.SwapDrill()))
