"""The real run of cards before a miss or a false slap, dealt again and then explained."""

from typing import ClassVar

from textual.app import ComposeResult

from ...engine.cards import ranks
from ...engine.ers.events import Flip, Pause, Slap, Take
from ...engine.ers.view import ErsView
from ...play.modes.training.drill_log import Lesson
from ...play.modes.training.slap_drill import deal_again, loss_in
from ...play.narration.ers.scene import live_pile
from ...play.table.updates import Update
from ..shell import places
from ..shell.bindings import bind, button, configured
from ..shell.quiz_page import QuizPage
from ..widgets.panel import Panel
from .dealt_pile import DealtPile, false_slap, miss


class SlapQuestionPage(QuizPage):
    BINDINGS: ClassVar = [
        button(configured("slap", "pass_on", "Slap")),
        button(configured("skip", "next", "Next")),
        bind("escape,q", "stop", "stop"),
    ]

    def __init__(self, place: places.AskQuestion) -> None:
        super().__init__(place)
        self._heading = Panel(id="heading")
        self._felt = DealtPile(self, deal_again(self.question, self.app.clock), self._hear)
        self._felt.outcome.put("These are the real cards. Slap only if a pattern comes.", "$quiet")
        self.timed_input = self._felt.input
        self.view_changed = self._felt.pauser.check
        self._last_card: ErsView | None = None

    def body(self) -> ComposeResult:
        yield from (self._heading, self._felt, self.button_bar)

    def on_mount(self) -> None:
        self._felt.start()

    def _hear(self, update: Update[ErsView]) -> None:
        for step in update.steps:
            move = step.events[0]
            if isinstance(move, Flip) and not self.quiz.is_answered:
                self._last_card = step.view
            elif isinstance(move, Pause) and step.view.phase == "claim":
                self._last_card = None  # It can no longer be slapped, so the run is dealt again.
            elif isinstance(move, Slap | Take) and self._last_card and not self.quiz.is_answered:
                self._judge(move, step.view, self._last_card)
                self._felt.stop()
        self.redraw()

    def _judge(self, move: Slap | Take, view: ErsView, last_card: ErsView) -> None:
        name = last_card.flip and last_card.flip.pattern
        lesson: Lesson | None = None
        if isinstance(move, Slap) and move.pattern:
            pattern = view.rules.pattern(move.pattern)
            cards = pattern.ranks_on(last_card.pile)
            words = f"Right. {pattern.title.capitalize()}: {cards}, in {move.reaction_ms} ms."
        elif isinstance(move, Slap) or name:
            lesson = false_slap(view) if isinstance(move, Slap) else miss(last_card)
            words = f"{lesson.what} {lesson.rule}"
        else:
            words = f"Right. {ranks(last_card.pile[-3:])} is no match."
        loss = loss_in(self.question)
        then = f"you slapped {ranks(loss.pile[-3:])}, which is no match"
        if loss.pattern:
            missed = view.rules.pattern(loss.pattern)
            then = f"you missed the {missed.title}: {missed.ranks_on(loss.pile)}"
        self._felt.outcome.put(f"{words}\nIn the game, {then}.", "$bad" if lesson else "$good")
        self.answer(lesson)

    def draw(self) -> None:
        self._heading.put(self.title_line() + self._felt.patterns_line())
        if self.quiz.is_answered and self._last_card:
            self._felt.pile.show(live_pile(self._last_card, lit=True))
        else:
            self._felt.draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        answered = self.quiz.is_answered
        return {"pass_on": not answered, "next": answered}.get(action, True)
