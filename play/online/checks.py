"""A guest's checks on what a host sends. Nothing is trusted until it has passed them."""

from pathlib import Path
from typing import Any, Final

from ...common.errors import InvalidInput, ScrewballError, if_refused
from ...common.files import schema
from ...engine.events import Seat
from ...replays.reader import parse_replay
from ...replays.replay import Replay
from ...replays.writer import file_stem, replay_bytes, save_new
from ..narration.games import NARRATORS
from ..narration.names import Names
from ..table.updates import TableInfo, Update
from .messages import Garbled

LONGEST_TEXT: Final = 2000
LONGEST_LIST: Final = 200
_TIMES: Final = ("t", "reaction_ms")
_SEAT_FIELDS: Final = (
    "seat turn challenger to target dealer leader winners losers order away barred out".split()
)
_SLIPS: Final = (LookupError, AssertionError, ArithmeticError, TypeError, ValueError, StopIteration)


def check_parts(part: object, seats: int | None = None) -> None:
    """Raise `Garbled` unless text is safe to draw, numbers are sane and seats are the table's."""
    try:
        _walk(schema.plain(part), "", seats)
    except InvalidInput as error:
        raise Garbled(error.message) from None


def _walk(value: object, key: object, seats: int | None) -> None:
    if isinstance(value, str):
        schema.check_text(value, "a message")
        _insist(len(value) <= LONGEST_TEXT, "a text is too long")
    elif isinstance(value, dict):
        _walk(list(value), "seat", seats)
        for name, item in value.items():
            if name != "rules" or seats is None:  # A game's rules have their own limits.
                _walk(item, name, seats)
    elif isinstance(value, list | tuple):
        _insist(len(value) <= LONGEST_LIST, "a list is too long")
        for item in value:
            _walk(item, key, seats)
    elif isinstance(value, int | float) and not isinstance(value, bool):
        _insist(0 <= value <= (10**12 if key in _TIMES else 10**7), "a number is out of range")
        _insist(not seats or key not in _SEAT_FIELDS or 1 <= value <= seats, "no such seat")


def check_table(table: TableInfo, seat: Seat | None) -> None:
    check_parts(table, len(table.seats))
    _insist(len(table.seats) in table.rules.SEATS, "the table has the wrong number of seats")
    _insist(seat is None or seat in table.people, "that seat is not a person's")
    _insist(table.online and not table.guided, "the table is not an online one")


def check_update(update: Update, table: TableInfo, seat: Seat | None) -> None:
    check_parts(update, len(table.seats))
    status, views = update.status, [update.view, *(step.view for step in update.steps)]
    _insist(status.pace in table.paces and status.pace_factor <= 10, "the pace is unknown")
    _insist(all(view.rules == table.rules for view in views), "the rules have changed")
    _insist(all(getattr(view, "seat", seat) == seat for view in views), "the view is another's")
    _insist(all(step.events for step in update.steps), "a move has no events")
    _insist(seat is not None or not update.moves, "an onlooker has moves")
    # The surest test that a view hangs together is to put it into words, as the screen will.
    narrator, names = NARRATORS[table.rules.FAMILY], Names(table, [seat] if seat else [])
    try:
        narrator.picture(table, update, names)
        for view in views:
            narrator.stage(view, names, 0)
    except _SLIPS:
        raise Garbled("the table does not hang together") from None


def received_replay(text: str, table: TableInfo) -> Replay[Any]:
    """Parse and referee a host's replay, and check that it is the game that was played."""
    try:
        replay = parse_replay(text.encode())
    except ScrewballError as error:
        raise Garbled(f"its replay is not a fair game: {error.message}") from None
    header = replay.header
    played = TableInfo.of(header)
    same = (played.rules, played.seats, played.mode) == (table.rules, table.seats, table.mode)
    _insist(same and header.mode in ("game", "practice"), "its replay is of another game")
    _insist(not header.rung and not header.origin, "its replay is of another game")
    _insist(bool(header.guests) or not any(p.plugin for p in header.seats), "its replay is local")
    _insist(replay.result is not None, "its replay is unfinished")
    return replay


def save_received(replay: Replay[Any], folder: Path) -> Path:
    """Save a host's replay under a name that this machine chooses, unless it is there already."""
    stem = file_stem(replay.header.started, replay.header.game)
    with if_refused("cannot save a replay here", folder):
        data = replay_bytes(replay.header, replay.events, replay.sidenotes)
        copies = (path for path in folder.glob(f"{stem}*.yaml") if path.read_bytes() == data)
        return next(copies, None) or save_new(folder, stem, data)


def _insist(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Garbled(otherwise)
