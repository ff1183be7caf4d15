"""Opens a replay file, and referees every event in it through the engine."""

from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, Final

from msgspec.structs import asdict, replace

from ..common.errors import IllegalMove, InvalidInput, ScrewballError
from ..common.files import flow_lines, schema, strict_yaml
from ..common.files.strict_yaml import YamlMapping, line_of
from ..engine.events import Event
from ..engine.game import AnyGame
from ..engine.games import GAMES, new_game
from ..engine.rules import Family
from .event_text import as_read, seat_finder
from .header import FORMAT, Header
from .replay import Replay
from .sidenotes import Sidenote, checked_note

_LONGEST_GAME_MS: Final = 10**12


def read_replay(path: Path) -> Replay[Any]:
    try:
        return parse_replay(strict_yaml.read_bytes(path), path)
    except ScrewballError as error:
        raise error.at(str(path)) from None


def parse_replay(data: bytes, path: Path | None = None) -> Replay:
    text = strict_yaml.decode(data, whole=False)
    # The quick way knows no line numbers, so whatever is wrong is left for the full way to say.
    with suppress(ScrewballError):
        if document := _parse_as_written(text):
            return _refereed(document, False, path)
    return _refereed(*_parse_whole_events(text), path)


def _parse_as_written(text: str) -> YamlMapping | None:
    """The document, if its events are still laid out as Screwball writes them."""
    header, heading, lines = text.partition("\nevents:\n")
    if not (events := flow_lines.parse(lines)):
        return None
    document = strict_yaml.as_mapping(strict_yaml.parse(header + heading), "a replay", 1)
    document["events"] = events
    return document


def _refereed(document: Any, cut_off: bool, path: Path | None) -> Replay:
    check_format(document, "replay", FORMAT)
    if "events" not in document:
        raise InvalidInput("`events` is missing: the file ends in its header", line=1)
    listed = document.pop("events") or []
    if not isinstance(listed, list):
        raise InvalidInput("`events` must be a list", line=line_of(document, "events"))
    left_empty = [key for key in ("label", "starred") if document.get(key) is None]
    header: Header = convert_with_rules(document.without(*left_empty), Header)
    try:
        game = new_game(header.rules, len(header.seats))
    except InvalidInput as error:
        raise error.at(None, line_of(document, "seats")) from None
    if strays := set(header.guests) - set(header.people):
        message = f"guests names seat {min(strays)}, where no person sits"
        raise InvalidInput(message, line=line_of(document, "guests"))
    _number_the_seats(listed, header)
    sidenotes = _take_sidenotes(listed, len(header.seats))
    for index, event in enumerate(_typed(listed, GAMES[header.family].events)):
        try:
            _referee(game, event, index)
        except IllegalMove as error:
            raise error.at(None, line_of(listed, index)) from None
    return Replay(header, game.log, path, len(listed), cut_off, sidenotes, game)


def whole_part(data: bytes, replay: Replay) -> str:
    """The text that `replay` was read from, without a half-written last event."""
    text = strict_yaml.decode(data, whole=False)
    return text[: flow_lines.last_item_start(text)] if replay.cut_off else text


def check_format(document: Any, noun: str, newest: int) -> None:
    if not isinstance(document, dict) or "format" not in document:
        raise InvalidInput(f"this is not a Screwball {noun}: it has no `format`", line=1)
    line = line_of(document, "format")
    version = schema.convert(document["format"], int, "format", line)
    if version > newest:
        message = f"this {noun} has format {version}, newer than {newest}; upgrade Screwball"
        raise InvalidInput(message, line=line)
    if version < 1:
        raise InvalidInput(f"format must be 1 or more, not {version}", line=line)


def _parse_whole_events(text: str) -> tuple[Any, bool]:
    """The document, and whether a half-written last event had to be left out."""
    start = flow_lines.last_item_start(text)
    whole, last = text[:start], text[start:].strip()
    if last == "-":
        return strict_yaml.parse(whole), True
    try:
        return strict_yaml.parse(text), False
    except InvalidInput as error:
        # A brace in a bot's reason can make an open event look closed.
        looks_closed = text.endswith(("}\n", "}\r\n"))
        unended = not looks_closed and "not valid YAML" in error.message
        unclosed = last.count("{") > last.count("}") or unended
        mistyped = "note:" in last and looks_closed
        is_last_event = (error.line or 0) > whole.count("\n") and last.startswith("- {")
        if is_last_event and unclosed and not mistyped:
            return strict_yaml.parse(whole), True
        raise


def convert_with_rules(document: YamlMapping, record: Any) -> Any:
    """A `record` that is generic in its rules, with those of the game that `family` names."""
    if "family" not in document:
        raise InvalidInput("family is missing", line=1)
    family = schema.check(document["family"], Family, "family", line_of(document, "family"))
    return schema.convert(document, record[GAMES[family].rules], "")


def _number_the_seats(listed: list[Any], header: Header) -> None:
    seat_of = seat_finder(header.names)
    for index, item in enumerate(listed):
        try:
            if isinstance(item, dict):
                as_read(item, seat_of)
        except InvalidInput as error:
            raise error.at(None, line_of(listed, index)) from None


def _take_sidenotes(listed: list[Any], seats: int) -> dict[int, Sidenote]:
    """Take the talk, the note and the time out of each event, which leaves the game's own keys."""
    sidenotes = {}
    for index, item in enumerate(listed):
        if isinstance(item, dict) and not item.keys().isdisjoint(Sidenote.__struct_fields__):
            line = line_of(listed, index)
            note = _take_note(item)
            recorded = {key: item.pop(key, None) for key in ("said", "at")}
            sidenotes[index] = replace(schema.convert(recorded, Sidenote, "", line), note=note)
            if any(not 1 <= remark.seat <= seats for remark in sidenotes[index].said):
                raise InvalidInput(f"said names a seat that is not 1 to {seats}", line=line)
    return sidenotes


def _take_note(event: dict[str, Any]) -> str:
    line = line_of(event, "note")
    following = dict(pairwise(event)).get("note")
    if following and event[following] is None and line_of(event, following) == line:
        raise InvalidInput("a comma ends this note early; put the note in quotes", line=line)
    return checked_note(event.pop("note", None), line)


def _typed(listed: list[Any], kind: Any) -> list[Event]:
    try:
        events = schema.build(listed, list[kind])
        schema.check_text("".join([getattr(event, "why", "") for event in events]), "why")
        tells = (tell for event in events for tell in getattr(event, "tells", ()))
        schema.check_text("".join(tell.how for tell in tells), "how")
        misses = (miss for event in events for miss in getattr(event, "missed", ()))
        schema.check_text("".join(miss.why for miss in misses), "why")
        changes = (each for event in events for each in getattr(event, "moods", ()))
        schema.check_text("".join(each.mood or "" for each in changes), "mood")
    except InvalidInput:
        # The slow way is more forgiving, and knows the line.
        return [
            schema.convert(item, kind, "event", line_of(listed, i)) for i, item in enumerate(listed)
        ]
    return events


def _referee(game: AnyGame, recorded: Event, index: int) -> None:
    log = game.log
    if index == len(log):
        if not (log[-1].t if log else 0) <= recorded.t < _LONGEST_GAME_MS:
            raise IllegalMove(f"t cannot be {recorded.t}: time only runs forward from 0")
        game.redo(recorded)
    if log[index] != recorded:
        raise IllegalMove(_difference(recorded, log[index]))


def _difference(recorded: Event, actual: Event) -> str:
    def written(value: object) -> str:
        return strict_yaml.inline(schema.plain(value))

    if type(recorded) is not type(actual):
        return f"by the rules, what happens here is {written(actual)}"
    truth = asdict(actual)
    key, value = next(item for item in asdict(recorded).items() if item[1] != truth[item[0]])
    return f"{key} is {written(value)}, but by the rules it must be {written(truth[key])}"
