"""What the page of any one question in a quiz has."""

from textual.content import Content

from ...modes.training.drill_log import Lesson
from ...modes.training.quiz import Quiz
from . import places
from .page import Page


class QuizPage(Page):
    STYLES = ("table", "study")

    def __init__(self, place: places.AskQuestion) -> None:
        super().__init__()
        self.quiz: Quiz = place.quiz
        self.question = place.quiz.question
        self._again = place.again

    def title_line(self) -> Content:
        header = self.question.replay.header
        when = f"   From {header.started.astimezone():%Y-%m-%d %H:%M}" if self.question.key else ""
        title = f"{self.quiz.title.upper()}  "
        return Content.assemble((title, "bold $gold"), self.quiz.progress, (when, "$quiet"))

    def answer(self, lesson: Lesson | None) -> None:
        self.quiz.answers.append(lesson)

    def action_next(self) -> None:
        if self.quiz.place + 1 < len(self.quiz.questions):
            self.quiz.place += 1
            self.app.leave(lambda: self.app.go(places.AskQuestion(self.quiz, self._again)))
        else:
            self._sum_up()

    def action_stop(self) -> None:
        """Answers about old mistakes are worth keeping, even a few."""
        if self.quiz.answers and self.question.key:
            self._sum_up()
        else:
            self.app.leave()

    def _sum_up(self) -> None:
        self.app.go(places.DrillSummary(self.quiz.result(), self._again, self.quiz.lessons))
