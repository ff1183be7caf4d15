"""A run of questions, from old mistakes or from the swap drill, and how they were answered."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final, NamedTuple

from ....engine.events import Seat
from ....engine.player import Person
from ....replays.replay import Replay
from ....replays.review.mistakes import Mistake
from .drill_log import Drill, DrillResult, Lesson, new_result, save_drill

MOST_QUESTIONS: Final = 10


class Question(NamedTuple):
    replay: Replay[Any]
    event: int
    """The index in the log of the move that is asked about. It need not have been made."""
    seat: Seat
    person: Person
    """Who answers it."""
    key: str = ""
    """The key of the old mistake that is asked about, if it is one."""

    @classmethod
    def about(cls, mistake: Mistake, replay: Replay[Any], person: Person) -> "Question":
        return cls(replay, mistake.event, mistake.seat, person, mistake.key)

    @property
    def player(self) -> str:
        return self.person.name


@dataclass
class Quiz:
    title: str
    drill: Drill
    questions: Sequence[Question]
    comes_back: bool = True
    """Its mistakes are from games in the records, so they will be asked again."""
    place: int = 0
    answers: list[Lesson | None] = field(default_factory=list)
    """The lesson of each answer so far, or None for a right one."""
    files: dict[str, Path] = field(default_factory=dict)
    """Where each person's answers are saved."""

    @property
    def question(self) -> Question:
        return self.questions[self.place]

    @property
    def is_answered(self) -> bool:
        return len(self.answers) > self.place

    @property
    def is_shared(self) -> bool:
        return len({question.player for question in self.questions}) > 1

    @property
    def progress(self) -> str:
        return f"{self.place + 1} of {len(self.questions)}   {self.answers.count(None)} right"

    @property
    def lessons(self) -> list[Lesson]:
        return [answer for answer in self.answers if answer]

    def answer(self, lesson: Lesson | None) -> None:
        """Take an answer. One about an old mistake is saved at once, which may raise OSError."""
        if lesson and self.is_shared:
            lesson = lesson._replace(what=f"{self.question.player}'s question: {lesson.what}")
        self.answers.append(lesson)
        if self.question.key and self.comes_back:
            player = self.question.player
            self.files[player] = save_drill(self.results()[player], self.files.get(player))

    def results(self) -> dict[str, DrillResult]:
        """The result of each person who has answered."""
        asked = list(zip(self.questions, self.answers, strict=False))
        results = {}
        for person in dict.fromkeys(question.person for question, _ in asked):
            right = [(q.key, not lesson) for q, lesson in asked if q.person == person]
            count = sum(is_right for _, is_right in right)
            answers = {key: is_right for key, is_right in right if key}
            results[person.name] = new_result(
                self.drill, person, count, len(right) - count, answers=answers
            )
        return results
