"""The coach's verdict on each decision of Screw Your Neighbor."""

from collections.abc import Sequence
from typing import Any, Final

from ...ai.syn import advice
from ...ai.syn.coach import Graded, winning_chances
from ...ai.syn.odds import has_odds
from ...ai.syn.reasons import reason
from ...ai.syn.solving import unsolved
from ...engine.events import End, Seat
from ...engine.syn.events import Cut, Keep, Reveal, Swap
from ...engine.syn.view import SynView
from ...replays.cursor import Cursor
from ...replays.replay import Replay
from ...replays.review.reports import as_hindsight, hindsight_lines, syn_report
from ...replays.review.takeovers import review_swaps
from ..narration.moods import mood_news
from ..narration.names import Names
from ..table.updates import TableInfo
from .commentary import Bar, Comment, Commentary, Plot, PointOfView

_MOST_FEATURED: Final = 6
"""More cards than this do not fit the middle of the table."""
_TONES: Final = {"good": "good", "read": "", "away": ""}
"""The tones of the grades that are not mistakes."""


class SynCommentary(Commentary):
    """The coach's verdicts. Unsolved house rules get none, because solving can take minutes."""

    chapter = "round"

    def __init__(self, cursor: Cursor, table: TableInfo) -> None:
        super().__init__(cursor, table)
        replay: Replay[Any] = cursor.replay
        self.points_of_view = [
            PointOfView(f"As {self.names.whom(seat)} saw it", Names(table, [seat]), seat)
            for seat in self.names.full
        ]
        self.report = []
        self._graded: dict[int, Graded] = {}
        self._hindsight: dict[int, str | None] = {}
        chances: Sequence[dict[Seat, float] | None] = [None]
        if not unsolved(table.rules, len(table.seats)):
            review = review_swaps(replay)
            self.report = syn_report(replay, review, self.coached)
            self._graded = {cursor.step_of(d.event): d for d in review.earlier + review.decisions}
            self._hindsight = hindsight_lines(replay, review)
            chances = winning_chances(replay.header.rules, len(table.seats), replay.events)
        self.plot = self._plot(chances)

    def _plot(self, chances: Sequence[dict[Seat, float] | None]) -> Plot:
        steps = self.steps_with(Reveal, End)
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
        if moods := mood_news(self.cursor.events_at(step), whose.names, view.order):
            return Comment(lines=moods)
        if not isinstance(move, Keep | Swap | Cut) or whose.seat not in (None, move.seat):
            return Comment()  # Anything more would tell of a card that this seat could not see.
        own_reason = [advice.own_reason(move.why)] if move.why else []
        if not (decision := self._graded.get(step)):
            why_not = [] if has_odds(view) else [advice.why_ungraded(view.rules)]
            return Comment(lines=[*own_reason, *why_not])
        lines = [reason(decision.view, decision.odds, whose.names.third_person()), *own_reason]
        # It names the card that the other choice would have brought.
        if whose.all_cards and (hindsight := self._hindsight.get(decision.event)):
            lines.append(as_hindsight(hindsight))
        return Comment(
            title=f"{whose.names.who(move.seat)} {advice.move_summary(decision)}",
            verdict=advice.grade_in_words(decision),
            tone=_TONES.get(decision.grade, "bad"),
            bars=[_risk(decision, swap) for swap in (True, False)],
            lines=lines,
        )


def _risk(decision: Graded, swap: bool) -> Bar:
    view = decision.view
    odds = decision.odds
    return Bar(
        f"A {advice.choice_name(view, swap)} loses {advice.stake_name(odds)}",
        round(100 * odds.by(swap)),
        advice.risk_in_words(view, odds, swap),
        "good" if odds.is_sound(swap) else "bad",
    )
