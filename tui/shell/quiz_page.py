"""The base of the pages that ask one question of a quiz."""

from textual.content import Content

from ...common.text.cells import clip
from ...play.modes.training.drill_log import Lesson
from . import places
from .page import Page


class QuizPage(Page):
    STYLES = ("table", "study")

    def __init__(self, place: places.AskQuestion) -> None:
        super().__init__()
        self.quiz = place.quiz
        self.question = place.quiz.question
        self._again = place.again

    def title_line(self) -> Content:
        header = self.question.replay.header
        when = f"   From {header.started.astimezone():%Y-%m-%d %H:%M}" if self.question.key else ""
        title = f"{self.quiz.title.upper()}  "
        if self.quiz.is_shared:
            title = f"FOR {clip(self.question.player, 18).upper()}  "
        return Content.assemble((title, "bold $gold"), self.quiz.progress, (when, "$quiet"))

    def answer(self, lesson: Lesson | None) -> None:
        try:
            self.quiz.answer(lesson)
        except OSError as error:
            self.app.warn(f"This answer could not be saved: {error.strerror}")

    def action_next(self) -> None:
        if self.quiz.place + 1 < len(self.quiz.questions):
            self.quiz.place += 1
            self.give_way_to(places.AskQuestion(self.quiz, self._again))
        else:
            self._sum_up()

    def action_stop(self) -> None:
        """End the quiz early, with a summary if any old mistakes have been answered."""
        if self.quiz.answers and self.question.key:
            self._sum_up()
        else:
            self.app.leave()

    def _sum_up(self) -> None:
        results = list(self.quiz.results().values())
        self.app.go(places.DrillSummary(results, self._again, self.quiz.lessons, self.quiz))
