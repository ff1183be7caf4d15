"""A table with no screen, which serves games until it is stopped."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ..replays.summary import Summary
from ..table.clock import Clock
from ..table.session import Session
from .hosting import Hosting
from .sockets import LoopClock


async def serve_headless(
    open_table: Callable[[Clock], Hosting], pace: str | None, say: Callable[[str], None]
) -> signal.Signals:
    """The first thing said is the invite. Returns the signal that stopped it."""
    loop, hosting = asyncio.get_running_loop(), open_table(LoopClock())
    stopped: asyncio.Future[signal.Signals] = loop.create_future()

    def stop(cause: signal.Signals) -> None:
        if not stopped.done():
            stopped.set_result(cause)

    for each in signal.Signals:
        ends_it = each.name in ("SIGINT", "SIGTERM", "SIGHUP")
        if ends_it and signal.getsignal(each) != signal.SIG_IGN:
            with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels this instead.
                loop.add_signal_handler(each, stop, each)
    hosting.room.pace = pace or hosting.room.pace
    hosting.on_end = lambda session: say(_in_one_line(session))
    serving = asyncio.create_task(hosting.serve())
    try:
        say(str(hosting.invite))
        either: list[asyncio.Future[Any]] = [serving, stopped]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
    finally:
        serving.cancel()
        with suppress(asyncio.CancelledError):
            await serving
        hosting.close()
    return stopped.result()


def _in_one_line(session: Session) -> str:
    summary = Summary.of(session.replay)
    saved = f"Not saved. {session.save_problem}" if session.save_problem else session.replay.path
    return f"{', '.join(summary.names)}: {summary.outcome}. {saved}"
