"""One Screw Your Neighbor decision: put without its answer, and then explained."""

from collections.abc import Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.content import Content

from ...ai.syn import advice
from ...ai.syn.chart_words import Cell, chart_at, in_place, rule_for
from ...ai.syn.coach import Graded
from ...ai.syn.odds import Odds
from ...ai.syn.reasons import reason
from ...engine.syn.events import Keep
from ...engine.syn.view import SynView
from ...play.modes.training.drill_log import Lesson
from ...play.narration.names import Names
from ...play.narration.review.syn import verdict_on
from ...play.table.updates import TableInfo
from ..shell import places
from ..shell.bindings import bind, button, configured, next_button
from ..shell.quiz_page import QuizPage
from ..widgets.card_art import stacked
from ..widgets.panel import Panel
from ..widgets.prose import Prose
from .board import SynBoard
from .coaching import graded_odds


class DecisionPage(QuizPage):
    BINDINGS: ClassVar = [
        button(configured("swap", "decide(True)", "Swap")),
        button(configured("keep", "decide(False)", "Keep")),
        next_button("next", "Next"),
        bind("c", "chart", "chart"),
        bind("escape,q", "stop", "stop"),
    ]

    def __init__(self, place: places.AskQuestion) -> None:
        super().__init__(place)
        replay, event, seat, *_ = self.question
        self._view: SynView = replay.game_after(event).view(seat)
        self._names = Names(TableInfo.of(replay.header, self.app.settings.bots), [seat])
        self._answer: Graded | None = None
        self._heading = Panel(id="heading")
        self._board = SynBoard(self._names)
        self._why = Prose(id="why")

    def body(self) -> ComposeResult:
        yield from (self._heading, self._board, self._why, self.button_bar)

    def draw(self) -> None:
        view, known = self._view, advice.what_was_known(self._view, self._names.short)
        self._heading.put(self.title_line())
        self._board.show(view)
        lines = [Content.styled(f"You hold the {view.holding}. You know: {known}.", "bold")]
        if answer := self._answer:
            lines.append(graded_odds(verdict_on(answer), self.is_roomy))
            lines += [Content(reason(view, answer.odds, self._names.short)), self._in_the_game()]
        else:
            lines.append(Content("What is the best move?"))
        self._why.put(stacked(lines))

    def _in_the_game(self) -> Content:
        if not self.question.key:
            return Content()
        swapped = not isinstance(self.question.replay.events[self.question.event], Keep)
        choice = advice.choice_name(self._view, swapped)
        return Content.styled(f"In the game, you chose to {choice}.", "$quiet")

    def labels(self) -> Mapping[str, str]:
        return {"decide(True)": advice.choice_name(self._view, True).capitalize()}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        answered = self.quiz.is_answered
        return {"decide": not answered, "next": answered, "chart": answered}.get(action, True)

    def action_decide(self, swap: bool) -> None:
        self._answer = Graded(0, self._view, swap, Odds.of(self._view))
        self.answer(self._lesson(self._answer) if self._answer.cost else None)

    def _lesson(self, wrong: Graded) -> Lesson:
        view, cell, seats = self._view, Cell.of(self._view), len(self._view.order)
        better = advice.choice_name(view, not wrong.swapped)
        what = (
            f"{in_place(cell.place, seats)} you {advice.move_summary(wrong)}. Better to {better}."
        )
        limit = chart_at(view).limits.get(cell.sight, {}).get(cell.place)
        if limit is not None and (view.rules.height(view.holding.rank) <= limit) != wrong.swapped:
            return Lesson(what, rule_for(cell, limit, seats, view.rules), wrong.cost)
        return Lesson(what, reason(view, wrong.odds, self._names.short), wrong.cost)

    def action_chart(self) -> None:
        view = self._view
        self.app.go(places.Strategy(view.rules, len(view.order), self.question.player, view))
