"""Opens a replay file, and referees every event in it through the engine."""

from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any, Final

from msgspec.structs import asdict

from ..common.errors import IllegalMove, InvalidInput, ScrewballError
from ..common.files import flow_lines, schema, strict_yaml
from ..common.files.strict_yaml import YamlMapping, line_of
from ..engine.ers.events import Slap
from ..engine.events import Event
from ..engine.game import AnyGame
from ..engine.games import GAMES, new_game
from ..engine.rules import Family
from ..engine.syn.events import Deal
from ..engine.syn.game import SynGame
from .event_text import as_read, events_of, seat_finder
from .header import FORMAT, LONGEST_GAME_MS, Header
from .replay import Replay
from .sidenotes import Sidenote, take_sidenote
from .typed.heading import in_lower_case, is_typed

_USUAL_HEADER: Final = 2**14
"""The seats of a header with more characters than this are not worth keeping in memory."""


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
    try:
        document, cut_off = _parse_whole_events(text)
        if cut_off and is_typed(document):
            document = strict_yaml.parse(text)  # No crash cut it off, so it is a slip to report.
    except InvalidInput:
        from .typed.broken_events import refuse_if_typed  # A table should not wait for it.

        refuse_if_typed(text)
        raise
    return _refereed(document, cut_off, path)


def _parse_as_written(text: str) -> YamlMapping | None:
    """The document, if its events are still laid out as Screwball writes them."""
    header, heading, lines = text.partition("\nevents:\n")
    if not (events := flow_lines.parse(lines)):
        return None
    top, *seats = header.split("\n- ")
    # A header with anchors is parsed whole, so that one limit holds for all of its aliases.
    if not top.endswith("\nseats:") or "&" in header or len(header) > _USUAL_HEADER:
        top, seats = header, []
    document = strict_yaml.as_mapping(strict_yaml.parse(top + heading), "a replay", 1)
    if seats:
        above = accumulate((seat.count("\n") + 1 for seat in seats), initial=top.count("\n"))
        document["seats"] = list(map(_parse_seat, seats, above))
    document["events"] = events
    return document


@lru_cache(512)
def _parse_seat(text: str, blank_lines: int) -> Any:
    """One item of `seats`. The same few bots sit in most games, and are most of each header.

    Blank lines keep its line numbers true, for any error that resuming finds in its settings.
    """
    match strict_yaml.parse("\n" * blank_lines + f"seats:\n- {text}\nevents:"):
        case {"seats": [seat], "events": None, **others} if not others:
            return seat
    raise InvalidInput("more than a seat stands here")


def _refereed(document: Any, cut_off: bool, path: Path | None) -> Replay:
    if is_typed(document):
        return _from_typed(in_lower_case(document), path)
    check_format(document, "replay", FORMAT)
    listed = events_of(document)
    left_empty = [key for key in ("label", "starred") if document.get(key) is None]
    header: Header = convert_with_rules(document.without("events", *left_empty), Header)
    try:
        game = new_game(header.rules, len(header.seats))
    except InvalidInput as error:
        raise error.at(None, line_of(document, "seats")) from None
    if strays := set(header.guests) - set(header.people):
        message = f"guests names seat {min(strays)}, where no person sits"
        raise InvalidInput(message, line=line_of(document, "guests"))
    _number_the_seats(listed, header)
    sidenotes = _take_sidenotes(listed, len(header.seats))
    is_from_here = header.mode not in ("typed", "takeover")
    for index, event in enumerate(_as_events(listed, GAMES[header.family].events)):
        try:
            if is_from_here and type(event) in (Deal, Slap):
                _check_played_here(event, game)
            _referee(game, event, index)
        except IllegalMove as error:
            raise error.at(None, line_of(listed, index)) from None
    return Replay(header, game.log, path, len(listed), cut_off, sidenotes, game)


def _from_typed(document: YamlMapping, path: Path | None) -> Replay:
    """Complete a typed game, and then referee it as strictly as any other."""
    from .typed.game import completed  # A table should not wait for it.

    if "format" in document or document.keys().isdisjoint({"game", "seats", "events"}):
        check_format(document, "replay", FORMAT)
    header, events, sidenotes, places = completed(document)
    game = new_game(header.rules, len(header.seats))
    for index, event in enumerate(events):
        try:
            _referee(game, event, index)
        except IllegalMove as error:
            line = line_of(document["events"], places[index] or 0)
            raise error.at(None, line or line_of(document, "events")) from None
    return Replay(header, game.log, path, len(events), False, sidenotes, game, places)


def _check_played_here(event: Event, game: AnyGame) -> None:
    """Refuse what only happens at a real table."""
    if isinstance(event, Slap) and event.untimed:
        raise IllegalMove("only a typed game can have an untimed slap")
    if isinstance(event, Deal) and isinstance(game, SynGame) and not game.round:
        dealer = game.next_order[-1]
        if event.dealer != dealer:
            raise IllegalMove(f"dealer is {event.dealer}, but by the rules it must be {dealer}")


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
    return {
        index: sidenote
        for index, item in enumerate(listed)
        if isinstance(item, dict)
        and not item.keys().isdisjoint(Sidenote.__struct_fields__)
        and (sidenote := take_sidenote(item, seats, line_of(listed, index)))
    }


def _as_events(listed: list[Any], kind: Any) -> list[Event]:
    try:
        events = schema.build(listed, list[kind])
        schema.check_text("".join([getattr(event, "why", "") for event in events]), "why")
        tells = (tell for event in events for tell in getattr(event, "tells", ()))
        schema.check_text("".join(tell.how for tell in tells), "how")
        misses = (miss for event in events for miss in getattr(event, "missed", ()))
        schema.check_text("".join(miss.why for miss in misses), "why")
        changes = (each for event in events for each in event.mood_changes)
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
        if not (log[-1].t if log else 0) <= recorded.t < LONGEST_GAME_MS:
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
