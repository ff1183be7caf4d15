"""The program that runs one plug-in's bots. `process.py` starts it and talks to it."""

import faulthandler
import os
import pickle
import signal
import sys
from contextlib import suppress
from importlib.metadata import EntryPoint
from pathlib import Path
from types import ModuleType
from typing import Any, BinaryIO, Final

from msgspec.structs import asdict

from ...common.errors import BotError
from ...engine import events
from ...engine.ers.match import Reaction
from ...engine.syn.match import Choice
from ...plugin import Bot, Event
from ..ers.style import FASTEST_MS
from .blame import Culprit, one_line

SLOWEST_MS: Final = 10_000
_NOT_OBSERVED: Final = ("tells", "moods", "missed")
"""Keys of events that a plug-in does not get. The first two are in its view."""
_MODULE: Final = "screwball_bot"
"""The module name of a plug-in file. Its own could hide a library, as `random.py` would."""


def _import_bot(culprit: Culprit) -> Any:
    """Import a plug-in's class. The result is a BotError unless a file defines exactly one."""
    if not culprit.is_file:
        return EntryPoint("", culprit.source, "").load()
    return _only_bot(_run(Path(culprit.source)), culprit)


def _run(path: Path) -> ModuleType:
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__ = str(path)
    sys.path.append(str(path.parent))  # Last, so that the files beside it hide no library.
    # Cached bytecode could hide a quick edit, and would litter the folder.
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module


def _only_bot(module: ModuleType, culprit: Culprit) -> type[Bot] | BotError:
    classes = (each for each in vars(module).values() if isinstance(each, type))
    bots = {each for each in classes if issubclass(each, Bot) and each.__module__ == _MODULE}
    if len(bots) == 1:
        return bots.pop()
    found = ", ".join(sorted(bot.__name__ for bot in bots)) or "none"
    return culprit.did(f"must define one subclass of screwball.plugin.Bot, but defines {found}")


class Worker:
    def __init__(self, culprit: Culprit) -> None:
        self.bots: dict[int, Any] = {}
        self._culprit = culprit
        self._maker: Any = None

    def answer(self, number: int, method: str, arguments: tuple[Any, ...]) -> object:
        """A checked move or a BotError. No object of the plug-in's own may go back."""
        try:
            match method:
                case "import":
                    return self._import()
                case "__init__":
                    self.bots[number] = self._maker(*arguments)
                case _:
                    return self._play(self.bots[number], method, *arguments)
        except BaseException as error:
            return self._culprit.raised(error)
        return None

    def _import(self) -> bool | BotError:
        """Whether the bot observes events."""
        self._maker = _import_bot(self._culprit)
        if isinstance(self._maker, BotError):
            return self._maker
        return getattr(self._maker, "observe", Bot.observe) is not Bot.observe

    def _play(self, bot: Any, method: str, news: list[events.Event], view: object = None) -> object:
        for event in news:
            facts = {key: each for key, each in asdict(event).items() if key not in _NOT_OBSERVED}
            bot.observe(Event(do=event.__struct_config__.tag, **facts))
        if method == "choose":
            return self._choice(bot.choose(view))
        if method == "react":
            return self._reaction(bot.react(view))
        return None

    def _choice(self, choice: object) -> Choice | BotError:
        if not isinstance(choice, Choice) or not isinstance(choice.swap, bool):
            return self._illegal(choice, "choose() must return Choice(True) or Choice(False)")
        return Choice(choice.swap, one_line(choice.why))

    def _reaction(self, reaction: Any) -> Reaction | BotError | None:
        if reaction is None:
            return None
        timed = isinstance(reaction, Reaction) and isinstance(reaction.ms, int | float)
        if not timed or not FASTEST_MS <= reaction.ms <= SLOWEST_MS:
            rule = f"react() must return None or a Reaction of {FASTEST_MS} to {SLOWEST_MS} ms"
            return self._illegal(reaction, rule)
        return Reaction(round(float(reaction.ms)), one_line(reaction.why))

    def _illegal(self, move: object, rule: str) -> BotError:
        return self._culprit.did(f"made an illegal move, {one_line(move)}: {rule}")


def serve(worker: Worker) -> None:
    requests, replies = _take_pipes()
    faulthandler.enable(replies)
    with suppress(EOFError, BrokenPipeError):
        while True:
            number, method, arguments, seconds, finished = pickle.load(requests)
            # This timer is in C, so it ends even a loop that never lets other Python code run.
            faulthandler.dump_traceback_later(seconds, exit=True, file=replies)
            for each in finished:
                worker.bots.pop(each, None)
            reply = worker.answer(number, method, arguments)
            faulthandler.cancel_dump_traceback_later()
            replies.write(pickle.dumps(reply))


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move stdin and stdout out of the plug-in's way. What it prints joins stderr."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if sys.platform != "win32":
        # A process that the plug-in forks would otherwise hide the end of this one.
        os.register_at_fork(after_in_child=replies.close)
    return requests, replies


def _end_with(lifeline: int) -> None:
    """Have the system end this process when its parent has gone. On a Mac, the time limit does.

    `lifeline` is a pipe on Linux, and the parent's process id on Windows.
    """
    if sys.platform == "linux":
        import fcntl

        signal.signal(signal.SIGIO, signal.SIG_DFL)
        fcntl.fcntl(lifeline, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)
    elif sys.platform == "win32":
        from _winapi import INFINITE, SYNCHRONIZE, OpenProcess
        from ctypes import byref, c_void_p, windll

        parent = c_void_p(OpenProcess(SYNCHRONIZE, False, lifeline))
        kernel = windll.kernel32
        only_once = 8
        kernel.RegisterWaitForSingleObject(
            byref(c_void_p()), parent, kernel.ExitProcess, None, INFINITE, only_once
        )


if __name__ == "__main__":
    # On Windows, the parent cannot act on Ctrl+C while it waits, so this has to end first.
    signal.signal(signal.SIGINT, signal.SIG_DFL if sys.platform == "win32" else signal.SIG_IGN)
    _end_with(int(sys.argv[3]))
    serve(Worker(Culprit(sys.argv[1], sys.argv[2])))
