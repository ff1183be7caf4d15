"""The coach's verdict on each decision of Screw Your Neighbor, and how each round went."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Final

from msgspec.structs import replace

from ....ai.syn import advice
from ....ai.syn.coach import Graded, Review, winning_chances
from ....ai.syn.odds import has_odds
from ....ai.syn.reasons import reason
from ....common.text.sections import Section
from ....engine.events import End, Seat
from ....engine.syn.events import Cut, Keep, Reveal, Swap
from ....engine.syn.game import SynGame
from ....engine.syn.view import SynView
from ....replays.cursor import Cursor
from ....replays.replay import Replay
from ....replays.review.reports import as_hindsight, hindsight_line, syn_report
from ....replays.review.takeovers import review_swaps
from ...table.updates import TableInfo
from ..names import Names
from . import syn_rows
from .commentary import Bar, Comment, Commentary, Plot, PointOfView, only
from .rows import GRADE_MARKS, Row

_MOST_FEATURED: Final = 6
"""More cards than this do not fit the middle of the table."""
_TONES: Final = {"good": "good", "read": "", "away": ""}
"""The tones of the grades that are not mistakes."""


class SynCommentary(Commentary):
    """The coach's verdict on each move of Screw Your Neighbor."""

    chapter = "round"

    def __init__(self, cursor: Cursor, table: TableInfo) -> None:
        super().__init__(cursor, table)
        self.why_no_grade = ""
        """What to say of a decision that the coach has yet to grade."""
        self.graded: dict[int, Graded] = {}
        """The decisions, by step."""
        self._replay: Replay[Any] = cursor.replay
        self._review: Review | None = None

    def grade(self) -> None:
        self.take_grades(review_swaps(self._replay))

    def take_grades(self, review: Review) -> None:
        self._review = review
        self.graded = {self.cursor.step_of(d.event): d for d in review.earlier + review.decisions}

    @property
    def points_of_view(self) -> list[PointOfView]:
        return [
            PointOfView(f"As {self.names.whom(seat)} saw it", Names(self.table, [seat]), seat)
            for seat in self.names.full
        ]

    @cached_property
    def report(self) -> Sequence[Section]:
        return syn_report(self._replay, self._review, self.coached) if self._review else []

    @cached_property
    def plot(self) -> Plot:
        replay, steps = self._replay, self.steps_with(Reveal, End)
        chances: Sequence[dict[Seat, float] | None] = [None]
        if self._review:
            chances = winning_chances(replay.header.rules, len(self.table.seats), replay.events)
        if not all(chances):
            lives = [list(self.cursor.game_at(step).view().lives.values()) for step in steps]
            return Plot("Lives", list(zip(steps, lives, strict=True)))
        percents = [
            [round(100 * each[seat]) for seat in self.names.full] for each in filter(None, chances)
        ]
        return Plot("Chance of winning, in %", list(zip(steps, percents, strict=True)))

    def featured(self, step: int, view: SynView) -> Sequence[Seat]:
        match self.cursor.events_at(step):
            case [Swap() as swap, *_]:
                return swap.seat, swap.target
            case [Keep(seat=seat) | Cut(seat=seat), *_]:
                return (seat,)
        if view.reveal:
            return view.reveal.losers or view.order[:_MOST_FEATURED]
        return (view.turn,) if view.turn else ()

    def comment(self, step: int, view: SynView, whose: PointOfView) -> Comment:
        move = next(iter(self.cursor.events_at(step)), None)
        if not isinstance(move, Keep | Swap | Cut):
            return Comment().adding("mood", *self._moods(only(step), whose))
        if not whose.knows_card_of(move.seat):
            return Comment()  # Anything more would tell of a card that this seat could not see.
        own_reason = advice.own_reason(move.why)
        if not (decision := self.graded.get(step)):
            why_not = self.why_no_grade if has_odds(view) else advice.why_ungraded(view.rules)
            return Comment().adding("reason", own_reason).adding("footnote", why_not)
        title = f"{whose.names.who(move.seat)} {advice.move_summary(decision)}"
        comment, names = replace(verdict_on(decision), title=title), whose.names.third_person()
        coach = reason(decision.view, decision.odds, names)
        if own_reason:
            comment = comment.adding("detail", coach).adding("reason", own_reason)
        else:
            knew = f"Knew: {advice.what_was_known(decision.view, names)}."
            comment = comment.adding("reason", coach).adding("detail", knew)
        # Hindsight names the card that the other choice would have brought.
        return comment.adding("footnote", self._hindsight(step)) if whose.all_cards else comment

    def _hindsight(self, step: int) -> str:
        before = self.cursor.game_at(step - 1)
        assert isinstance(before, SynGame)
        return as_hindsight(hindsight_line(self._replay, self.graded[step], before))

    def chapter_row(self, number: int, whose: PointOfView) -> Row:
        steps = self.cursor.steps_of(number)
        events = self.cursor.events_in(steps)
        words, aside = syn_rows.round_in_words(events, whose.names)
        own = (whose.seat,) if whose.seat else self.coached
        decisions = filter(None, (self._known_decision(step, whose) for step in steps))
        worst = advice.worst_slip([each for each in decisions if each.seat in own])
        return self._row(
            steps,
            whose,
            words,
            label=f"Round {number}",
            aside=aside,
            grade=GRADE_MARKS.get(worst.grade, "") if worst else "",
            tone=syn_rows.round_tone(events, (whose.seat,) if whose.seat else self.names.people),
        )

    def move_rows(self, number: int, whose: PointOfView) -> list[Row]:
        rows = []
        for step, game in self.cursor.positions(self.cursor.steps_of(number)):
            view = game.open_view() if whose.all_cards else game.view(whose.seat)
            decision = self._known_decision(step, whose)
            rows.append(
                self._row(
                    only(step),
                    whose,
                    syn_rows.move_in_words(view, whose.names),
                    grade=GRADE_MARKS.get(decision.grade, "") if decision else "",
                    tone="bad" if decision and decision.cost else "",
                )
            )
        return rows

    def _known_decision(self, step: int, whose: PointOfView) -> Graded | None:
        """The decision at a step, unless its grade would hint at a hidden card."""
        decision = self.graded.get(step)
        return decision if decision and whose.knows_card_of(decision.seat) else None


def verdict_on(decision: Graded) -> Comment:
    """A decision's grade, with the risk of each choice."""
    return Comment(
        verdict=advice.grade_in_words(decision),
        tone=_TONES.get(decision.grade, "bad"),
        caption=f"Risk to {advice.stake_name(decision.odds)}, against good players",
        bars=[_risk(decision, swap) for swap in (True, False)],
    )


def _risk(decision: Graded, swap: bool) -> Bar:
    view = decision.view
    odds = decision.odds
    return Bar(
        f"A {advice.choice_name(view, swap)} loses {advice.stake_name(odds)}",
        round(100 * odds.by(swap)),
        advice.risk_in_words(view, odds, swap),
        "good" if odds.is_sound(swap) else "bad",
        advice.choice_name(view, swap),
    )
