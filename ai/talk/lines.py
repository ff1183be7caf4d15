"""One thing that a bot may say: its words, and when it holds."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated, Final

from msgspec import Struct

from ...common.declarations import About
from ...common.errors import InvalidInput, suggest
from ...common.text.words import article_for
from ..conditions import Condition, parse_condition
from ..facts import FACTS, REMEMBERED, Facts
from .occasions import OCCASIONS, Occasion

_BRACES: Final = re.compile(r"\{([^{}]*)\}")
_SENTENCE_START: Final = re.compile(r"(^|(?<!\.)[.!?] )$")
_A_PATTERN: Final = re.compile(r"\b([Aa]) (?=\{pattern\})")


class Line(Struct, frozen=True, omit_defaults=True):
    say: Annotated[str, About("Say", "The words. A fact in braces, such as {other}, is filled in.")]
    when: Annotated[str, About("When", "Such as `times >= 3 and other is otto`.")] = ""
    cue: Annotated[str, About("Cue", "A word that another bot's `reply` can answer to.")] = ""

    @property
    def condition(self) -> Condition:
        """When it may be said. Only a replay can hold one that is unreadable, which never holds."""
        try:
            return parse_condition(self.when)
        except InvalidInput:
            return Condition(())

    def specificity(self, facts: Facts) -> int:
        """How many tests it passes to be said. The line with the most is chosen."""
        return len(self.condition.case_that_holds(facts.get) or ())

    @property
    def names_nobody(self) -> bool:
        """Whether it speaks of earlier games without saying with whom."""
        facts = {*_BRACES.findall(self.say), *self.condition.facts}
        return "other" not in facts and not facts.isdisjoint(REMEMBERED)

    @property
    def _with_an(self) -> str:
        return _A_PATTERN.sub(r"\1n ", self.say)

    def fits(self, facts: Facts) -> bool:
        is_complete = all(name in facts for name in _BRACES.findall(self.say) if name in FACTS)
        return is_complete and self.condition.case_that_holds(facts.get) is not None

    def spoken(self, words: Mapping[str, object]) -> str:
        """The line with its facts filled in. Braces that name no fact stay as they are."""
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
        """What is wrong with the line on this occasion, each with the key that it is in."""
        known = OCCASIONS[occasion].facts
        for name in _BRACES.findall(self.say):
            if name not in known:
                yield "say", _unknown(name, f"{{{name}}}", occasion)
        try:
            condition = parse_condition(self.when)
            for name in (each.fact for each in condition.tests if each.fact not in known):
                yield "when", _unknown(name, repr(name), occasion)
            condition.check()
        except InvalidInput as error:
            yield "when", error


Lines = dict[Occasion, tuple[str | Line, ...]]
"""A bot's lines for each occasion. Plain text is a line with no conditions."""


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
