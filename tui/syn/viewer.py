"""A replay of Screw Your Neighbor, with the coach beside each decision."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.content import Content

from ...ai.syn import advice
from ...ai.syn.coach import Graded, Review
from ...ai.syn.odds import has_odds
from ...ai.syn.reasons import reason
from ...ai.syn.solver import most_seats
from ...ai.syn.solving import solve_up_to
from ...common.text.sections import Section
from ...engine.events import Out, Seat
from ...engine.syn.events import Cut, Keep, Reveal, Swap
from ...engine.syn.game import SynGame
from ...engine.syn.rules import SynRules
from ...engine.syn.view import SynView
from ...play.narration.moods import mood_news
from ...play.narration.syn.story import gestures, latest_move
from ...replays.replay import Replay
from ...replays.review import reports
from ...replays.review.takeovers import review_swaps
from ..dialogs.busy import when_done
from ..replays.viewer import Viewer
from ..shell import places
from ..shell.bindings import bind
from ..widgets.card_art import stacked
from .board import SynBoard
from .coaching import WinningChances, chances_to_plot, graded_odds


class SynViewer(Viewer):
    chapter = "round"
    marks_key = "* a life lost, x a player out, ? a mistake"
    BINDINGS: ClassVar = [*Viewer.BINDINGS[:-3], bind("c", "chart", "chart"), *Viewer.BINDINGS[-3:]]
    board: SynBoard

    def __init__(self, replay: Replay[SynRules], event: int = 0) -> None:
        super().__init__(replay, event)
        self.board = SynBoard(self.names)
        self._graded: dict[int, Graded] = {}
        self._waiting = "The coach is thinking."
        for index, each in enumerate(replay.events):
            if isinstance(each, Out) or (isinstance(each, Reveal) and each.losers):
                self.marks[self.cursor.step_of(index)] = "x" if isinstance(each, Out) else "*"

    def on_mount(self) -> None:
        if self.replay.sealed:
            self._waiting = "The coach waits until this game with friends is finished."
            return
        self.in_background(
            partial(self._grade, self.replay), self._show_grades, self._show_progress
        )

    @staticmethod
    def _grade(replay: Replay[SynRules]) -> Review:
        solve_up_to(replay.header.rules, len(replay.header.seats))
        return review_swaps(replay)

    def _show_progress(self, done: float) -> None:
        self._waiting = f"The coach is solving these house rules: {done:.0%}"
        self.redraw()

    def _show_grades(self, review: Review) -> None:
        step_of = self.cursor.step_of
        self._graded = {step_of(d.event): d for d in (*review.earlier, *review.decisions)}
        coached = self.replay.header.coached
        # While the game is unfinished, another person's mistake would hint at a card.
        private = self.secret and not self.seat
        self.mistakes = [
            step_of(d.event)
            for d in review.decisions
            if d.cost and d.seat in coached and not private
        ]
        self.marks.update(dict.fromkeys(self.mistakes, "?"))
        self.show_marks()
        self.redraw()

    def points_of_view(self) -> Sequence[Seat | None]:
        return list(self.board.seats)

    def before_mistake(self, seat: Seat) -> int | None:
        step = self.cursor.step
        return step - 1 if self._graded[step].seat == seat else None

    def draw(self) -> None:
        super().draw()
        game = self.cursor.game
        view = game.open_view() if self.all_cards else game.view(self.seat)
        self.board.show(view, all_cards=self.all_cards)
        self.why.put(stacked(self._explain(view)))

    def _explain(self, view: SynView) -> list[Content]:
        story = [Content.styled(line, "bold") for line in latest_move(view, self.names)]
        events = self.cursor.events_at(self.cursor.step)
        moods = " ".join(mood_news(events, self.names, view.order))
        story += [
            Content.styled(line, "italic") for line in (moods, *gestures(view, self.names)) if line
        ]
        move = next(iter(events), None)
        if not isinstance(move, Keep | Swap | Cut):
            return story
        if not self.all_cards and move.seat != self.seat:
            return story  # Anything more would tell of a card that this seat could not see.
        if not (decision := self._graded.get(self.cursor.step)):
            why_not = self._waiting if has_odds(view) else advice.why_ungraded(view.rules)
            return [*story, Content(advice.own_reason(move.why)), Content.styled(why_not, "$quiet")]
        coach = Content(reason(decision.view, decision.odds, self.names.third_person()))
        knew = advice.what_was_known(decision.view, self.names.third_person())
        mover = Content(advice.own_reason(move.why) or f"Knew: {knew}.")
        # With little room, a bot's own reason takes the place of the coach's.
        reasons = [coach, mover] if self.has_class("roomy") else [mover if move.why else coach]
        return [
            *story,
            graded_odds(decision, self.has_class("roomy")),
            *reasons,
            self._hindsight(decision),
        ]

    def _hindsight(self, decision: Graded) -> Content:
        before = self.cursor.game_at(self.cursor.step - 1)
        assert isinstance(before, SynGame)
        known = self.replay.finished_rounds() if self.secret else self.replay
        line = reports.hindsight_line(known, decision, before)
        return Content.styled(reports.as_hindsight(line), "$quiet")

    def _chart(self) -> places.Strategy:
        """The chart to open. It marks the decision on show, unless that gives away a card."""
        header, decision = self.replay.header, self._graded.get(self.cursor.step)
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
            sections = reports.syn_report(replay, self._grade(replay), header.coached)
            return sections, chances_to_plot(replay)

        def show(found: tuple[list[Section], WinningChances]) -> None:
            sections, points = found
            title = "Chance of winning in %, after each round"
            self.app.go(places.Review(header, title, points, sections, self._chart()))

        when_done("The coach is going through the game.", study, show)
