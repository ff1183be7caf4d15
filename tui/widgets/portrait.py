"""A bot's portrait, in pixels or in text, as a block whose size does not depend on the bot."""

from typing import Final, Literal

from textual.content import Content
from textual.geometry import Size

from ...ai.face import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, Face, Feeling
from ...ai.pixels import LARGE, SMALL, Pixels
from ...common.text.cells import clip, fit
from .bubble import bubble
from .card_art import centered, side_by_side
from .panel import ScreenLook
from .pixel_art import pixel_lines

_STYLES: Final = {"calm": "$gold", "glad": "bold $good", "sore": "$bad", "shocked": "bold $gold"}


PortraitSize = Literal["text", "small", "large"]
PORTRAIT_SIZES: Final[dict[PortraitSize, Size]] = {
    "text": Size(PORTRAIT_WIDTH, PORTRAIT_HEIGHT),
    "small": Size(SMALL, SMALL // 2),
    "large": Size(LARGE, LARGE // 2),
}


def portrait(
    face: Face,
    feeling: Feeling,
    look: ScreenLook,
    size: PortraitSize,
    *,
    blinking: bool = False,
    dimmed: bool = False,
) -> list[Content]:
    """A block of exactly that size. The text face stands in wherever the picture cannot show."""
    width, height = PORTRAIT_SIZES[size]
    if look.pixels and size != "text" and face.has_picture:
        pixels = face.painted(
            "blink" if blinking and feeling == "calm" else feeling, size == "large"
        )
        lines = list(pixel_lines(_in_shadow(pixels) if dimmed else pixels))
    else:
        style = "$quiet" if dimmed else _STYLES[feeling]
        lines = [Content.styled(clip(line, width), style) for line in face.lines(feeling)]
    block = [*[Content()] * height, *lines][-height:]
    return [centered(line, width) for line in block]


def _in_shadow(pixels: Pixels) -> Pixels:
    """The same picture in dull grays."""

    def gray(color: str) -> str:
        return "#" + f"{50 + sum(bytes.fromhex(color[1:])) // 7:02x}" * 3

    return tuple(tuple(color and gray(color) for color in row) for row in pixels)


def speaking(face: Face, name: str, words: str, width: int, look: ScreenLook) -> list[Content]:
    """The portrait, with its name and a bubble beside it. The block is at most `width` wide."""
    wide, tall = PORTRAIT_SIZES["small"]
    said = bubble(words, max(14, width - wide - 1), "left", tall - 2) if words else []
    beside = [Content(), *said, Content.styled(f"  {name}", "bold"), *[Content()] * tall]
    return side_by_side(portrait(face, "calm", look, "small"), beside[:tall], gap=1)


def one_line(face: Face, feeling: Feeling = "calm") -> Content:
    return Content.styled(fit(face.line(feeling), 5), _STYLES[feeling])
