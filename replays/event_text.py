"""How a file words an event: it calls seats by name, and says `keep`.

In memory, in JSON and in formats 1 and 2, a seat is a number and a keep is `stand`.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, Final

from ..common.errors import InvalidInput, suggest
from ..common.files import schema
from ..common.files.strict_yaml import YamlMapping, line_of
from ..engine.events import Event, Seat
from ..engine.player import folded
from .header import Header

FIRST_WITH_NAMES: Final = 3

_ONE_SEAT: Final = frozenset({"seat", "target", "dealer", "leader", "to"})
_SEATS: Final = frozenset({"past", "losers", "bus", "winners"})
_BY_SEAT: Final = frozenset({"cards", "hands"})
_ENTRIES_WITH_A_SEAT: Final = frozenset({"tells", "moods", "missed", "said"})
_WITH_SEATS: Final = _ONE_SEAT | _SEATS | _BY_SEAT | _ENTRIES_WITH_A_SEAT

SeatOf = Callable[[Any], Any]


def events_of(document: YamlMapping) -> list[Any]:
    if "events" not in document:
        raise InvalidInput("`events` is missing: the file ends in its header", line=1)
    listed = document["events"] or []
    if not isinstance(listed, list):
        raise InvalidInput("`events` must be a list", line=line_of(document, "events"))
    return listed


def seat_labels(header: Header) -> dict[Seat, str]:
    """The names by which this file's format calls its seats."""
    return _usable(header.names) if header.format >= FIRST_WITH_NAMES else {}


def _usable(names: Mapping[Seat, str]) -> dict[Seat, str]:
    """The name of each seat that can go by one. A number, or a name that two share, cannot."""
    times = Counter(names.values())
    return {seat: name for seat, name in names.items() if times[name] == 1 and not name.isdecimal()}


def as_written(event: Event, header: Header) -> dict[str, Any]:
    return worded(schema.plain(event), header, seat_labels(header))


def worded(item: dict[str, Any], header: Header, labels: Mapping[Seat, str]) -> dict[str, Any]:
    """Change an event's plain mapping to a file's words."""
    if item.get("do") == "stand" and header.format >= FIRST_WITH_NAMES:
        item["do"] = "keep"
    _change_seats(item, lambda seat: labels.get(seat, seat))
    return item


def seat_finder(names: Mapping[Seat, str]) -> SeatOf:
    """What turns a name, in any letter case, into its seat. A number stands for itself."""
    exact = {name: seat for seat, name in _usable(names).items()}

    def seat_of(written: Any) -> Any:
        if not isinstance(written, str) or written.isdecimal():
            return written
        if written in exact:
            return exact[written]
        alike = [seat for seat, name in names.items() if folded(name) == folded(written)]
        if len(alike) > 1:
            raise InvalidInput(f"two seats are called {written!r}; write the seat's number")
        if not alike:
            advice = suggest(written, names.values())
            raise InvalidInput(f"nobody at this table is called {written!r}; {advice}")
        return alike[0]

    return seat_of


def as_read(item: dict[str, Any], seat_of: SeatOf) -> None:
    """Change an event's mapping from a file's words. Wrong shapes are left to the schema."""
    if item.get("do") == "keep":
        item["do"] = "stand"
    _change_seats(item, seat_of)


def _change_seats(item: dict[str, Any], change: SeatOf) -> None:
    for key in _WITH_SEATS.intersection(item):
        value = item[key]
        if key in _ONE_SEAT:
            item[key] = change(value)
        elif key in _BY_SEAT:
            item[key] = _by_seat(value, key, change) if isinstance(value, dict) else value
        elif isinstance(value, list | tuple) and key in _SEATS:
            item[key] = [change(each) for each in value]
        elif isinstance(value, list | tuple):
            for entry in value:
                if isinstance(entry, dict) and "seat" in entry:
                    entry["seat"] = change(entry["seat"])


def _by_seat(mapping: dict[Any, Any], key: str, change: SeatOf) -> dict[Any, Any]:
    changed = {change(seat): each for seat, each in mapping.items()}
    if len(set(map(str, changed))) < len(mapping):
        raise InvalidInput(f"{key} names one seat twice")
    if not isinstance(mapping, YamlMapping):
        return changed
    with_lines = YamlMapping({str(seat): each for seat, each in changed.items()})
    with_lines.lines = {str(change(seat)): line for seat, line in mapping.lines.items()}
    return with_lines
