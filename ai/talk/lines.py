"""One thing that a bot may say: its words, and when it holds."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Annotated, Any, Final, NamedTuple

from msgspec import Struct

from ...common.declarations import About
from ...common.errors import InvalidInput, suggest
from ...common.text.words import article_for
from ...engine.ers.patterns import read_name
from .vocabulary import FACTS, OCCASIONS, REMEMBERED, Facts, Occasion, Value

_BRACES: Final = re.compile(r"\{([^{}]*)\}")
_CONDITION: Final = re.compile(r"(not +)?(\w+)(?:( +is not | +is | *[<>]=? *)(.+))?")
_SENTENCE_START: Final = re.compile(r"(^|(?<!\.)[.!?] )$")
_A_PATTERN: Final = re.compile(r"\b([Aa]) (?=\{pattern\})")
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


class Line(Struct, frozen=True, omit_defaults=True):
    say: Annotated[str, About("Say", "The words. A fact in braces, such as {other}, is filled in.")]
    when: Annotated[str, About("When", "Such as `times >= 3 and other is otto`.")] = ""
    cue: Annotated[str, About("Cue", "A word that another bot's `reply` can answer to.")] = ""

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return _conditions(self.when)

    @property
    def names_nobody(self) -> bool:
        """It speaks of earlier games, and does not say with whom."""
        facts = {*_BRACES.findall(self.say), *(each.fact for each in self.conditions)}
        return "other" not in facts and not facts.isdisjoint(REMEMBERED)

    @property
    def _with_an(self) -> str:
        return _A_PATTERN.sub(r"\1n ", self.say)

    def fits(self, facts: Facts) -> bool:
        is_complete = all(name in facts for name in _BRACES.findall(self.say) if name in FACTS)
        return is_complete and all(each.holds(facts) for each in self.conditions)

    def spoken(self, words: Mapping[str, object]) -> str:
        """Braces that name no fact stay as they are."""
        say = self._with_an if article_for(str(words.get("pattern"))) == "an" else self.say

        def fill(found: re.Match[str]) -> str:
            if found[1] not in FACTS:
                return found[0]
            word = str(words[found[1]])
            is_first = _SENTENCE_START.search(say[: found.start()])
            return word[:1].upper() + word[1:] if is_first else word

        return _BRACES.sub(fill, say)

    def could_be(self, remark: str) -> bool:
        """Whether that remark was this line, with some facts filled in."""
        return any(_shape_of(say).fullmatch(remark) for say in {self.say, self._with_an})

    def problems(self, occasion: Occasion) -> Iterator[tuple[str, InvalidInput]]:
        """Each with the key that it is in."""
        known = OCCASIONS[occasion].facts
        for name in _BRACES.findall(self.say):
            if name not in known:
                yield "say", _unknown(name, f"{{{name}}}", occasion)
        try:
            for name in (each.fact for each in self.conditions if each.fact not in known):
                yield "when", _unknown(name, repr(name), occasion)
        except InvalidInput as error:
            yield "when", error


Lines = dict[Occasion, tuple[str | Line, ...]]
"""Plain text is a line with no conditions."""


def as_line(line: str | Line) -> Line:
    return Line(line) if isinstance(line, str) else line


def _unknown(name: str, written: str, occasion: Occasion) -> InvalidInput:
    if name in FACTS:
        return InvalidInput(f"{written} is not known on the occasion {occasion}")
    return InvalidInput(f"{written} is not a fact; {suggest(name, OCCASIONS[occasion].facts)}")


@cache
def _shape_of(say: str) -> re.Pattern[str]:
    parts = _BRACES.split(say)
    parts[::2] = map(re.escape, parts[::2])
    parts[1::2] = (
        ".{1,40}?" if name in FACTS else re.escape(f"{{{name}}}") for name in parts[1::2]
    )
    return re.compile("".join(parts))


@cache
def _conditions(when: str) -> tuple[Condition, ...]:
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
