"""The commentary on a replay, and its move list. Each game fills them in in its own way."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, ClassVar, Literal, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from ....common.text.sections import Section
from ....engine.events import Out, Seat
from ....replays.annotations import Annotations
from ....replays.cursor import Cursor
from ...table.updates import TableInfo
from ..moods import mood_news
from ..names import Names
from .rows import Row

LineKind = Literal["reason", "detail", "footnote", "mood", "ahead"]
"""What a line of a comment is. A `detail` may be left out where there is little room."""


class Bar(Struct, frozen=True):
    label: str
    percent: int
    figure: str
    tone: str
    short_label: str = ""
    """The label to use after the comment's caption."""


class Comment(Struct, frozen=True, kw_only=True):
    """What is said about one step, for one point of view."""

    title: str = ""
    verdict: str = ""
    tone: str = ""
    """`good`, empty, or `bad` for a mistake, which the timeline marks."""
    caption: str = ""
    """What the bars measure."""
    bars: Sequence[Bar] = ()
    lines: Sequence[str] = ()
    kinds: Sequence[LineKind] = ()
    """The kind of each line."""
    hands: Sequence[str] = ()
    """Each seat's cards in a pile game, the next one first."""

    def adding(self, kind: LineKind, *lines: str) -> Self:
        """The same comment, with those of these lines that are not empty."""
        said = [line for line in lines if line]
        return replace(self, lines=[*self.lines, *said], kinds=[*self.kinds, *[kind] * len(said)])


class Plot(Struct, frozen=True):
    title: str
    points: list[tuple[int, list[int]]]
    """A step, and each seat's value."""


class PointOfView(NamedTuple):
    title: str
    names: Names
    seat: Seat | None = None
    all_cards: bool = False

    def knows_card_of(self, seat: Seat) -> bool:
        return self.all_cards or seat == self.seat


class Commentary:
    """Each comment and row is worked out when it is asked for, so a long game opens at once."""

    chapter: ClassVar[str]
    """What the game is divided into. Chapters are numbered from 1."""

    def __init__(self, cursor: Cursor, table: TableInfo) -> None:
        self.cursor = cursor
        self.table = table
        self.names = Names(table)
        self.coached = cursor.replay.header.coached
        self.mark_notes(Annotations.of(cursor.replay).notes)

    @property
    def points_of_view(self) -> list[PointOfView]:
        """The points of view on offer, besides the one with all cards."""
        raise NotImplementedError

    @property
    def plot(self) -> Plot:
        raise NotImplementedError

    @property
    def report(self) -> Sequence[Section]:
        raise NotImplementedError

    def grade(self) -> None:
        """Ask the coach for its grades. Until then there are none, because they can be slow."""
        raise NotImplementedError

    def mark_notes(self, events: Iterable[int]) -> None:
        """Say which events have a note now, by their indexes in the log."""
        self.noted = {self.cursor.step_of(index) for index in events}

    def comment(self, step: int, view: Any, whose: PointOfView) -> Comment:
        raise NotImplementedError

    def chapter_row(self, number: int, whose: PointOfView) -> Row:
        """How a round or a pile went."""
        raise NotImplementedError

    def move_rows(self, number: int, whose: PointOfView) -> list[Row]:
        """A row for each step of a round or a pile."""
        raise NotImplementedError

    def featured(self, step: int, view: Any) -> Sequence[Seat]:
        """Whose cards this step is about."""
        return ()

    def steps_with(self, *kinds: type) -> list[int]:
        """The deal, and each step that has such an event."""
        events = enumerate(self.cursor.replay.events)
        return sorted({0, *(self.cursor.step_of(i) for i, e in events if isinstance(e, kinds))})

    def _row(self, steps: range, whose: PointOfView, words: str, **rest: Any) -> Row:
        """The row for these steps, with their notes and moods."""
        return Row(
            step=steps[0],
            words=words,
            has_note=not self.noted.isdisjoint(steps),
            moods=self._moods(steps, whose),
            **rest,
        )

    def _moods(self, steps: range, whose: PointOfView) -> list[str]:
        gone = {seat for seat, step in self._went_out.items() if step < steps.stop}
        return mood_news(self.cursor.events_in(steps), whose.names, self.names.full.keys() - gone)

    @cached_property
    def _went_out(self) -> dict[Seat, int]:
        events = enumerate(self.cursor.replay.events)
        return {e.seat: self.cursor.step_of(i) for i, e in events if isinstance(e, Out)}


def only(step: int) -> range:
    return range(step, step + 1)
