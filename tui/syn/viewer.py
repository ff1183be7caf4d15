"""A replay of Screw Your Neighbor, with the coach beside each decision."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar, Final

from textual.content import Content

from ...ai.syn.coach import Review
from ...ai.syn.solver import most_seats
from ...common.text.sections import Section
from ...engine.events import Out, Seat
from ...engine.syn.events import Reveal
from ...engine.syn.rules import SynRules
from ...engine.syn.view import SynView
from ...play.narration.review.commentary import LineKind
from ...play.narration.review.syn import SynCommentary
from ...play.narration.syn.story import gestures, latest_move
from ...replays.replay import Replay
from ...replays.review import reports
from ...replays.review.takeovers import copied_events, review_swaps
from ..dialogs.busy import when_done
from ..replays.comments import lines_of
from ..replays.timeline import weightiest
from ..replays.viewer import Viewer
from ..shell import places
from ..shell.bindings import bind
from ..widgets.card_art import stacked
from .board import SynBoard
from .coaching import WinningChances, chances_to_plot, graded_odds

_NAME_IN_FOUR_LINES: Final = 8


class SynViewer(Viewer[SynCommentary]):
    list_width = 48
    marks_key = "* a life that you lost, ○ any other, X you out, x anyone else out, ? a mistake"
    grades_key = "✓ is a good move, ?! an inaccuracy, ? a mistake, ?? a blunder"
    BINDINGS: ClassVar = [*Viewer.BINDINGS[:-3], bind("c", "chart", "chart"), *Viewer.BINDINGS[-3:]]
    board: SynBoard

    def __init__(self, replay: Replay[SynRules], event: int = 0) -> None:
        super().__init__(replay, event, SynCommentary)
        self.board = SynBoard(self.names)
        self.commentary.why_no_grade = "The coach is thinking."
        self.marks = weightiest(self._losses())

    def _losses(self) -> Iterator[tuple[int, str]]:
        copied = copied_events(self.replay)
        for index, each in enumerate(self.replay.events):
            # What came before a take-over was someone else's play.
            people = set() if index < copied else set(self.names.people)
            if isinstance(each, Out):
                yield self.cursor.step_of(index), "X" if each.seat in people else "x"
            elif isinstance(each, Reveal) and each.losers:
                yield self.cursor.step_of(index), "*" if people & set(each.losers) else "○"

    def on_mount(self) -> None:
        if self.replay.sealed:
            self.commentary.why_no_grade = (
                "The coach waits until this game with friends is finished."
            )
            return
        self.in_background(partial(review_swaps, self.replay), self._show_grades)

    def _show_grades(self, review: Review) -> None:
        step_of = self.cursor.step_of
        self.commentary.take_grades(review)
        coached = self.replay.header.coached
        # While the game is unfinished, another person's mistake would hint at a card.
        private = self.secret and not self.seat
        self.show_mistakes(
            step_of(d.event)
            for d in review.decisions
            if d.cost and d.seat in coached and not private
        )

    def points_of_view(self) -> Sequence[Seat | None]:
        return list(self.board.seats)

    def retries(self) -> dict[Seat, int]:
        step = self.cursor.step
        return {self.commentary.graded[step].seat: step - 1}

    def draw(self) -> None:
        super().draw()
        game = self.cursor.game
        view = game.open_view() if self.all_cards else game.view(self.seat)
        self.board.show(view, all_cards=self.all_cards)
        self.why.put(stacked([line for line in self._explain(view) if line]))

    def _explain(self, view: SynView) -> list[Content]:
        names = self.names if self.is_roomy else self.names.clipped(_NAME_IN_FOUR_LINES)
        comment = self.commentary.comment(self.cursor.step, view, self.whose._replace(names=names))
        details: list[LineKind] = ["detail"] if self.is_roomy else []
        return [
            *(Content.styled(line, "bold") for line in latest_move(view, names)),
            Content(" ").join(lines_of(comment, "mood")),
            *(Content.styled(line, "italic") for line in gestures(view, names)),
            graded_odds(comment, self.is_roomy) if comment.bars else Content(),
            *lines_of(comment, "reason", "footnote", *details),
        ]

    def _chart(self) -> places.Strategy:
        """The chart to open. It marks the decision on show, unless that gives away a card."""
        header, decision = self.replay.header, self.commentary.graded.get(self.cursor.step)
        seat = decision.seat if decision and decision.seat in header.people else self.names.home
        settings = self.app.settings
        person = settings.household.owners(header.occupants).get(seat, settings.player).name
        if decision and (self.all_cards or decision.seat == self.seat):
            return places.Strategy(header.rules, len(decision.view.order), person, decision.view)
        return places.Strategy(
            header.rules, min(len(header.seats), most_seats(header.rules)), person
        )

    def action_chart(self) -> None:
        self.app.go(self._chart())

    def action_review(self) -> None:
        replay = self.replay.finished_rounds()
        header = replay.header

        def study() -> tuple[list[Section], WinningChances]:
            sections = reports.syn_report(replay, review_swaps(replay), header.coached)
            return sections, chances_to_plot(replay)

        def show(found: tuple[list[Section], WinningChances]) -> None:
            sections, points = found
            title = "Chance of winning in %, after each round"
            self.app.go(places.Review(header, title, points, sections, self._chart()))

        when_done("The coach is going through the game.", study, show)
