"""Writes replay files: whole, or an event at a time as a game is played."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from io import FileIO
from itertools import count
from pathlib import Path
from typing import Self

from ..engine.errors import InvalidInput
from ..engine.events import Event
from ..files import schema, strict_yaml
from ..files.lock import Lock
from .header import Header
from .reader import read_replay
from .replay import Replay


def event_lines(events: Iterable[Event]) -> str:
    return "".join(f"- {strict_yaml.dump(schema.plain(event), one_line=True)}" for event in events)


def replay_text(header: Header, events: Iterable[Event]) -> str:
    return f"{strict_yaml.dump(schema.plain(header))}events:\n{event_lines(events)}"


def safe_name(game: str) -> str:
    """Fit for a file name on every platform, whatever the game is called."""
    return re.sub(r"[^a-z0-9]+", "-", game.lower()).strip("-")[:30] or "game"


def file_stem(started: datetime, game: str) -> str:
    return f"{started:%Y-%m-%d-%H%M%S}-{safe_name(game)}"


def create_file(folder: Path, stem: str, suffix: str = ".yaml") -> tuple[Path, FileIO]:
    """A file that did not exist before. Taken names get a number."""
    folder.mkdir(parents=True, exist_ok=True)
    for attempt in count(1):
        path = folder / (stem + (f"-{attempt}" if attempt > 1 else "") + suffix)
        with suppress(FileExistsError):
            return path, FileIO(path, "xb")
    raise AssertionError


def save_replay(folder: Path, stem: str, header: Header, events: Iterable[Event]) -> Path:
    try:
        path, file = create_file(folder, stem)
        with file:
            _write_all(file, replay_text(header, events).encode())
    except OSError as error:
        raise InvalidInput(f"cannot save a replay here: {error.strerror}", str(folder)) from None
    return path


class Recorder:
    """Keeps a file in step with a game's log. A failed write only sets `problem`."""

    def __init__(self, header: Header) -> None:
        self.header = header
        self.path: Path | None = None
        self.problem: str | None = None
        self._file: FileIO | None = None
        self._lock: Lock | None = None
        self._written = 0

    @classmethod
    def reopen(cls, path: Path) -> tuple[Self, Replay]:
        """Carry on with an unfinished game's file."""
        claim = Lock(path)
        try:
            replay = read_replay(path)
            if replay.result:
                raise InvalidInput("this game is finished", str(path))
        except Exception:
            claim.release()
            raise
        recorder = cls(replay.header)
        recorder.path, recorder._lock = path, claim
        try:
            recorder._written = _make_appendable(path, replay, claim)
            recorder._file = FileIO(path, "ab")
        except OSError as error:
            recorder._fail(error, path)
        return recorder, replay

    def start_in(self, folder: Path, log: Sequence[Event]) -> None:
        """Save the game so far as a new file in `folder`, and record there from now on."""
        self.close()
        self.problem = path = None
        try:
            path, self._file = create_file(folder, file_stem(self.header.started, self.header.game))
            self._lock = Lock(path)
            _write_all(self._file, replay_text(self.header, log).encode())
            self.path, self._written = path, len(log)
        except OSError as error:
            self._fail(error, folder)
            if path:
                with suppress(OSError):
                    path.unlink()

    def sync(self, log: Sequence[Event]) -> None:
        if self._file and len(log) > self._written:
            try:
                _write_all(self._file, event_lines(log[self._written :]).encode())
                self._written = len(log)
            except OSError as error:
                self._fail(error, self.path)

    def close(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.close()
        if self._lock:
            self._lock.release()
        self._file = self._lock = None

    def _fail(self, error: OSError, place: Path | None) -> None:
        self.problem = f"{error.strerror}: {place}"
        self.close()


def _write_all(file: FileIO, data: bytes) -> None:
    # Unbuffered, so that a killed process loses nothing. A nearly full disk takes only a part.
    while data:
        data = data[file.write(data) :]


def _make_appendable(path: Path, replay: Replay, claim: Lock) -> int:
    """Leave the file ending on a whole event line, and say how many events it holds."""
    data = path.read_bytes()
    stored = replay.events[: replay.stored]
    ending = ("\n" + (event_lines(stored[-1:]) or "events:\n")).encode()
    whole = data[: data.rfind(b"\n") + 1] if replay.cut_off else data
    if whole.endswith(ending):
        with path.open("r+b") as file:
            file.truncate(len(whole))
        return len(stored)
    # Another program has saved it. Keep that copy, comments and all, and start from a fresh one.
    _, original = create_file(path.parent, path.name, ".bak")
    with original:
        _write_all(original, data)
    claim.replace(replay_text(replay.header, replay.events).encode())
    return len(replay.events)
