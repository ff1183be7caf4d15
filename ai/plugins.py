"""Bots that other packages provide. One is imported only when a person picks it."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Final

from ..engine.errors import BotError
from ..engine.ers.match import Reaction
from ..engine.ers.view import ErsView
from ..engine.events import Seat
from ..engine.syn.match import Choice
from ..engine.syn.view import SynView
from ..glyphs import printable
from .ers.style import FASTEST_MS

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

SLOWEST_MS: Final = 10_000


@cache
def installed() -> dict[str, "EntryPoint"]:
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group="screwball.bots")}


class PluggedIn:
    """Stands between the match and someone else's code, and blames that code by name."""

    patterns_only = False

    def __init__(self, name: str, seat: Seat, random: Random) -> None:
        self._name = name
        if name not in installed():
            raise BotError(f"the plug-in bot {name!r} is not installed")
        with self._blamed():
            self._bot = installed()[name].load()(seat, random)

    def choose(self, view: SynView) -> Choice:
        with self._blamed():
            choice = self._bot.choose(deepcopy(view))
        if not isinstance(choice, Choice) or not isinstance(choice.swap, bool):
            raise self._illegal(choice, "choose() must return Choice(True) or Choice(False)")
        return Choice(choice.swap, _one_line(choice.why))

    def react(self, view: ErsView) -> Reaction | None:
        with self._blamed():
            reaction = self._bot.react(deepcopy(view))
        if reaction is None:
            return None
        timed = isinstance(reaction, Reaction) and isinstance(reaction.ms, int | float)
        if not timed or not FASTEST_MS <= reaction.ms <= SLOWEST_MS:
            rule = f"react() must return None or a Reaction of {FASTEST_MS} to {SLOWEST_MS} ms"
            raise self._illegal(reaction, rule)
        return Reaction(round(reaction.ms), _one_line(reaction.why))

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            cause = _one_line(f"{type(error).__name__}: {error}")
            raise BotError(f"the bot {self._name!r} raised {cause}") from error

    def _illegal(self, move: object, rule: str) -> BotError:
        return BotError(f"the bot {self._name!r} made an illegal move, {_one_line(move)}: {rule}")


def _one_line(value: object) -> str:
    return printable(" ".join(str(value).split())[:200])
