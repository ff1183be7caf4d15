"""Moods: a condition on what an onlooker knows, and the settings that change while it holds."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Annotated, Any, Final, NamedTuple, Protocol, TypeVar

from msgspec import Meta, Struct, inspect
from msgspec.structs import replace

from ..common.declarations import About
from ..common.limits import Entries, Prose
from ..engine.events import MoodChange, MoodName, Seat
from ..engine.game import AnyGame
from ..engine.rules import Family
from .conditions import Ask, Condition, parse_condition
from .face import Feeling
from .facts import FROM_EVENTS, Onlooker, View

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


class MoodInPlay(NamedTuple):
    """A bot's mood as it is in one game."""

    name: str
    condition: Condition
    style: Any
    facts: frozenset[str]
    """What its condition asks for."""


def moods_in_play(moods: Sequence[Mood], game: Family, style: Struct) -> tuple[MoodInPlay, ...]:
    """Those of a bot's moods that can come over it in this game."""
    return tuple(
        MoodInPlay(mood.name, condition, mood.applied_to(style), condition.facts)
        for mood in moods
        if (condition := mood.condition.within(game)).cases
    )


class MoodyBot(Protocol):
    def set_mood(self, name: str, style: Any) -> None:
        """Play in this style from now on. The name is empty for a bot's usual self."""


class Temper(NamedTuple):
    """A seated bot, and the ways that it can be."""

    bot: MoodyBot
    usual: Struct
    moods: Sequence[MoodInPlay]

    def put_in(self, name: str | None) -> None:
        style = next((mood.style for mood in self.moods if mood.name == name), self.usual)
        self.bot.set_mood(name or "", style)

    def first_that_holds(self, ask: Ask) -> str | None:
        for mood in self.moods:
            if mood.condition.case_that_holds(ask) is not None:
                return mood.name
        return None


class MoodKeeper:
    """Puts each bot at a table in the first of its moods that holds."""

    def __init__(self, tempers: Mapping[Seat, Temper], game: AnyGame) -> None:
        self._tempers = tempers
        self._onlooker = onlooker = Onlooker()
        moods = (mood for temper in tempers.values() for mood in temper.moods)
        asked = {fact for mood in moods for fact in mood.facts}
        self.observe = None if asked.isdisjoint(FROM_EVENTS) else onlooker.observe
        for seat in tempers.keys() & game.moods.keys():
            tempers[seat].put_in(game.moods[seat])
        if "comeback" in asked:
            self._look_back(game)

    def _look_back(self, game: AnyGame) -> None:
        """See again what came before a game was resumed."""
        again = game.at_start()
        while len(again.log) < len(game.log):
            move = game.log[len(again.log)]
            again.redo(move)
            if again.settles_moods(move):
                self._onlooker.look(again.view(), move.t)

    def settle(self, view: View, t: int) -> tuple[MoodChange, ...]:
        onlooker = self._onlooker
        onlooker.look(view, t)
        changes: tuple[MoodChange, ...] = ()
        for seat, temper in self._tempers.items():
            is_in = seat in onlooker.scores
            mood = temper.first_that_holds(partial(onlooker.fact, seat)) if is_in else None
            if mood != view.moods.get(seat):
                temper.put_in(mood)
                changes += (MoodChange(seat, mood),)
        return changes
