"""A pile game's moves and slap races, the coach's mistakes, and how each pile went."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from ....ai.syn.advice import own_reason
from ....common.text.sections import Section
from ....common.text.words import minutes
from ....engine.ers.events import Flip, Slap, Take
from ....engine.ers.view import ErsView
from ....engine.events import End, Event, Seat
from ....replays.cursor import Cursor
from ....replays.replay import Replay
from ....replays.review.lost_piles import misses_in, mistakes_by_step, races_in
from ....replays.review.reports import slap_report
from ....replays.review.slap_review import review_slaps
from ...table.updates import TableInfo
from ..ers import story
from ..ers.anticipation import what_to_watch_for
from . import ers_rows
from .commentary import Bar, Comment, Commentary, Plot, PointOfView, only
from .rows import GRADE_MARKS, Row, first_of


class ErsCommentary(Commentary):
    chapter = "pile"

    def __init__(self, cursor: Cursor, table: TableInfo) -> None:
        super().__init__(cursor, table)
        self._replay: Replay[Any] = cursor.replay
        self.races = races_in(self._replay)
        self.mistakes: dict[int, list[Seat]] = {}
        """Which of the coached seats went wrong, at each step where one did."""
        self._misses = misses_in(self._replay)

    def grade(self) -> None:
        self.mistakes = mistakes_by_step(self.cursor, self.coached)

    @property
    def points_of_view(self) -> list[PointOfView]:
        return [PointOfView("As played", self.names)]

    @cached_property
    def report(self) -> Sequence[Section]:
        return slap_report(self._replay, review_slaps(self._replay), self.coached)

    @cached_property
    def plot(self) -> Plot:
        steps = self.steps_with(Take, End)
        counts = [list(self.cursor.game_at(step).view().counts.values()) for step in steps]
        return Plot("Cards held", list(zip(steps, counts, strict=True)))

    def comment(self, step: int, view: ErsView, whose: PointOfView) -> Comment:
        events, wrong = self.cursor.events_at(step), self.mistakes.get(step, [])
        comment = Comment(
            title=". ".join(filter(None, map(self._tell, events))) or "The deal",
            verdict="a mistake" if wrong else "",
            tone="bad" if wrong else "",
            hands=[" ".join(map(str, hand)) for hand in (view.hands or {}).values()],
        )
        match events:
            case [Flip() as flip, *_]:
                misses = self._misses.get(flip.number, ())
                if silent := [seat for seat in wrong if all(m.seat != seat for m in misses)]:
                    comment = replace(comment, verdict=story.missed_line(silent, (), self.names))
                if misses:
                    missed = story.missed_line((), misses, self.names)
                    comment = comment.adding("reason", f"{missed}.")
            case [Slap() as slap, *_]:
                comment = replace(comment, bars=self._race(slap))
                comment = comment.adding("reason", own_reason(slap.why))
        ahead = "" if view.flip and view.flip.pattern else what_to_watch_for(view)
        return comment.adding("mood", *self._moods(only(step), whose)).adding("ahead", ahead)

    def _tell(self, event: Event) -> str:
        match event:
            case Flip():
                made = f", making {ers_rows.a_pattern(event.pattern)}" if event.pattern else ""
                return f"{self.names.who(event.seat)} flipped the {event.card}{made}"
            case End() if event.winners:
                return f"{self.names.who(event.winners[0])} won the game"
            case End():
                return "A draw"
            case Take(by="slap"):
                return ""  # Its slap has been told.
        return story.event_line(event, self.names)

    def _race(self, slap: Slap) -> list[Bar]:
        slaps = self.races[slap.aimed_at]
        if any(each.untimed for each in slaps):
            return []
        slowest = max(1, *(each.reaction_ms for each in slaps))
        return [
            Bar(
                self.names.who(each.seat),
                round(100 * each.reaction_ms / slowest),
                f"{each.reaction_ms} ms",
                {"won": "good", "false": "bad"}.get(each.outcome, ""),
            )
            for each in slaps
        ]

    def chapter_row(self, number: int, whose: PointOfView) -> Row:
        steps = self.cursor.steps_of(number)
        events, names = self.cursor.events_in(steps), whose.names
        slips = [step for step in steps if step in self.mistakes]
        take = first_of(Take, events)
        asides = [ers_rows.departures(events, names)]
        if slips:
            asides.append(self._slip(slips[-1], whose))
        elif won := ers_rows.winning_slap(events):
            asides.append(ers_rows.lost_race(won, self.races[won.aimed_at], names))
        return self._row(
            steps,
            whose,
            ers_rows.pile_in_words(events, names),
            label=minutes(take.t if take else self.cursor.time_at(steps[-1])),
            aside=", ".join(filter(None, asides)),
            grade=GRADE_MARKS["mistake"] if slips else "",
            tone="good" if take and take.seat in names.people else "",
        )

    def move_rows(self, number: int, whose: PointOfView) -> list[Row]:
        return [self._move_row(step, whose) for step in self.cursor.steps_of(number)]

    def _move_row(self, step: int, whose: PointOfView) -> Row:
        events = self.cursor.events_at(step)
        words = ers_rows.move_in_words(events, whose.names)
        if step not in self.mistakes:
            return self._row(only(step), whose, words)
        aside = self._slip(step, whose) if isinstance(events[0], Flip) else ""
        mark = GRADE_MARKS["mistake"]
        return self._row(only(step), whose, words, aside=aside, grade=mark, tone="bad")

    def _slip(self, step: int, whose: PointOfView) -> str:
        return ers_rows.slip(self.cursor.events_at(step)[0], self.mistakes[step], whose.names)
