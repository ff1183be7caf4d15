"""What the page says beside the table. Each game fills it in in its own way."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from ...common.text.sections import Section
from ...engine.events import Seat
from ...replays.cursor import Cursor
from ..narration.names import Names
from ..table.updates import TableInfo


class Bar(Struct, frozen=True):
    label: str
    percent: int
    figure: str
    tone: str


class Comment(Struct, frozen=True, kw_only=True):
    """What is said about one step, for one point of view."""

    title: str = ""
    verdict: str = ""
    tone: str = ""
    """`good`, empty, or `bad` for a mistake, which the timeline marks."""
    bars: Sequence[Bar] = ()
    lines: Sequence[str] = ()
    hands: Sequence[str] = ()
    """Each seat's cards in a pile game, the next one first."""


class Plot(Struct, frozen=True):
    title: str
    points: list[tuple[int, list[int]]]
    """A step, and each seat's value."""


class PointOfView(NamedTuple):
    title: str
    names: Names
    seat: Seat | None = None
    all_cards: bool = False


class Commentary:
    chapter: str
    """What the game is divided into."""
    points_of_view: list[PointOfView]
    """The points of view on offer, besides the one with all cards."""
    plot: Plot
    report: Sequence[Section]

    def __init__(self, cursor: Cursor, table: TableInfo) -> None:
        self.cursor = cursor
        self.names = Names(table)
        self.coached = cursor.replay.header.coached

    def comment(self, step: int, view: Any, whose: PointOfView) -> Comment:
        raise NotImplementedError

    def featured(self, step: int, view: Any) -> Sequence[Seat]:
        """Whose cards this step is about."""
        return ()

    def steps_with(self, *kinds: type) -> list[int]:
        """The deal, and each step that has such an event."""
        events = enumerate(self.cursor.replay.events)
        return sorted({0, *(self.cursor.step_of(i) for i, e in events if isinstance(e, kinds))})
