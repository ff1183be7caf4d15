"""Bots that other packages provide. One is imported only when a person picks it."""

from functools import cache
from random import Random
from typing import TYPE_CHECKING, cast

from ..engine.errors import BotError
from ..engine.ers.match import Reaction
from ..engine.ers.view import ErsView
from ..engine.events import Seat
from ..engine.syn.match import Choice
from ..engine.syn.view import SynView

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


@cache
def installed() -> dict[str, "EntryPoint"]:
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group="screwball.bots")}


class PluggedIn:
    """Stands in at the match for someone else's code, which runs in a process of its own.

    Nothing less can stop every loop, from any thread, or catch all that the code prints.
    """

    patterns_only = False

    def __init__(self, name: str, seat: Seat, random: Random) -> None:
        from .plugin_process import process_for

        if name not in installed():
            raise BotError(f"the plug-in bot {name!r} is not installed")
        self._process = process_for(name, installed()[name].value)
        self._number = self._process.make_bot(self, seat, random)

    def choose(self, view: SynView) -> Choice:
        return cast(Choice, self._process.ask(self._number, "choose", view))

    def react(self, view: ErsView) -> Reaction | None:
        return cast(Reaction | None, self._process.ask(self._number, "react", view))
