"""The text of a replay, and the writing of new files."""

import errno
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from io import FileIO
from itertools import count
from pathlib import Path

from ..common.errors import if_refused
from ..common.files import schema, strict_yaml, wrapped_yaml
from ..common.files.folders import safe_name
from ..common.files.yaml_edit import with_numbers
from ..engine.ers.events import Flip
from ..engine.events import Event
from ..engine.games import new_game
from ..engine.player import does
from ..engine.syn.events import Deal
from .event_text import FIRST_WITH_NAMES, seat_labels, worded
from .header import Header
from .sidenotes import Sidenotes


class EventLines:
    """Writes a game's events, with a heading over each round or pile.

    It follows the game as it goes, so that writing one more move takes no longer in a long game.
    """

    def __init__(self, header: Header) -> None:
        self._header = header
        self._labels = seat_labels(header)
        self._game = new_game(header.rules, len(header.seats))

    def text(self, log: Sequence[Event], sidenotes: Sidenotes, first: int = 0) -> str:
        """The events of `log`, from the one at index `first`."""
        if len(self._game.log) > first:
            self._game = self._game.at_start()
        lines = []
        for index in range(first, len(log)):
            lines.append(self._heading(log, index))
            beside = schema.plain(sidenotes[index]) if index in sidenotes else {}
            item = worded(schema.plain(log[index]) | beside, self._header, self._labels)
            lines.append(wrapped_yaml.list_item(item))
        return "".join(lines)

    def _heading(self, log: Sequence[Event], index: int) -> str:
        event, game, names = log[index], self._game, self._header.names
        if self._header.format < FIRST_WITH_NAMES or not isinstance(event, Deal | Flip):
            return ""
        game.catch_up(log, index)
        if isinstance(event, Deal):
            title = f"Round {event.round}.", f"{does(names[event.dealer], 'deal')}.", "Lives:"
            scores = {seat: lives for seat, lives in game.view().lives.items() if lives}
        elif event.number == 1 or game.opens_chapter(event):
            view = game.view()
            title = f"Pile {view.tricks + 1}.", f"{does(names[event.seat], 'lead')}.", "Cards:"
            scores = view.counts
        else:
            return ""
        *others, last = (_score(names[seat], score) for seat, score in scores.items())
        return wrapped_yaml.comment([*title, *(f"{each}," for each in others), last])


def _score(name: str, score: int) -> str:
    """A name such as Otto 2 needs a word between it and its score."""
    return f"{name} has {score}" if name[-1].isdecimal() else f"{name} {score}"


def replay_text(header: Header, events: Sequence[Event], sidenotes: Sidenotes | None = None) -> str:
    lines = EventLines(header).text(events, sidenotes or {})
    written = schema.plain(header)
    for seat in written["seats"]:
        if "settings" in seat:
            seat["settings"] = with_numbers(seat["settings"])
    return f"{wrapped_yaml.block(written)}events:\n{lines}"


def replay_bytes(
    header: Header, events: Sequence[Event], sidenotes: Sidenotes | None = None
) -> bytes:
    data = replay_text(header, events, sidenotes).encode()
    check_size(len(data))
    return data


def check_size(size: int) -> None:
    """Fail as a full disk does if the reader would refuse a file of this size."""
    if size > strict_yaml.MAX_BYTES:
        limit = f"{strict_yaml.MAX_BYTES >> 20} MiB"
        raise OSError(errno.EFBIG, f"The game is too long for a replay, whose limit is {limit}")


def file_stem(started: datetime, game: str) -> str:
    return f"{started:%Y-%m-%d-%H%M%S}-{safe_name(game)}"


def save_new(folder: Path, stem: str, data: bytes, suffix: str = ".yaml") -> Path:
    """A new file that holds all of `data`. A taken name gets a number. A failure leaves no file."""
    folder.mkdir(parents=True, exist_ok=True)
    for attempt in count(1):
        path = folder / (stem + (f"-{attempt}" if attempt > 1 else "") + suffix)
        with suppress(FileExistsError):
            file = FileIO(path, "xb")
            break
    try:
        with file:
            write_all(file, data)
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise
    return path


def save_replay(
    folder: Path,
    stem: str,
    header: Header,
    events: Sequence[Event],
    sidenotes: Sidenotes | None = None,
) -> Path:
    with if_refused("cannot save a replay here", folder):
        return save_new(folder, stem, replay_bytes(header, events, sidenotes))


def write_all(file: FileIO, data: bytes) -> None:
    # Unbuffered, so that a killed process loses nothing. A nearly full disk takes only a part.
    while data:
        data = data[file.write(data) :]
