"""Reads each typed event by itself, before any of them is refereed."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple, get_args

from ...common.errors import InvalidInput, Problems, suggest
from ...common.files import schema
from ...common.files.strict_yaml import line_of
from ...engine.ers.events import Deal as PileDeal
from ...engine.ers.events import Slap
from ...engine.events import Event, Resign
from ...engine.games import GAMES
from ..event_text import as_read, seat_finder
from ..header import Header
from ..sidenotes import Sidenote, take_sidenote
from .faces import Face
from .heading import in_lower_case

_CARD_KEYS: Final = ("card", "deck", "cards", "hand", "hands")


class Item(NamedTuple):
    """One entry under `events`."""

    place: int
    line: int | None
    kind: type[Event] | None
    """None if its `do` makes no sense."""
    facts: dict[str, Any]
    """What it says apart from cards, with seats as numbers."""
    cards: dict[str, Any]
    """What it says of cards, as faces. A hand may be just a count."""
    sidenote: Sidenote | None
    is_sound: bool


class ItemReader:
    def __init__(self, header: Header, problems: Problems) -> None:
        self._names = header.names
        self._find_seat = seat_finder(header.names)
        self._problems = problems
        kinds = get_args(GAMES[header.family].events)
        self._kinds = {kind.__struct_config__.tag: kind for kind in kinds}
        if "stand" in self._kinds:
            self._kinds = {"keep": self._kinds["stand"], **self._kinds}
        self._line: int | None = None
        self._faults = 0

    def read(self, typed: object, place: int, line: int | None) -> Item:
        self._line, self._faults = line, 0
        given = in_lower_case(typed if isinstance(typed, dict) else {})
        self._attempt(lambda: _check_colons(given))
        if self._faults or not (kind := self._attempt(lambda: self._kind(given.pop("do", None)))):
            return Item(place, line, None, {}, {}, None, False)
        self._attempt(lambda: as_read(given, self._seat))
        sidenote = self._attempt(lambda: take_sidenote(given, len(self._names), line))
        given = given.without(*(key for key in given if given[key] is None))
        keys = [key for key in _CARD_KEYS if key in given and key in kind.__struct_fields__]
        cards = {key: self._cards(kind, key, given) for key in keys}
        rest = given.without(*keys, *Sidenote.__struct_fields__)
        facts = self._attempt(lambda: schema.check(rest, kind, "", line, partial=True))
        self._attempt(lambda: _check_says_who(kind, given))
        return Item(place, line, kind, facts or {}, cards, sidenote, not self._faults)

    def _attempt(self, step: Callable[[], Any], line: int | None = None) -> Any:
        try:
            return step()
        except InvalidInput as error:
            self._problems.add(error.at(None, line or self._line))
            self._faults += 1
            return None

    def _kind(self, word: object) -> type[Event]:
        if not isinstance(word, str):
            raise InvalidInput("an event needs `do`, as in {do: deal}")
        if not (kind := self._kinds.get(schema.spelling(word))):
            raise InvalidInput(f"unknown do {word!r}; {suggest(word, self._kinds)}")
        return kind  # type: ignore[no-any-return]

    def _seat(self, typed: object) -> object:
        # Each unknown name gets a number of its own, so that it causes no second error.
        return self._attempt(lambda: self._known_seat(typed)) or -self._faults

    def _known_seat(self, typed: object) -> int:
        numbers = {str(seat): seat for seat in self._names}
        numbers |= {name: seat for seat, name in self._names.items() if name.isdecimal()}
        if not isinstance(typed, str):
            raise InvalidInput("a seat must be one player's name")
        if typed.isdecimal() and typed not in numbers:
            raise InvalidInput(f"there is no seat {typed}; {suggest(typed, self._names.values())}")
        return numbers.get(typed) or int(self._find_seat(typed))

    def _cards(self, kind: type[Event], key: str, given: dict[str, Any]) -> Any:
        value, line = given[key], line_of(given, key)
        if key in ("card", "deck"):
            return self._face(value, line)
        if key == "hand" or kind is Slap:
            return self._faces(value, line)
        if not isinstance(value, dict):
            return self._attempt(lambda: schema.check(value, dict[str, str], key), line)
        read = self._hand if kind is PileDeal else self._face
        cards = {seat: read(each, line_of(value, seat) or line) for seat, each in value.items()}
        return {} if self._faults else {int(seat): each for seat, each in cards.items()}

    def _hand(self, typed: object, line: int | None) -> Any:
        is_count = isinstance(typed, str) and typed.isdecimal() and len(typed) < 4
        return int(str(typed)) if is_count else self._faces(typed, line)

    def _faces(self, typed: object, line: int | None) -> Any:
        words = schema.words_in(typed)
        return [self._face(word, line_of(words, at) or line) for at, word in enumerate(words)]

    def _face(self, typed: object, line: int | None) -> Any:
        return self._attempt(lambda: Face.read(typed), line)


def _check_colons(given: dict[str, Any]) -> None:
    """YAML reads `{seat:Ann}` as one key with no value."""
    for key, value in given.items():
        if value is None and ":" in key:
            raise InvalidInput("each colon needs a space after it, as in {do: deal}")
        if isinstance(value, dict):
            _check_colons(value)


def _check_says_who(kind: type[Event], given: dict[str, Any]) -> None:
    if kind in (Slap, Resign) and "seat" not in given:
        raise InvalidInput("this event needs a `seat`: who did it")
