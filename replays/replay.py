"""A refereed game."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import wraps
from pathlib import Path
from typing import Any, Generic, NamedTuple, Self, TypeVar, cast

from ..common.errors import InvalidInput
from ..engine.events import End, Event, Mark
from ..engine.game import AnyGame
from ..engine.games import new_game
from ..engine.rules import RulesT
from .header import OFF_THE_RECORD, Header
from .sidenotes import Sidenotes

T = TypeVar("T")
EventT = TypeVar("EventT", bound=Event)


class Stretch(NamedTuple):
    """Some unbroken play, in seconds since 1970."""

    began: float
    """A time that the replay gives, so games are put in order by it."""
    ended: float
    """That time plus the game's own since, which leaves out pauses and the pace."""


@dataclass(frozen=True)
class Replay(Generic[RulesT]):
    header: Header[RulesT]
    events: Sequence[Event]
    path: Path | None = None
    stored: int | None = None
    """How many of `events` the file holds. The rest follow from its last move."""
    cut_off: bool = False
    """Whether the file ends in the middle of an event."""
    sidenotes: Sidenotes = field(default_factory=dict)
    refereed: AnyGame | None = field(default=None, compare=False, repr=False)
    """The game that its file was checked with."""
    places: Sequence[int | None] | None = None
    """In a typed game, the file's item that each event came from, or None if it was left out."""
    worked_out: dict[object, Any] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )
    """The results that `once_per_replay` remembers, each with the length of the log then."""

    @property
    def result(self) -> End | None:
        last = self.events[-1] if self.events else None
        return last if isinstance(last, End) else None

    @property
    def duration_ms(self) -> int:
        return self.events[-1].t if self.events else 0

    @property
    def last_played(self) -> Stretch:
        """The play since the last time that the replay gives, which may be its start."""
        times = {index: each.at for index, each in self.sidenotes.items() if each.at}
        index = max(times, default=None)
        began = (self.header.started if index is None else times[index]).timestamp()
        earlier_ms = 0 if index is None else self.events[index].t
        return Stretch(began, began + (self.duration_ms - earlier_ms) / 1000)

    def peeked_at(self) -> Self:
        """The same game, marked as one whose hidden cards have been seen."""
        return replace(self, events=[*self.events, Mark(self.duration_ms, "peek")])

    def every(self, kind: type[EventT]) -> Sequence[EventT]:
        """The events of one kind, in order."""
        return _by_kind(self).get(kind, ())

    @property
    def marks(self) -> frozenset[str]:
        return frozenset(mark.what for mark in self.every(Mark))

    @property
    def in_records(self) -> bool:
        return self.header.mode not in OFF_THE_RECORD and "peek" not in self.marks

    @property
    def sealed(self) -> bool:
        """Whether friends elsewhere may play on, so that its hidden cards and seed are withheld."""
        return bool(self.header.guests) and not self.result

    def index_of(self, number: int, asked_by: str) -> int:
        """The index of the event that a person counts as `number`."""
        if not 1 <= number <= len(self.events):
            has = f"events 1 to {len(self.events)}" if self.events else "no events"
            raise InvalidInput(f"there is no event {number}: this replay has {has}", asked_by)
        return number - 1

    @property
    def secret(self) -> bool:
        """Whether it can still be played on for the records, so that its cards stay hidden."""
        return self.sealed or (not self.result and self.in_records and bool(self.header.people))

    def finished_rounds(self) -> Self:
        """The same game without a round whose cards are still hidden."""
        if self.result:
            return self
        disclosed = self.game_at_end().disclosed_events()
        return replace(self, events=self.events[:disclosed])

    def new_game(self) -> AnyGame:
        return new_game(self.header.rules, len(self.header.seats))

    def moves(self, game: AnyGame) -> Iterator[Event]:
        """Play a new `game` through. Each move is yielded just before it is made."""
        return game.follow(self.events)

    def game_at_end(self) -> AnyGame:
        """The game after its last event, to look at and not to play on."""
        if self.refereed and self.refereed.log is self.events:
            return self.refereed
        return self.game_after(len(self.events))

    def game_after(self, events: int) -> AnyGame:
        game = self.new_game()
        game.catch_up(self.events, events)
        return game


def once_per_replay(work: Callable[[Replay[RulesT]], T]) -> Callable[[Replay[RulesT]], T]:
    """Remember a slow walk of the log that several reports need. None may change its result."""

    @wraps(work)
    def remembered(replay: Replay[RulesT]) -> T:
        length, result = replay.worked_out.get(work, (None, None))
        if length != len(replay.events):  # The log of a game at the table still grows.
            result = work(replay)
            replay.worked_out[work] = len(replay.events), result
        return cast(T, result)

    return remembered


@once_per_replay
def _by_kind(replay: Replay) -> dict[type[Event], list[Any]]:
    kinds = defaultdict(list)
    for event in replay.events:
        kinds[type(event)].append(event)
    return kinds
