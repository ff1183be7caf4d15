"""The text of a replay, and the writing of new files."""

import errno
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from io import FileIO
from itertools import count
from pathlib import Path

from ..common.errors import if_refused
from ..common.files import schema, strict_yaml
from ..common.files.folders import safe_name
from ..engine.events import Event
from .header import Header
from .sidenotes import Sidenotes


def event_lines(events: Iterable[Event], sidenotes: Sidenotes, first: int = 0) -> str:
    """A line of YAML for each event. `first` is the index of the first of them."""
    lines = []
    for index, event in enumerate(events, first):
        beside = schema.plain(sidenotes[index]) if index in sidenotes else {}
        lines.append(f"- {strict_yaml.dump(schema.plain(event) | beside, one_line=True)}")
    return "".join(lines)


def replay_text(header: Header, events: Iterable[Event], sidenotes: Sidenotes | None = None) -> str:
    return (
        f"{strict_yaml.dump(schema.plain(header))}events:\n{event_lines(events, sidenotes or {})}"
    )


def replay_bytes(
    header: Header, events: Iterable[Event], sidenotes: Sidenotes | None = None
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
    events: Iterable[Event],
    sidenotes: Sidenotes | None = None,
) -> Path:
    with if_refused("cannot save a replay here", folder):
        return save_new(folder, stem, replay_bytes(header, events, sidenotes))


def write_all(file: FileIO, data: bytes) -> None:
    # Unbuffered, so that a killed process loses nothing. A nearly full disk takes only a part.
    while data:
        data = data[file.write(data) :]
