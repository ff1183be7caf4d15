"""Moods: a condition on what an onlooker knows, and the settings that change while it holds."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, Final, Protocol, TypeVar

from msgspec import Meta, Struct, inspect
from msgspec.structs import replace

from ..common.declarations import About
from ..common.limits import Entries, Prose
from ..engine.ers.view import ErsView
from ..engine.events import MoodChange, MoodName, Seat
from ..engine.game import AnyGame
from ..engine.rules import Family
from .conditions import COMPARISONS, Condition, parse_condition
from .face import Feeling
from .facts import TABLE_FACTS, Onlooker, Value, View

StyleT = TypeVar("StyleT", bound=Struct)

MAX_MOODS: Final = 12
"""How many moods one bot can have."""


@cache
def types_of_settings(style: type[Struct]) -> dict[str, Any]:
    shape: Any = inspect.type_info(style)
    return {field.name: field.type for field in shape.fields}


class Mood(Struct, frozen=True, omit_defaults=True):
    name: Annotated[MoodName, About("Name", "The word that shows at its seat.")]
    when: Annotated[Prose, About("When", "Such as `lives is 1 or cards < 8`.")]
    set: Annotated[
        Entries[Prose, Any], About("Set", "Settings of either game, and their values in this mood.")
    ] = {}
    add: Annotated[
        Entries[Prose, Any], About("Add", "Settings of either game, and what is added to each.")
    ] = {}
    face: Annotated[Feeling, About("Face", "How it looks in this mood.")] = "calm"

    @property
    def condition(self) -> Condition:
        return parse_condition(self.when)

    def applied_to(self, style: StyleT) -> StyleT:
        """A style as it is in this mood. A sum stays within its setting's range."""
        changes = {}
        for key in style.__struct_fields__:
            if key in self.set or key in self.add:
                usual = getattr(style, key)
                value = self.set.get(key, usual)
                if key in self.add:
                    limits = types_of_settings(type(style))[key]
                    value = min(max(round(value + self.add[key], 9), limits.ge), limits.le)
                changes[key] = usual | value if isinstance(value, dict) else value
        return replace(style, **changes)


Moods = Annotated[tuple[Mood, ...], Meta(max_length=MAX_MOODS)]


Check = tuple[Callable[[Onlooker, Seat], Value | None], Callable[[Any, Any], bool], Value]
"""A test with nothing left to look up: how to get its fact, how to compare it, and with what.

It is `Test.passes` without the case folding, which no fact of the table needs.
"""


class MoodInPlay(Struct, frozen=True):
    """A bot's mood as it is in one game."""

    name: str
    condition: Condition
    style: Any
    facts: frozenset[str]
    """What its condition asks for."""
    cases: tuple[tuple[Check, ...], ...]
    """Its condition again, in the form that is quickest to ask at every deal and every pile."""


def moods_in_play(moods: Sequence[Mood], game: Family, style: Struct) -> tuple[MoodInPlay, ...]:
    """Those of a bot's moods that can come over it in this game."""
    return tuple(
        MoodInPlay(
            mood.name, condition, mood.applied_to(style), condition.facts, _checks(condition)
        )
        for mood in moods
        if (condition := mood.condition.within(game)).cases
    )


def _checks(condition: Condition) -> tuple[tuple[Check, ...], ...]:
    return tuple(
        tuple((TABLE_FACTS[test.fact], COMPARISONS[test.comparison], test.value) for test in case)
        for case in condition.cases
    )


class MoodyBot(Protocol):
    def set_mood(self, name: str, style: Any) -> None:
        """Play in this style from now on. The name is empty for a bot's usual self."""


class Temper(Struct, frozen=True):
    """A seated bot, and the ways that it can be."""

    bot: MoodyBot
    usual: Struct
    moods: Sequence[MoodInPlay]

    def mood_at(self, table: Onlooker, seat: Seat) -> MoodInPlay | None:
        """The first of its moods that holds."""
        for mood in self.moods:
            for case in mood.cases:
                for read, compare, value in case:
                    known = read(table, seat)
                    if known is None or not compare(known, value):
                        break
                else:
                    return mood
        return None


class MoodKeeper:
    """Puts each bot at a table in the first of its moods that holds."""

    def __init__(self, tempers: Mapping[Seat, Temper], game: AnyGame) -> None:
        self._tempers = tempers
        self._onlooker = Onlooker()
        asked: set[str] = set()
        for seat, temper in tempers.items():
            for mood in temper.moods:
                asked |= mood.facts
                if mood.name == game.moods.get(seat):
                    temper.bot.set_mood(mood.name, mood.style)
        self.observe = self._onlooker.observe if "grudge" in asked else None
        if game.log and asked & {"comeback", "races_lost"}:
            self._look_back(game)

    def _look_back(self, game: AnyGame) -> None:
        """See again what came before a game was resumed."""
        again = game.at_start()
        for place, move in enumerate(game.log, 1):
            if len(again.log) < place and again.settles_moods(move):
                again.catch_up(game.log, place)
                self._look(again.view(), move.t)

    def _look(self, view: View, t: int) -> None:
        # Moods are settled after every pile, so the flips between need not be heard.
        if type(view) is ErsView and view.take:
            self._onlooker.observe(view.take)
        self._onlooker.look(view, t)

    def settle(self, view: View, t: int) -> tuple[MoodChange, ...]:
        self._look(view, t)
        onlooker, were = self._onlooker, view.moods
        changes: tuple[MoodChange, ...] = ()
        for seat, temper in self._tempers.items():
            mood = temper.mood_at(onlooker, seat) if seat in onlooker.scores else None
            if mood and mood.name != were.get(seat):
                temper.bot.set_mood(mood.name, mood.style)
                changes += (MoodChange(seat, mood.name),)
            elif not mood and seat in were:
                temper.bot.set_mood("", temper.usual)
                changes += (MoodChange(seat, None),)
        return changes
