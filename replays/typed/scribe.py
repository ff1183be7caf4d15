"""Plays typed events through the referee, and fills in the ones that follow from them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Final

from msgspec.structs import asdict

from ...common.errors import IllegalMove, InvalidInput, Problems
from ...common.files import schema, strict_yaml
from ...engine.events import Event, Mark, Out, Resign
from ...engine.game import AnyGame
from ..event_text import as_written
from ..header import LONGEST_GAME_MS, Header
from .items import Item

BEAT_MS: Final = 1500
"""The made-up time between two moves, which only sets the pace of the viewer."""


class Scribe(ABC):
    FOLLOWERS: ClassVar[tuple[type[Event], ...]]
    """The events that follow from others, and so may be left out."""
    game: AnyGame

    def __init__(self, header: Header, items: Sequence[Item], problems: Problems) -> None:
        self.header = header
        self.items = items
        self.places: dict[int, int] = {}
        """The item that each typed event came from, by its index in the log."""
        self.is_lost = False
        """Whether an error has left the position unknown."""
        self._problems = problems
        self._latest_time = 0

    @abstractmethod
    def move(self, item: Item) -> int:
        """Make a move, after all that comes before it. Returns its index in the log."""

    @abstractmethod
    def follow(self) -> bool:
        """Log the next thing that needs no move, if there is one."""

    @abstractmethod
    def check_cards(self, item: Item, event: Event) -> None:
        """Raise unless the cards that `item` names can be the event's."""

    @abstractmethod
    def can_referee(self, item: Item) -> bool:
        """Whether enough is known to judge this item, after the errors so far."""

    def spoils(self, item: Item) -> bool:
        """Whether an error in this item leaves the position unknown."""
        return item.kind not in (*self.FOLLOWERS, Mark)

    def events(self) -> list[Event]:
        return self.game.log

    def play(self) -> None:
        for item in self.items:
            if not item.is_sound:
                self.is_lost |= self.spoils(item)
            elif self.can_referee(item):
                self._referee(item)
        self.settle()

    def settle(self) -> None:
        while self.follow():
            pass

    @property
    def now(self) -> int:
        return self.game.log[-1].t if self.game.log else 0

    def time_of(self, item: Item) -> int:
        return int(max(self.now, item.facts.get("t", self.now + BEAT_MS)))

    def redo(self, event: Event) -> int:
        index = len(self.game.log)
        self.game.redo(event)
        return index

    def _referee(self, item: Item) -> None:
        index = None
        try:
            index = self._index_for(item)
            self.places[index] = item.place
            self._check_facts(item, self.game.log[index])
            self.check_cards(item, self.game.log[index])
        except IllegalMove as error:
            self.is_lost |= index is None and self.spoils(item)
            self._problems.add(InvalidInput(self._with_names(error.message), line=item.line))

    def _index_for(self, item: Item) -> int:
        if item.kind in self.FOLLOWERS:
            return self._find(item)
        if item.kind not in (Resign, Mark):
            return self.move(item)
        self.settle()
        if item.kind is Resign:
            return self.redo(Resign(self.time_of(item), item.facts["seat"]))
        return self.redo(Mark(self.time_of(item), item.facts.get("what", "hint")))

    def _find(self, item: Item) -> int:
        """The index of an event that follows from the latest move."""
        log, seat = self.game.log, item.facts.get("seat")
        index = len(log)
        while index and not self.starts_afresh(log[index - 1]):
            index -= 1
        while index < len(log) or self.follow():
            event = log[index]
            is_anothers = isinstance(event, Out) and seat not in (None, event.seat)
            if type(event) is item.kind and index not in self.places and not is_anothers:
                return index
            index += 1
        turn = f": it is seat {self.game.turn}'s turn" if self.game.turn else ""
        raise IllegalMove(f"nothing that came before leads to this event{turn}")

    def starts_afresh(self, event: Event) -> bool:
        """Whether what came before this event can no longer be typed."""
        return not isinstance(event, self.FOLLOWERS)

    def _check_facts(self, item: Item, event: Event) -> None:
        time = item.facts.get("t", self._latest_time)
        if not self._latest_time <= time < LONGEST_GAME_MS:
            raise IllegalMove(f"t cannot be {time}: time only runs forward from 0")
        self._latest_time = time
        truth = asdict(event)
        for key in (key for key in item.facts if key != "t"):
            if _in_any_order(item.facts[key]) != _in_any_order(schema.plain(truth[key])):
                right = as_written(event, self.header).get(key, schema.plain(truth[key]))
                raise IllegalMove(f"by the rules, {key} must be {strict_yaml.inline(right)} here")

    def _with_names(self, message: str) -> str:
        names = self.header.names
        return re.sub(r"\bseat (\d+)", lambda found: names.get(int(found[1]), found[0]), message)


def _in_any_order(value: Any) -> Any:
    return sorted(value, key=str) if isinstance(value, list | tuple) else value
