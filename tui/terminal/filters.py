"""Filters on everything that is drawn, so that no widget needs its own ASCII or colorless form."""

from collections.abc import Callable
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter


class FewerGlyphs(LineFilter):
    def __init__(self, translate: Callable[[str], str]) -> None:
        super().__init__()
        self._translate = translate

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(self._translate(text), style, control) for text, style, control in segments]


class Colorless(LineFilter):
    """Removes color for NO_COLOR. Light backgrounds become reverse video, so cards still show."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, _colorless(style), control) for text, style, control in segments]


@lru_cache(1024)
def _colorless(style: Style | None) -> Style | None:
    if style is None:
        return None
    light = style.bgcolor is not None and Color.from_rich_color(style.bgcolor).brightness > 0.6
    return style + Style(color="default", bgcolor="default", reverse=light or style.reverse)
