"""A glimpse of the table at which a drill is played."""

from collections.abc import Sequence

from textual.content import Content

from ...ai.face import Face
from ...engine.cards import FACE_DOWN, Card
from ...settings.settings import Look
from ..widgets.card_art import SIZES, card_lines, covered_lines, side_by_side
from ..widgets.portrait import portrait


def pile_preview(cards: Sequence[Card], scale: int, look: Look) -> list[Content]:
    """The cards of a pattern, with the last on top and lit."""
    under = [covered_lines(card, 2 + scale, SIZES[scale][1], look) for card in cards[:-1]]
    return side_by_side(*under, card_lines(cards[-1], scale, look, lit=True))


def swap_preview(card: Card, rival: Face, scale: int, look: Look) -> list[Content]:
    """A card in the hand, and the neighbor who holds the other."""
    height = SIZES[scale][1]
    arrows = [Content("←→" if row == height // 2 else "  ") for row in range(height)]
    face = portrait(rival)
    above = [Content(" " * face[0].cell_length)] * (height - len(face))
    hands = card_lines(card, scale, look), arrows, card_lines(FACE_DOWN, scale, look)
    return side_by_side(*hands, [*above, *face], gap=1)
