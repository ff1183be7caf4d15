"""The highest rank that a bot swaps, by its place in the round and its mood."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Final, NamedTuple

from ....ai.conditions import Condition, parse_condition
from ....ai.overlap import can_hold
from ....ai.personality import Personality
from ....ai.syn.limit import swap_limit
from ....ai.syn.style import SynStyle
from ....common.text.words import ordinal
from ....engine.cards import KING, RANK_NAMES
from ....engine.events import Seat
from ....engine.syn.events import Cut, Keep, Swap
from ....engine.syn.game import SynGame

_FEWEST_CHOICES: Final = 30
"""How many of the solver's choices it takes to say what its limit is."""


class Limits(NamedTuple):
    mood: str | None
    situation: str
    """Such as `last life`, where that changes the limit."""
    strategy: str
    ranks: tuple[int | None, ...]
    """By place, with the dealer last. None where it is never there, or has no limit."""

    @property
    def label(self) -> str:
        return ", ".join(filter(None, (self.mood, self.situation))) or "as usual"

    @property
    def cells(self) -> list[str]:
        if self.strategy == "coin":
            return ["coin"] * len(self.ranks)
        about = "~" if self.strategy == "solver" else ""
        names = {None: "-", 0: "none"}
        return [names.get(rank) or about + RANK_NAMES[rank or 0] for rank in self.ranks]


def place_names(seats: int) -> list[str]:
    return [*map(ordinal, range(1, seats)), "dealer"]


class SeenChoices:
    """What a bot did with each rank at a full table. The solver's limits can only be observed."""

    def __init__(self) -> None:
        self._counts: dict[tuple[str | None, int], Counter[tuple[int, bool]]] = defaultdict(Counter)

    def add(self, game: SynGame, seat: Seat) -> None:
        again = game.at_start()
        for move in again.follow(game.log):
            is_full = len(again.order) == len(game.seats)
            if is_full and isinstance(move, Keep | Swap | Cut) and move.seat == seat:
                value = game.rules.value(again.cards[seat].rank)
                seen = self._counts[again.moods.get(seat), len(again.history)]
                seen[value, not isinstance(move, Keep)] += 1

    def limit(self, mood: str | None, place: int) -> int | None:
        """The limit that agrees with the most choices."""
        seen = self._counts[mood, place]

        def agreement(limit: int) -> int:
            return sum(count for (value, swap), count in seen.items() if swap == (value <= limit))

        return max(range(KING + 1), key=agreement) if seen.total() >= _FEWEST_CHOICES else None


def limits_of(bot: Personality, seats: int, seen: SeenChoices) -> Iterator[Limits]:
    """Its usual limits, and those in each mood that it can be in at a table of `seats`."""
    moods = bot.moods_in["syn"]
    conditions = [mood.condition for mood in moods]
    selves = [(None, bot.syn, parse_condition(""), conditions)]
    for name, style, condition, earlier in (
        *selves,
        *((mood.name, mood.style, mood.condition, conditions[:n]) for n, mood in enumerate(moods)),
    ):
        if style.strategy == "threshold":
            yield from _by_situation(name, style, seats, condition, earlier)
        elif can_hold(condition, earlier, "syn", f"players is {seats}"):
            is_solver = style.strategy == "solver"
            ranks = tuple(seen.limit(name, place) if is_solver else None for place in range(seats))
            yield Limits(name, "", style.strategy, ranks)


def _by_situation(
    mood: str | None, style: SynStyle, seats: int, when: Condition, unless: Sequence[Condition]
) -> Iterator[Limits]:
    """A row for the plainest situation, and one for each that those before it do not cover."""
    shown: list[tuple[int | None, ...]] = []
    plainest: set[str] | None = None
    for grudge, last_life in product((False, True), repeat=2):
        ranks = tuple(
            swap_limit(style, place, seats, last_life, grudge).rank
            if can_hold(when, unless, "syn", _situation(place, seats, last_life, grudge))
            else None
            for place in range(seats)
        )
        known = [(place, rank) for place, rank in enumerate(ranks) if rank is not None]
        if not known or any(all(row[place] == rank for place, rank in known) for row in shown):
            continue
        words = {word for word, holds in (("last life", last_life), ("grudge", grudge)) if holds}
        plainest = words if plainest is None else plainest
        shown.append(ranks)
        yield Limits(mood, ", ".join(sorted(words - plainest)), style.strategy, ranks)


def _situation(place: int, seats: int, last_life: bool, grudge: bool) -> str:
    tests = (
        f"players is {seats}",
        "dealing" if place == seats - 1 else "not dealing",
        "lives is 1" if last_life else "lives > 1",
        "grudge" if grudge else "not grudge",
    )
    return " and ".join(tests)
