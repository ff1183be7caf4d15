"""A table with no screen, which serves games until it is stopped."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from ...ai.arena.signals import noting_signals
from ...replays.summary import Summary
from ..table.clock import Clock, LoopClock
from ..table.session import Session
from .hosting import Hosting

SIGNAL_SECONDS: Final = 0.25
"""How often to look for a signal. On Windows, one does not wake a loop that waits on sockets."""


async def serve_headless(
    open_table: Callable[[Clock], Hosting],
    pace: str | None,
    say: Callable[[str], None],
    advise: Callable[[str], None],
) -> signal.Signals:
    """Say the invite, serve games until a signal comes, and return that signal."""
    hosting = open_table(LoopClock())
    hosting.room.pace = pace or hosting.room.pace
    hosting.on_end = lambda session: say(_in_one_line(session))
    serving = asyncio.create_task(hosting.serve())
    with noting_signals() as stops:
        try:
            say(str(hosting.invite))
            if len(hosting.addresses) > 1:
                listed = ", ".join(f"{ip} ({name})" for ip, name in hosting.addresses.items())
                advise(f"If friends cannot connect, give --bind another address: {listed}.")
            while not serving.done():
                await asyncio.wait([serving], timeout=SIGNAL_SECONDS)
                if stops:
                    break
        finally:
            serving.cancel()
            with suppress(asyncio.CancelledError):
                await serving
            hosting.close()
    return signal.Signals(stops[0])


def _in_one_line(session: Session) -> str:
    summary = Summary.of(session.replay)
    saved = f"Not saved. {session.save_problem}" if session.save_problem else session.replay.path
    return f"{', '.join(summary.names)}: {summary.outcome}. {saved}"
