"""Keeps a replay file in step with a game as it is played."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from io import FileIO
from pathlib import Path
from typing import Final, Self

from msgspec.structs import replace

from ..common.errors import InvalidInput, ScrewballError
from ..common.files.atomic import patiently, write_atomically
from ..common.files.lock import Lock
from ..common.text.dates import local_now
from ..engine.events import Event, Mark
from . import writer
from .annotations import Annotations, without_annotations
from .appending import LineStyle, open_ended
from .header import Header
from .reader import parse_replay, read_replay
from .replay import Replay
from .sidenotes import Sidenote, Sidenotes

TIME_NOTED_EVERY: Final = timedelta(minutes=5)


class Recorder:
    """Adds each move to a game's file, and writes the file again if it is deleted or changed.

    A failed write only sets `problem`. What a person writes on the file stays there, and is kept
    out of `header` and `sidenotes`, so that nothing that is made from the game inherits it.
    """

    def __init__(self, header: Header) -> None:
        self.header = header
        self.sidenotes: dict[int, Sidenote] = {}
        """The talk beside each event, which must be here before that event is synced."""
        self.path: Path | None = None
        self.problem: str | None = None
        self._file: os.stat_result | None = None
        """Which file is being added to. Windows could not move or delete one that was kept open."""
        self._lock: Lock | None = None
        self._log: Sequence[Event] = ()
        self._written = 0
        self._contents = bytearray()
        """What the file should hold."""
        self._style = LineStyle()
        self._lines = writer.EventLines(header)
        self._annotations = Annotations()
        self._times: dict[int, datetime] = {}
        """When some of the events were played, by index."""
        self._time_due = local_now() + TIME_NOTED_EVERY

    @classmethod
    def reopen(cls, path: Path) -> tuple[Self, Replay]:
        """Carry on with an unfinished game's file."""
        lock = Lock(path)
        try:
            replay = read_replay(path)
            if replay.result:
                raise InvalidInput("this game is finished", str(path))
        except Exception:
            lock.release()
            raise
        bare = without_annotations(replay)
        recorder = cls(bare.header)
        for index, sidenote in bare.sidenotes.items():
            if sidenote.said:
                recorder.sidenotes[index] = Sidenote(sidenote.said)
            if sidenote.at:
                recorder._times[index] = sidenote.at
        recorder._time_due = local_now()
        recorder._annotations = Annotations.of(replay)
        recorder.path, recorder._lock, recorder._log = path, lock, replay.events
        with recorder._noting_failure(path):
            recorder._make_appendable(path, replay)
        return recorder, replay

    @property
    def closed(self) -> bool:
        return self._lock is None

    def start_in(self, folder: Path, log: Sequence[Event]) -> None:
        """Save the game so far as a new file in `folder`, and record there from now on."""
        self._release()
        self.problem, self._log = None, log
        with self._noting_failure(folder):
            self._start_file(folder)

    def sync(self, log: Sequence[Event]) -> None:
        self._log = log
        if not (self._file and self.path):
            return
        self._note_time()
        with self._noting_failure(self.path):
            size = len(self._contents)
            if not _is_as_left(self.path, self._file, size):
                self._write_again(self.path)
            elif len(log) > self._written:
                lines = self._lines_from(self._written, self._style)
                writer.check_size(size + len(lines))
                self._append(self.path, lines)

    def add_late_sidenotes(self) -> None:
        """Save talk about an event that is synced already, unless the file has been edited."""
        if self._lock and self.path and not self.problem:
            with self._noting_failure(self.path):
                if _read(self.path) == writer.replay_bytes(self.header, self._log):
                    data = self._whole_file()
                    write_atomically(self.path, data)
                    self._track(self.path, data, LineStyle(), len(self._log))

    def close(self) -> None:
        """Stop recording. With no `problem`, the file was read back and holds the whole game."""
        if self.path and not self.closed:
            with self._noting_failure(self.path):
                # What failed earlier, such as a full disk, may have been put right since.
                if self.problem or _read(self.path) != self._contents:
                    self._write_again(self.path)
                    self.problem = None
        self._release()

    def _note_time(self) -> None:
        """Put the time beside the first new event, if it is due. A peek is not play."""
        new = range(self._written, len(self._log))
        first = next((index for index in new if not isinstance(self._log[index], Mark)), None)
        if first is not None and (now := local_now()) >= self._time_due:
            self._times[first] = now
            self._time_due = now + TIME_NOTED_EVERY

    def _talk_and_times(self) -> Sidenotes:
        return self.sidenotes | {
            index: replace(self.sidenotes.get(index, Sidenote()), at=at)
            for index, at in self._times.items()
        }

    def _start_file(self, folder: Path) -> None:
        data = self._whole_file()
        path = writer.save_new(
            folder, writer.file_stem(self.header.started, self.header.game), data
        )
        self._release()
        self.path, self._lock = path, Lock(path)
        self._track(path, data, LineStyle(), len(self._log))

    def _make_appendable(self, path: Path, replay: Replay) -> None:
        data = path.read_bytes()
        opened = open_ended(data, replay)
        if not opened or not data.startswith(opened[0]):
            self._write_again(path)
            return
        whole, style = opened
        if whole != data:
            os.truncate(path, len(whole))
        self._track(path, whole, style, replay.stored or 0)

    def _write_again(self, path: Path) -> None:
        """Replace the file with the whole game, and lose nothing that a person has typed in it."""
        found = _read(path)
        is_edited = not self._contents.startswith(found)  # Not merely deleted or cut short.
        theirs = self._this_game_in(found) if is_edited else None
        has_new_notes = False
        if theirs:
            has_new_notes = Annotations.of(theirs) != self._annotations
            self._annotations = Annotations.of(theirs)

        # The best start is their copy, then the last one written here, as both hold comments.
        from_theirs = self._completed(found) if theirs else None
        from_ours = None if from_theirs or has_new_notes else self._completed(bytes(self._contents))
        data, style = from_theirs or from_ours or (self._whole_file(), LineStyle())
        writer.check_size(len(data))

        if is_edited and not from_theirs and not data.startswith(found):
            writer.save_new(path.parent, path.name, found, ".bak")
        write_atomically(path, data)
        self._track(path, data, style, len(self._log))

    def _this_game_in(self, data: bytes) -> Replay | None:
        """The replay in `data`, if it is this game or the first part of it."""
        try:
            replay = parse_replay(data)
        except ScrewballError:
            return None
        same_moves = replay.events[: replay.stored] == self._log[: replay.stored]
        return replay if same_moves and _identity(replay.header) == _identity(self.header) else None

    def _completed(self, data: bytes) -> tuple[bytes, LineStyle] | None:
        """`data` with the moves that it lacks, if it is this game in a form that can take them."""
        replay = self._this_game_in(data)
        if not replay or not (opened := open_ended(data, replay)):
            return None
        whole, style = opened
        return whole + self._lines_from(replay.stored or 0, style), style

    def _whole_file(self) -> bytes:
        bare = Replay(self.header, self._log, sidenotes=self._talk_and_times())
        replay = self._annotations.put_on(bare)
        return writer.replay_bytes(replay.header, replay.events, replay.sidenotes)

    def _lines_from(self, first: int, style: LineStyle) -> bytes:
        return style.encode(self._lines.text(self._log, self._talk_and_times(), first))

    def _track(self, path: Path, contents: bytes, style: LineStyle, events: int) -> None:
        """Note what the file now holds, so that later moves can be added to it."""
        self._contents = bytearray(contents)
        self._style = style
        self._written = events
        self._file = path.stat()

    def _append(self, path: Path, lines: bytes) -> None:
        self._contents += lines
        with patiently(lambda: FileIO(path, "ab")) as file:
            writer.write_all(file, lines)
        self._written = len(self._log)

    def _release(self) -> None:
        self._file = None
        if self._lock:
            self._lock.release()
        self._lock = None

    @contextmanager
    def _noting_failure(self, place: Path) -> Iterator[None]:
        try:
            yield
        except (OSError, InvalidInput) as error:
            cause = error.strerror if isinstance(error, OSError) else error.message
            self.problem = f"{cause}: {place}"
            self._file = None


def _is_as_left(path: Path, file: os.stat_result, size: int) -> bool:
    try:
        found = path.stat()
    except OSError:
        return False
    return found.st_size == size and os.path.samestat(found, file)


def _identity(header: Header) -> object:
    return header.started, header.seed, header.mode, header.rules, header.names


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""
