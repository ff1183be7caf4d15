"""One thing that a bot may say: its words, and when it holds."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Final

from msgspec import Struct

from ...common.declarations import About
from ...common.errors import InvalidInput, suggest
from ...common.limits import Items, Prose
from ...common.text.words import article_for
from ..conditions import Condition, parse_condition
from ..facts import FACTS, REMEMBERED, Facts
from .occasions import OCCASIONS, Occasion

_BRACES: Final = re.compile(r"\{([^{}]*)\}")
_SENTENCE_START: Final = re.compile(r"(^|(?<!\.)[.!?] )$")
_A_PATTERN: Final = re.compile(r"\b([Aa]) (?=\{pattern\})")
_A_FACT: Final = re.compile("|".join(re.escape(f"{{{name}}}") for name in FACTS))
_LONGEST_FACT: Final = 40


class Line(Struct, frozen=True, omit_defaults=True):
    say: Annotated[
        Prose, About("Say", "The words. A fact in braces, such as {other}, is filled in.")
    ]
    when: Annotated[Prose, About("When", "Such as `times >= 3 and other is otto`.")] = ""
    cue: Annotated[Prose, About("Cue", "A word that another bot's `reply` can answer to.")] = ""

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
            is_first = _SENTENCE_START.search(say, max(0, found.start() - 3), found.start())
            return word[:1].upper() + word[1:] if is_first else word

        return _BRACES.sub(fill, say)

    def could_be(self, remark: str) -> bool:
        """Whether that remark was this line, with some facts filled in."""
        return any(_is_filled_in(say, remark) for say in {self.say, self._with_an})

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


Lines = dict[Occasion, Items[Prose | Line]]
"""A bot's lines for each occasion. Plain text is a line with no conditions."""


def as_line(line: str | Line) -> Line:
    return Line(line) if isinstance(line, str) else line


def _unknown(name: str, written: str, occasion: Occasion) -> InvalidInput:
    if name in FACTS:
        return InvalidInput(f"{written} is not known on the occasion {occasion}")
    return InvalidInput(f"{written} is not a fact; {suggest(name, OCCASIONS[occasion].facts)}")


def _is_filled_in(say: str, remark: str) -> bool:
    """Whether `remark` is `say` with a few words for each fact. It never goes back over text."""
    first, *rest = _A_FACT.split(say)
    for_facts = len(remark) - len(first) - sum(map(len, rest))
    if not (len(rest) <= for_facts <= _LONGEST_FACT * len(rest) and remark.startswith(first)):
        return False
    end = len(first)
    for words in rest:
        if (start := remark.find(words, end + 1)) < 0:
            return False
        end = start + len(words)
    return not rest or remark.endswith(rest[-1])
