"""Whether a condition can hold while others do not, which tells if a mood can ever come first."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from ..engine.rules import Family
from .conditions import AT_ODDS, Case, Condition, Test, parse_condition, values_to_try
from .facts import Value

MAX_STEPS: Final = 5000
"""The search is exponential at worst. After this many steps it says that the case can hold."""

_MAY_BE_UNKNOWN: Final = ("seconds_left",)
_IMPOSSIBLE: Final = tuple(
    tuple(Test(fact, "is", value, fact) for fact, value in pair) for pair in AT_ODDS
)
"""Cases such as `leading and trailing`. They count as rivals, so that the search avoids them."""


def can_hold(condition: Condition, unless: Sequence[Condition], game: Family, at: str = "") -> bool:
    """Whether `condition` ever holds in a game while none of `unless` does.

    `at` narrows this to one situation, such as `dealing and lives is 1`.
    """
    rivals = tuple(case for each in unless for case in each.within(game).cases)
    (situation,) = parse_condition(f"game is {game} and {at}" if at else f"game is {game}").cases
    return any(_escapes(case + situation, rivals) for case in condition.within(game).cases)


@lru_cache(maxsize=4096)
def _escapes(case: Case, rivals: tuple[Case, ...]) -> bool:
    """Look for values that pass `case` and fail every rival, one fact at a time.

    A set of rivals is a number with a bit for each.
    """
    rivals += _IMPOSSIBLE
    facts = sorted({test.fact for each in (case, *rivals) for test in each})
    choices = [_survivors(fact, case, rivals) for fact in facts]
    if not all(choices):
        return False
    fully_tested = [
        sum(1 << bit for bit, rival in enumerate(rivals) if all(t.fact in done for t in rival))
        for done in (facts[:count] for count in range(len(facts) + 1))
    ]
    waiting = [(0, 2 ** len(rivals) - 1)]
    seen: set[tuple[int, int]] = set()
    while waiting and len(seen) < MAX_STEPS:
        depth, standing = step = waiting.pop()
        if not standing:
            return True
        if step not in seen and not standing & fully_tested[depth]:
            seen.add(step)
            waiting += [(depth + 1, standing & survivors) for survivors in choices[depth]]
    return bool(waiting)


def _survivors(fact: str, case: Case, rivals: Sequence[Case]) -> list[int]:
    """For each value of a fact that `case` allows, the rivals that allow it too. Fewest last."""
    own = [test for test in case if test.fact == fact]
    theirs = [(1 << bit, t) for bit, rival in enumerate(rivals) for t in rival if t.fact == fact]
    values: list[Value | None] = [*values_to_try(fact, [*own, *(test for _, test in theirs)])]
    if fact in _MAY_BE_UNKNOWN:
        values.append(None)
    everyone = 2 ** len(rivals) - 1
    found = {
        everyone - sum({bit for bit, test in theirs if not test.passes(value)})
        for value in values
        if all(test.passes(value) for test in own)
    }
    return sorted(found, key=int.bit_count, reverse=True)
