"""A run of questions, from old mistakes or from the swap drill, and how they were answered."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from ...engine.events import Seat
from ...replays.replay import Replay
from ...review.mistakes import Mistake
from .drill_log import Drill, DrillResult, Lesson, new_result

MOST_QUESTIONS: Final = 10


class Question(NamedTuple):
    replay: Replay[Any]
    event: int
    """The index in the log of the move that is asked about. It need not have been made."""
    seat: Seat
    key: str = ""
    """The mistake's, if it was one."""

    @classmethod
    def about(cls, mistake: Mistake, replay: Replay[Any]) -> "Question":
        return cls(replay, mistake.event, mistake.seat, mistake.key)


@dataclass
class Quiz:
    title: str
    drill: Drill
    player: str
    questions: Sequence[Question]
    place: int = 0
    answers: list[Lesson | None] = field(default_factory=list)
    """None for a right one."""

    @property
    def question(self) -> Question:
        return self.questions[self.place]

    @property
    def is_answered(self) -> bool:
        return len(self.answers) > self.place

    @property
    def progress(self) -> str:
        return f"{self.place + 1} of {len(self.questions)}   {self.answers.count(None)} right"

    @property
    def lessons(self) -> list[Lesson]:
        return [answer for answer in self.answers if answer]

    def result(self) -> DrillResult:
        asked = zip(self.questions, self.answers, strict=False)
        answers = {question.key: not answer for question, answer in asked if question.key}
        right = self.answers.count(None)
        return new_result(self.drill, self.player, right, len(self.lessons), answers=answers)
