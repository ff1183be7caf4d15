"""A bot's portrait, as a block of one size whatever the bot."""

from typing import Final

from rich.cells import cell_len
from textual.content import Content

from ...ai.face import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, Face, Feeling
from ...text.cells import fit

_STYLES: Final = {"calm": "$gold", "glad": "bold $good", "sore": "$bad", "shocked": "bold $gold"}


def portrait(face: Face, feeling: Feeling = "calm") -> list[Content]:
    lines = [*[""] * PORTRAIT_HEIGHT, *face.lines(feeling)][-PORTRAIT_HEIGHT:]
    centered = (" " * ((PORTRAIT_WIDTH - cell_len(line)) // 2) + line for line in lines)
    return [Content.styled(fit(line, PORTRAIT_WIDTH), _STYLES[feeling]) for line in centered]


def one_line(face: Face, feeling: Feeling = "calm") -> Content:
    return Content.styled(fit(face.line(feeling), 5), _STYLES[feeling])
