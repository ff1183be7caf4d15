"""The pile. The top card always lands in the same cells."""

from collections.abc import Sequence
from itertools import zip_longest

from textual.content import Content

from ...engine.cards import Card
from ...engine.ers.patterns import Pattern
from ..widgets.big_text import big_text
from ..widgets.card_art import (
    SIZES,
    card_lines,
    covered_lines,
    indent_to_center,
    side_by_side,
    stacked,
)
from ..widgets.panel import Panel


class Pile(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.scale = 2
        self.width = 43
        self.key: str | None = None
        self.drawn = 0
        """The number of the flip that was last rendered."""
        self._number = 0

    def render(self) -> Content:
        self.drawn = self._number
        return self.content

    def key_at(self, x: int, y: int) -> str | None:
        return self.key

    def show_cards(
        self,
        pile: Sequence[Card],
        number: int,
        patterns: Sequence[Pattern],
        notes: Sequence[Content] = (),
        lit: bool = False,
    ) -> None:
        width, height = SIZES[self.scale]
        margin = (self.width - width) // 2
        # Three cards show, or as many as the deepest pattern needs.
        covered = max([3, *(pattern.depth for pattern in patterns)]) - 1
        under = pile[-1 - covered : -1] if self.look.last_three else ()
        edge = min(self.scale * 2, margin // covered)
        blank = Content(" " * (margin - edge * len(under)))
        edges = [(blank,) * height]
        for card in under:
            gap = (Content(" " * edge),)
            edges.append(gap + covered_lines(card, edge, height - 2, self.look) + gap)
        top = card_lines(pile[-1], self.scale, self.look, number % 2 == 0, lit)
        rows = side_by_side(*edges, top)
        beside = [Content(), Content.styled(f"Pile {len(pile)}", "bold")]
        if self.look.last_three and any(pattern.uses_first_card for pattern in patterns):
            beside.append(Content(f"first: {pile[0].rank_name}"))
        beside = [*beside, *notes][:height]
        self._number = number
        self.put(
            stacked(row + Content(" ") + (note or "") for row, note in zip_longest(rows, beside))
        )

    def show_centered(self, lines: Sequence[Content]) -> None:
        above = (SIZES[self.scale][1] - len(lines)) // 2
        centered = [line.pad_left(indent_to_center(line, self.width)) for line in lines]
        self.put(stacked([*[Content()] * above, *centered]))

    def show_count(self, count: int) -> None:
        self.show_centered([Content.styled(row, "bold $gold") for row in big_text(str(count), 2)])

    def show_words(self, *lines: str) -> None:
        self.show_centered(
            [Content.styled(line, "bold $gold" if line is lines[0] else "") for line in lines]
        )

    def show_empty(self, caption: Content | None = None) -> None:
        width, height = SIZES[self.scale]
        inner = width - 2
        rows = [f"╭{'╌' * inner}╮", *[f"│{' ' * inner}│"] * (height - 2), f"╰{'╌' * inner}╯"]
        lines = [Content.styled(row, "$line") for row in rows]
        lines[height // 2] = caption or lines[1]
        self.show_centered(lines)

    def show_slapped(self, cards: Sequence[Card], caption: Content) -> None:
        row = side_by_side(*(card_lines(card, self.scale - 1, self.look) for card in cards), gap=1)
        self.show_centered([*row, Content(), caption])
