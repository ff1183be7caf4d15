"""Draws pixels in a terminal, two to a cell."""

from functools import lru_cache
from itertools import groupby, zip_longest

from textual.content import Content

from ...ai.pixels import Pixels


@lru_cache(256)
def pixel_lines(pixels: Pixels) -> tuple[Content, ...]:
    """A line for every two rows. A color may also be a theme's, such as `$card-red`."""
    clear = ("",) * len(pixels[0])
    lines = []
    for upper, lower in zip_longest(pixels[::2], pixels[1::2], fillvalue=clear):
        runs = (
            (_cell(*pair), len([*run])) for pair, run in groupby(zip(upper, lower, strict=True))
        )
        lines.append(Content.assemble(*((glyph * count, style) for (glyph, style), count in runs)))
    return tuple(lines)


def _cell(upper: str, lower: str) -> tuple[str, str]:
    """A glyph and its style. Only the lower half block is used, as the upper leaves gaps."""
    if upper == lower:
        return " ", f"on {upper}" if upper else ""
    if not lower:
        return "▄", f"{upper} reverse"
    return "▄", f"{lower} on {upper}" if upper else lower
