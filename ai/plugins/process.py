"""Starts, questions and ends the process that a plug-in runs in."""

import atexit
import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import threading
import weakref
from contextlib import suppress
from io import BufferedReader
from itertools import count
from random import Random
from typing import Final, cast

from ...common.errors import BotError, InvalidInput
from ...engine.events import Seat
from .blame import Culprit

MOVE_SECONDS: Final = 5
SETUP_FACTOR: Final = 3
"""Importing and making a bot may take this many times as long as a move."""
LIMIT_VARIABLE: Final = "SCREWBALL_PLUGIN_SECONDS"
MOST_PRINTED: Final = 1 << 20
"""How many bytes of what one call prints are passed on."""

_processes: dict[tuple[int, Culprit], "PluginProcess"] = {}


def process_for(name: str, source: str) -> "PluginProcess":
    """The one process for all of a plug-in's bots. Starting it takes longer than a game."""
    culprit = Culprit(name, source)
    key = os.getpid(), culprit  # A forked worker must not use its parent's.
    if key not in _processes or not _processes[key].alive:
        try:
            _processes[key] = PluginProcess(culprit)
        except OSError as error:
            raise BotError(f"the bot {name!r} could not be started: {error.strerror}") from None
    return _processes[key]


@atexit.register
def end_all() -> None:
    for key in list(_processes):
        if key[0] == os.getpid():
            _processes.pop(key).end(grace=1)


def stop_waiting() -> None:
    """Give up on any plug-in that is being waited for. Another thread or a signal may call this."""
    for (owner, _), process in list(_processes.items()):
        if owner == os.getpid():
            process.give_up()


class PluginProcess:
    def __init__(self, culprit: Culprit) -> None:
        self._culprit = culprit
        self._seconds = _move_seconds()
        self._turn = threading.Lock()
        self._numbers = count(1)
        self._finished: list[int] = []
        self._imported = False
        self.observes = False
        """Whether its bots want to be told the events. It is known once one has been made."""
        self._failure: BotError | None = None
        # Unlike a pipe, a file never fills up, so it needs no thread to empty it.
        self._printed = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        lifeline, held = os.pipe()
        self._lifeline = os.fdopen(held, "wb")
        watched = os.getpid() if sys.platform == "win32" else lifeline
        program = [sys.executable, "-P", "-u", "-m", f"{__package__}.worker"]
        try:
            self._child = subprocess.Popen(
                [*program, culprit.name, culprit.source, str(watched)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._printed,
                env={
                    **os.environ,
                    "PYTHONPATH": os.pathsep.join(map(str, sys.path)),
                    "PYTHONIOENCODING": "utf-8:backslashreplace",
                },
                pass_fds=[lifeline] if sys.platform == "linux" else [],
                start_new_session=True,  # Away from the terminal, its keys and its screen.
            )
        finally:
            os.close(lifeline)
        assert self._child.stdin
        self._requests, self._replies = self._child.stdin, cast(BufferedReader, self._child.stdout)

    @property
    def alive(self) -> bool:
        return not self._failure

    def make_bot(self, owner: object, seat: Seat, random: Random) -> int:
        """The number of a new bot, which lasts as long as `owner`."""
        if not self._imported:
            self.observes = bool(self.ask(0, "import"))
            self._imported = True
        number = next(self._numbers)
        self.ask(number, "__init__", seat, random)
        weakref.finalize(owner, self._finished.append, number)
        return number

    def ask(self, number: int, method: str, *arguments: object) -> object:
        seconds = self._seconds * (SETUP_FACTOR if method in ("import", "__init__") else 1)
        with self._turn:
            if self._failure:
                raise self._failure
            finished = [self._finished.pop() for _ in range(len(self._finished))]
            try:
                reply = self._exchange((number, method, arguments, seconds, finished), seconds)
            except BaseException:
                self.end()  # An answer that came late would be taken for the next one.
                raise
            self._pass_on_prints()
        if isinstance(reply, BotError):
            raise reply
        return reply

    def give_up(self) -> None:
        if self._turn.locked():
            self._failure = self._culprit.did("was interrupted")
            self._child.kill()

    def end(self, grace: float = 0) -> None:
        """End the process, after up to `grace` seconds for the plug-in's own `atexit` work."""
        if self._child.returncode is not None:
            return
        self._failure = self._failure or self._culprit.did("was interrupted")
        try:
            with suppress(OSError):
                self._requests.close()
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(grace)
        finally:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(self._child.pid, signal.SIGKILL)
            self._child.kill()
            self._child.wait()
        self._pass_on_prints()
        for file in (self._replies, self._lifeline, self._printed):
            file.close()

    def _exchange(self, request: object, seconds: float) -> object:
        with suppress(OSError):  # If the process has gone, the reading below finds that out.
            self._requests.write(pickle.dumps(request))
            self._requests.flush()
        # `faulthandler` writes here too, but only ASCII. On Windows it reports even a native
        # exception that the plug-in catches, so a reply may still follow.
        dump = ""
        while first := self._replies.peek(1)[:1]:
            if first == pickle.PROTO:
                return pickle.load(self._replies)
            dump += self._replies.read(1).decode(errors="replace")
        deed = "crashed or exited"
        if re.search(r"^Timeout \(", dump, re.MULTILINE):
            deed = f"gave no answer in {seconds:g} s"
        self._failure = self._failure or self._culprit.stopped(deed, dump)
        raise self._failure

    def _pass_on_prints(self) -> None:
        """Copy what the plug-in printed to `sys.stderr`, which the app keeps off its screen."""
        if self._printed.tell():
            self._printed.seek(0)
            text = self._printed.read(MOST_PRINTED).decode(errors="replace").replace("\r\n", "\n")
            self._printed.seek(0)
            self._printed.truncate()
            with suppress(OSError):
                print(text, end="", file=sys.stderr, flush=True)


def _move_seconds() -> float:
    with suppress(ValueError):
        if 0.01 <= (seconds := float(os.environ.get(LIMIT_VARIABLE) or MOVE_SECONDS)) <= 86_400:
            return seconds
    raise InvalidInput("must be a number of seconds from 0.01 to 86400", LIMIT_VARIABLE)
