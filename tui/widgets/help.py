"""The help pages, made from the rules and the keys in force."""

from collections.abc import Iterable, Mapping, Sequence
from textwrap import wrap
from typing import Final

from textual.content import Content

from ...engine.ers.patterns import Pattern
from ...engine.ers.rules import PATTERNS_TOPIC, with_slaps
from ...engine.rules import Rules
from ...play.narration.moods import ABOUT_MOODS
from .card_art import inline_cards, stacked
from .panel import ScreenLook

Clause = tuple[str, str]
"""A heading and its text."""

HEADING_WIDTH: Final = 12
TEXT_WIDTH: Final = 62


def clauses(items: Iterable[Clause]) -> list[Content]:
    return [
        Content.assemble((("" if index else heading).ljust(HEADING_WIDTH), "bold $gold"), line)
        for heading, text in items
        for index, line in enumerate(wrap(text, TEXT_WIDTH))
    ]


def rules_page(
    rules: Rules, keys: Sequence[Clause], look: ScreenLook, moods: Mapping[str, str]
) -> Content:
    lines = []
    for clause in rules.explain().items():
        lines += clauses([clause])
        if clause[0] == PATTERNS_TOPIC and (slapping := with_slaps(rules)):
            for pattern in slapping.patterns:
                lines += _pattern_lines(pattern, look)
    lines += [Content(), *clauses(keys)]
    return stacked([*lines, Content(), *_mood_lines(moods)] if moods else lines)


def _mood_lines(moods: Mapping[str, str]) -> list[Content]:
    lines = clauses([("Moods", ABOUT_MOODS)])
    for whose, about in moods.items():
        entry = Content.assemble((f"{whose}: ", "bold"), about)
        first, *rest = (line.rstrip() for line in entry.wrap(TEXT_WIDTH - 2))
        lines += [
            first.pad_left(HEADING_WIDTH),
            *(line.pad_left(HEADING_WIDTH + 2) for line in rest),
        ]
    return lines


def _pattern_lines(pattern: Pattern, look: ScreenLook) -> list[Content]:
    """A pattern's name and example, with its description beside them or else below."""
    name = Content.styled(f"  {pattern.title} ", "bold")
    line = name.extend_right(max(0, HEADING_WIDTH + 1 - name.cell_length))
    line += inline_cards(pattern.example, look) + " "
    line = line.extend_right(max(0, HEADING_WIDTH + 17 - line.cell_length))
    if not pattern.is_own or len(line + pattern.description) <= HEADING_WIDTH + TEXT_WIDTH:
        return [line + pattern.description]
    return [line, *(Content(" ") + each for each in clauses([("", pattern.description)]))]


def pattern_switch(pattern: Pattern, on: bool, look: ScreenLook) -> Content:
    return Content(f"[{'x' if on else ' '}] {pattern.title:<10} ") + inline_cards(
        pattern.example, look
    )
