"""The language of `when`, which talk and moods share: `lives is 1 or cards < 8 and trailing`."""

import operator
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, Final, NamedTuple

from ..common.errors import InvalidInput, suggest
from ..common.text.words import listed
from ..engine.ers.patterns import read_name
from ..engine.rules import Family
from .facts import FACTS, Value

MAX_LENGTH: Final = 500
MAX_TESTS: Final = 20

_TEST: Final = re.compile(r"(not )?(\w+)(?:( is not | is | ?[<>]=? ?)(.+))?")
_JOINED_BY_SIGNS: Final = re.compile(r"&&|\|\||^other is .*[,&|]")
"""Two tests that would be read as one long word. A name may have a comma, but a key has none."""
COMPARISONS: Final[dict[str, Callable[[Any, Any], bool]]] = {
    "is": operator.eq,
    "is not": operator.ne,
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
}
_OTHER_WORD: Final = " "
"""Stands for any word that no test names."""
AT_ODDS: Final = (
    {("leading", True), ("trailing", True)},
    {("comeback", True), ("leading", False)},
    {("comeback", True), ("trailing", True)},
    {("dealing", True), ("grudge", True)},
)
"""Pairs of facts, with their values, that never hold together."""

Ask = Callable[[str], Value | None]
"""Gives a fact by its name, or None if it is not known."""


class Test(NamedTuple):
    fact: str
    comparison: str
    value: Value
    text: str

    def passes(self, known: Value | None) -> bool:
        if isinstance(known, str):
            known = known.casefold()
        return known is not None and COMPARISONS[self.comparison](known, self.value)


Case = tuple[Test, ...]
"""Tests that are joined by `and`."""


class Condition(NamedTuple):
    cases: tuple[Case, ...]
    """It holds in any of these. With no text it has one empty case, and always holds."""

    @property
    def tests(self) -> list[Test]:
        return [test for case in self.cases for test in case]

    @property
    def facts(self) -> frozenset[str]:
        return frozenset(test.fact for test in self.tests)

    def case_that_holds(self, ask: Ask) -> Case | None:
        """The first such case."""
        holding = (case for case in self.cases if all(t.passes(ask(t.fact)) for t in case))
        return next(holding, None)

    def within(self, game: Family) -> "Condition":
        """The cases that can hold in this game."""
        return Condition(tuple(case for case in self.cases if game in _games_of(case)))

    def check(self) -> None:
        """Refuse a case that can never hold, and say why."""
        for case in self.cases:
            for cause in _contradictions(case):
                text = " and ".join(test.text for test in case)
                raise InvalidInput(f"`{text}` can never hold: {cause}")


@lru_cache(maxsize=4096)
def parse_condition(when: str) -> Condition:
    """Read a condition, in any letter case. `and` binds more tightly than `or`."""
    if len(when) > MAX_LENGTH:
        raise InvalidInput(f"a condition has at most {MAX_LENGTH} characters, not {len(when)}")
    if not (text := " ".join(when.casefold().split())):
        return Condition(((),))
    cases = [case.split(" and ") for case in text.split(" or ")]
    if (count := sum(map(len, cases))) > MAX_TESTS:
        raise InvalidInput(f"a condition has at most {MAX_TESTS} parts, not {count}")
    return Condition(tuple(tuple(map(_test, case)) for case in cases))


def _test(text: str) -> Test:
    if text.startswith(("(", "not (")):
        raise InvalidInput("a condition has no brackets; write `a and b or a and c`")
    if _JOINED_BY_SIGNS.search(text):
        raise InvalidInput(f"join the parts of {text!r} with the word `and` or `or`")
    if not (found := _TEST.fullmatch(text)) or text.endswith((" and", " or")):
        examples = "`not leading`, `lives is 1` or `cards >= 10`"
        raise InvalidInput(f"{text!r} is not a condition; write one such as {examples}")
    negated, name, comparison, value = found[1], found[2], (found[3] or "").strip(), found[4] or ""
    if not (fact := FACTS.get(name)):
        raise InvalidInput(f"{name!r} is not a fact; {suggest(name, FACTS)}")
    if fact.kind is bool and not comparison:
        return Test(name, "is", not negated, text)
    if fact.kind is int and not negated and re.fullmatch(r"-?\d{1,9}", value):
        return Test(name, comparison, int(value), text)
    if fact.kind is str and not negated and comparison.startswith("is"):
        if fact.words and value not in fact.words:
            raise InvalidInput(f"{name} cannot be {value!r}; {suggest(value, fact.words)}")
        return Test(name, comparison, read_name(value) if name == "pattern" else value, text)
    example = {bool: f"not {name}", int: f"{name} >= 2", str: f"{name} is WORD"}[fact.kind]
    raise InvalidInput(f"{text!r} does not suit {name}; write it as in `{example}`")


def values_to_try(name: str, tests: list[Test]) -> list[Value]:
    """Enough values of a fact to pass and fail these tests of it in every way that is possible."""
    fact, named = FACTS[name], [test.value for test in tests if test.fact == name]
    if fact.kind is bool:
        return [False, True]
    if fact.kind is str:
        return [*fact.words] or [*named, _OTHER_WORD]
    near = {int(value) + step for value in named for step in (-1, 0, 1)}
    return sorted({int(min(max(value, fact.least), fact.most)) for value in near})


def _possible_values(name: str, case: Case) -> list[Value]:
    tests = [test for test in case if test.fact == name]
    return [each for each in values_to_try(name, tests) if all(t.passes(each) for t in tests)]


def _games_of(case: Case) -> list[Value]:
    needed = {FACTS[test.fact].game for test in case}
    return [game for game in _possible_values("game", case) if needed <= {None, game}]


def _contradictions(case: Case) -> Iterator[str]:
    for test in case:
        if not _possible_values(test.fact, (test,)):
            fact = FACTS[test.fact]
            is_too_low = int(test.value) <= fact.least
            limit = f"under {fact.least}" if is_too_low else f"over {fact.most}"
            yield f"{test.fact} is never {limit}"
        elif not _possible_values(test.fact, case):
            yield f"{test.fact} cannot be all of that at once"
    if not _games_of(case):
        names = dict.fromkeys(t.fact for t in case if FACTS[t.fact].game or t.fact == "game")
        yield f"{listed(list(names))} are not of one game; perhaps you meant `or`"
    for pair in AT_ODDS:
        if pair <= {(test.fact, test.value) for test in case}:
            yield f"{listed(sorted(name for name, _ in pair))} never go together like that"
