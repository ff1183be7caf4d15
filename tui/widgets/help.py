"""The help pages, made from the rules and the keys in force."""

from collections.abc import Iterable, Sequence
from textwrap import wrap
from typing import Final

from textual.content import Content

from ...engine.ers.patterns import Pattern
from ...engine.ers.rules import PATTERNS_TOPIC, with_slaps
from ...engine.rules import Rules
from ...settings.settings import Look
from .card_art import chips, stacked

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


def rules_page(rules: Rules, keys: Sequence[Clause], look: Look) -> Content:
    lines = []
    for clause in rules.explain().items():
        lines += clauses([clause])
        if clause[0] == PATTERNS_TOPIC and (slapping := with_slaps(rules)):
            for pattern in slapping.patterns:
                example = chips(pattern.example, look)
                name = Content.styled(f"  {pattern.title}".ljust(HEADING_WIDTH + 1), "bold")
                lines.append(
                    name + example + " " * (16 - example.cell_length) + pattern.description
                )
    return stacked([*lines, Content(), *clauses(keys)])


def pattern_switch(pattern: Pattern, on: bool, look: Look) -> Content:
    return Content(f"[{'x' if on else ' '}] {pattern.title:<11}") + chips(pattern.example, look)
