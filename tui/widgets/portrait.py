"""A bot's portrait, as a block of one size whatever the bot."""

from typing import Final

from rich.cells import cell_len
from textual.content import Content

from ...ai.face import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, Face, Feeling
from ...common.text.cells import fit
from .card_art import side_by_side

_STYLES: Final = {"calm": "$gold", "glad": "bold $good", "sore": "$bad", "shocked": "bold $gold"}


def portrait(face: Face, feeling: Feeling = "calm") -> list[Content]:
    lines = [*[""] * PORTRAIT_HEIGHT, *face.lines(feeling)][-PORTRAIT_HEIGHT:]
    centered = (" " * ((PORTRAIT_WIDTH - cell_len(line)) // 2) + line for line in lines)
    return [Content.styled(fit(line, PORTRAIT_WIDTH), _STYLES[feeling]) for line in centered]


def speaking(face: Face, name: str, words: str, width: int) -> list[Content]:
    """The portrait, with what it says beside it. The block is at most `width` wide."""
    quote = Content.styled(f"“{words}”" if words else "", "italic $gold")
    lines = [Content.styled(name, "bold"), *quote.wrap(max(10, width - PORTRAIT_WIDTH - 2))]
    beside = [*lines, *[Content()] * PORTRAIT_HEIGHT][:PORTRAIT_HEIGHT]
    return side_by_side(portrait(face), beside, gap=2)


def one_line(face: Face, feeling: Feeling = "calm") -> Content:
    return Content.styled(fit(face.line(feeling), 5), _STYLES[feeling])
