"""Turns a typed file into a whole game, or reports all that is wrong with it."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from ...common.errors import Problems
from ...common.files.strict_yaml import YamlMapping, line_of
from ...engine.events import Event
from ...engine.rules import Family
from ..event_text import events_of
from ..header import Header
from ..sidenotes import Sidenotes
from .ers import PileScribe
from .heading import typed_header
from .items import Item, ItemReader
from .scribe import Scribe
from .syn import SynScribe

_SCRIBES: Final[dict[Family, Callable[[Any, Sequence[Item], Problems], Scribe]]] = {
    "syn": SynScribe,
    "ers": PileScribe,
}


class TypedGame(NamedTuple):
    header: Header
    events: list[Event]
    sidenotes: Sidenotes
    places: tuple[int | None, ...]
    """The item of the file that each event came from, or None if it was worked out."""


def completed(document: YamlMapping) -> TypedGame:
    problems = Problems()
    listed: list[Any] = []
    with problems:
        listed = events_of(document)
    header, knows_rules = typed_header(document, problems)
    reader = ItemReader(header, problems)
    items = [reader.read(each, place, line_of(listed, place)) for place, each in enumerate(listed)]
    scribe = _SCRIBES[header.family](header, items, problems)
    if knows_rules:
        scribe.play()
    problems.raise_any()
    events = scribe.events()
    if document.get("seed") is None:
        # The seed tells games apart, so it comes from the play, which no note can change.
        digest = sha256(repr((header.rules, events)).encode()).digest()
        header = replace(header, seed=int.from_bytes(digest[:6]))
    places = scribe.places
    sidenotes = {at: note for at, place in places.items() if (note := items[place].sidenote)}
    return TypedGame(header, events, sidenotes, tuple(map(places.get, range(len(events)))))
