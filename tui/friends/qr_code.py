"""A link as a QR code, for a phone's camera."""

from functools import lru_cache
from typing import Final

import segno
from textual.content import Content

from ..widgets.card_art import stacked

MARGIN: Final = 4
"""The light border that the standard asks for, in modules."""
NARROW_MARGIN: Final = 2
"""For a window that would otherwise show no code at all."""
_INK: Final = "#ffffff on #000000"
_HALVES: Final = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}
"""A cell's glyph, by whether its upper and lower modules are dark. The ink is the light part."""


@lru_cache(4)
def qr_code(link: str, ascii_only: bool, margin: int = MARGIN) -> tuple[Content, int, int]:
    """The code, with its columns and rows. With no half blocks it is four times the size."""
    code = segno.make(link, error="L", micro=False)
    rows = [list(row) for row in code.matrix_iter(border=margin)]
    if ascii_only:
        lines = [
            Content.assemble(*(("  ", "on #000000" if dark else "on #ffffff") for dark in row))
            for row in rows
        ]
    else:
        lower = [*rows[1::2], [0] * len(rows)]
        lines = [
            Content.styled("".join(_HALVES[pair] for pair in zip(*two, strict=True)), _INK)
            for two in zip(rows[::2], lower, strict=False)
        ]
    return stacked(lines), lines[0].cell_length, len(lines)
