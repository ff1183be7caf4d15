"""The facts that a bot knows about a table, and the conditions that can be written on them."""

import operator
import re
from collections.abc import Callable
from functools import cache
from typing import Any, Final, NamedTuple

from ...common.errors import InvalidInput, suggest
from ...engine.ers.patterns import read_name
from ...engine.ers.view import ErsView
from ...engine.events import Seat
from ...engine.rules import Family
from ...engine.syn.view import SynView

View = SynView | ErsView
Value = int | bool | str
Facts = dict[str, Value]

PERSON: Final = "person"
"""What `other` is in a condition, if the other player is no bot."""


class Fact(NamedTuple):
    kind: type[Value]
    about: str
    words: tuple[str, ...] = ()
    """What it can be, where that is one of a few words."""


FACTS: Final = {
    "game": Fact(str, "Which game this is.", ("syn", "ers")),
    "times": Fact(int, "How often this has happened to it in this game, with this other player."),
    "players": Fact(int, "How many are still in."),
    "leading": Fact(bool, "It has the most lives or cards."),
    "trailing": Fact(bool, "It has the fewest."),
    "comeback": Fact(bool, "It leads, after being last and nearly out."),
    "round": Fact(int, "The round of Screw Your Neighbor."),
    "lives": Fact(int, "Its lives."),
    "cards": Fact(int, "Its cards, in a pile game."),
    "other": Fact(str, f"The other player. In a condition, a bot's key or `{PERSON}`."),
    "their_lives": Fact(int, "The other player's lives."),
    "their_cards": Fact(int, "The other player's cards."),
    "met": Fact(int, "How many games the two have finished together."),
    "my_wins": Fact(int, "In how many it finished ahead of the other."),
    "your_wins": Fact(int, "In how many the other finished ahead."),
    "lead": Fact(int, "The difference, which is below 0 if it is behind."),
    "streak": Fact(int, "How many in a row it has finished ahead."),
    "their_streak": Fact(int, "How many in a row the other has."),
    "last": Fact(str, "How their last game went for it.", ("won", "lost", "level")),
    "days": Fact(int, "How many days ago that was."),
    "rematch": Fact(bool, "That game has only just ended."),
    "card": Fact(int, "The rank that lost, spoken as “a 2” or “an Ace”. A high Ace is 14."),
    "king": Fact(bool, "The card that blocked is a King, and not a high Ace."),
    "pile": Fact(int, "How many cards were taken."),
    "pattern": Fact(str, "The pattern that was slapped."),
    "ms": Fact(int, "The winning slap's time."),
    "margin": Fact(int, "By how many ms the race was decided."),
    "cue": Fact(str, "The cue of the line that it is answering."),
}

REMEMBERED: Final = "met my_wins your_wins lead streak their_streak last days rematch".split()


class _Scoring(NamedTuple):
    unit: str
    scores: Callable[[Any], dict[Seat, int]]
    is_far_behind: Callable[[int, int], bool]
    own_facts: Callable[[Any], Facts]


_SCORING: Final[dict[Family, _Scoring]] = {
    "syn": _Scoring(
        unit="lives",
        scores=lambda view: {seat: lives for seat, lives in view.lives.items() if lives},
        is_far_behind=lambda own, other: own == 1 and other > 1,
        own_facts=lambda view: {"round": view.round},
    ),
    "ers": _Scoring(
        unit="cards",
        scores=lambda view: {s: n for s, n in view.counts.items() if s not in view.discipline.out},
        is_far_behind=lambda own, other: 3 * own < other,
        own_facts=lambda _: {},
    ),
}


def scores(view: View) -> dict[Seat, int]:
    """The lives or the cards of each seat that is still in."""
    return _SCORING[view.rules.FAMILY].scores(view)


def is_nearly_out(view: View, seat: Seat) -> bool:
    own, rest = scores(view).get(seat, 0), [n for s, n in scores(view).items() if s != seat]
    return bool(rest) and _SCORING[view.rules.FAMILY].is_far_behind(own, min(rest))


def table_facts(view: View, seat: Seat, other: Seat | None) -> Facts:
    """The facts that a seat can read off the table, about itself and one other player."""
    game, score = _SCORING[view.rules.FAMILY], scores(view)
    own, rest = score.get(seat, 0), [n for each, n in score.items() if each != seat]
    facts: Facts = {
        "game": view.rules.FAMILY,
        "players": len(score),
        "leading": all(own > n for n in rest),
        "trailing": bool(rest) and all(own < n for n in rest),
        game.unit: own,
    }
    if other:
        facts[f"their_{game.unit}"] = score.get(other, 0)
    return facts | game.own_facts(view)


_CONDITION: Final = re.compile(r"(not +)?(\w+)(?:( +is not | +is | *[<>]=? *)(.+))?")
_TESTS: Final[dict[str, Callable[[Any, Any], bool]]] = {
    "is": operator.eq,
    "is not": operator.ne,
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
}


class Condition(NamedTuple):
    fact: str
    test: str
    value: Value

    def holds(self, facts: Facts) -> bool:
        return self.fact in facts and _TESTS[self.test](facts[self.fact], self.value)


@cache
def parse_conditions(when: str) -> tuple[Condition, ...]:
    """Read text such as `times >= 3 and other is otto`."""
    return tuple(_condition(text.strip()) for text in when.split(" and ")) if when.strip() else ()


def _condition(text: str) -> Condition:
    if not (found := _CONDITION.fullmatch(text)):
        examples = "`rematch`, `not leading`, `lives is 1` or `pile >= 10`"
        raise InvalidInput(f"{text!r} is not a condition; write one such as {examples}")
    negated, name, test, value = found[1], found[2], (found[3] or "").strip(), found[4] or ""
    if not (fact := FACTS.get(name)):
        raise InvalidInput(f"{name!r} is not a fact; {suggest(name, FACTS)}")
    if fact.kind is bool and not test:
        return Condition(name, "is", not negated)
    if fact.kind is int and not negated and re.fullmatch(r"-?\d{1,9}", value):
        return Condition(name, test, int(value))
    if fact.kind is str and not negated and test.startswith("is"):
        if fact.words and value not in fact.words:
            raise InvalidInput(f"{name} cannot be {value!r}; {suggest(value, fact.words)}")
        return Condition(name, test, read_name(value) if name == "pattern" else value)
    example = {bool: f"not {name}", int: f"{name} >= 2", str: f"{name} is WORD"}[fact.kind]
    raise InvalidInput(f"{text!r} does not suit {name}; write it as in `{example}`")
