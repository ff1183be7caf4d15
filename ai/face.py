"""How a bot looks: a text face, a pixel portrait, and the gestures of its tells."""

from collections.abc import Iterable
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..common.declarations import About
from ..common.errors import InvalidInput
from ..common.limits import Items
from .pixels import LARGE, SMALL, Colors, Grid, PictureName, Pixels, packaged_portrait, palette

Feeling = Literal["calm", "glad", "sore", "shocked"]
FaceLine = Annotated[str, Meta(max_length=5)]

AS_DRAWN: Final = "as drawn"
"""The color that undoes a recoloring."""
PORTRAIT_WIDTH: Final = 11
PORTRAIT_HEIGHT: Final = 4


class Face(Struct, frozen=True):
    calm: Annotated[FaceLine, About("Calm", "Its usual look, in up to five characters.")] = ""
    glad: Annotated[FaceLine, About("Glad", "After a win, or a block.")] = ""
    sore: Annotated[FaceLine, About("Sore", "After a loss.")] = ""
    shocked: Annotated[FaceLine, About("Shocked", "When it is robbed or blocked.")] = ""
    portrait: Annotated[
        tuple[Annotated[str, Meta(max_length=PORTRAIT_WIDTH)], ...],
        Meta(max_length=PORTRAIT_HEIGHT),
        About("Portrait", "Up to four lines, each centered. {} stands for the one-line face."),
    ] = ()

    picture: Annotated[
        PictureName | None,
        About("Picture", "The packaged pixel portrait that it has, or `text` for its text face."),
    ] = None
    colors: Annotated[
        Colors,
        About("Colors", "By letter: h is hair or hat, s is skin, c is clothes and a is trim."),
    ] = {}
    pixels: Annotated[Grid, About("Pixels", f"Its own grid, of up to {SMALL} by {SMALL}.")] = Grid()
    fine_pixels: Annotated[
        Grid, About("Fine pixels", f"Its own grid for large windows, of up to {LARGE} by {LARGE}.")
    ] = Grid()

    def __post_init__(self) -> None:
        if self.colors or self.pixels != Grid() or self.fine_pixels != Grid():
            try:
                self.pixels.check("pixels", SMALL, self.palette)
                self.fine_pixels.check("fine_pixels", LARGE, self.palette)
                if self.fine_pixels.calm and not self.has_picture:
                    raise InvalidInput("fine_pixels needs `pixels` too, for small windows")
            except InvalidInput as error:
                raise ValueError(error.message) from None  # This is what msgspec reports.

    @property
    def text(self) -> tuple[object, ...]:
        """The whole text face, for comparing."""
        return self.calm, self.glad, self.sore, self.shocked, self.portrait

    @property
    def has_picture(self) -> bool:
        return self.picture not in (None, "text") or bool(self.pixels.calm)

    @property
    def palette(self) -> dict[str, str]:
        """The color of each letter in its grids."""
        packaged = packaged_portrait(self.picture).colors
        own = {key: color for key, color in self.colors.items() if color.lower() != AS_DRAWN}
        # A letter's shadow follows its new color.
        kept = {key: color for key, color in packaged.items() if key.lower() not in own}
        return palette(kept | own)

    def grid(self, fine: bool = False) -> Grid:
        """Its portrait, which has no rows if it has only a text face."""
        packaged = packaged_portrait(self.picture)
        if fine and self.fine_pixels.calm:
            return self.fine_pixels
        if self.pixels.calm:
            return self.pixels
        return packaged.fine_pixels if fine else packaged.pixels

    def painted(self, pose: str = "calm", fine: bool = False) -> Pixels:
        """Its portrait's colors, for a feeling or for `blink`."""
        colors = self.palette
        return tuple(tuple(colors.get(c, "") for c in row) for row in self.grid(fine).rows(pose))

    def with_picture_among(self, faces: Iterable["Face"]) -> "Face":
        """Give a face that was stored with no picture that of the same text face, if any."""
        twins = (each.picture for each in faces if each.text == self.text)
        return self if self.picture else replace(self, picture=next(twins, None))

    def line(self, feeling: Feeling = "calm") -> str:
        return str(getattr(self, feeling) or self.calm)

    def lines(self, feeling: Feeling = "calm") -> list[str]:
        return [line.replace("{}", self.line(feeling)) for line in self.portrait or ("{}",)]


Gestures = Items[Annotated[str, Meta(min_length=1, max_length=40)]]


class Mannerisms(Struct, frozen=True, omit_defaults=True):
    """What a bot does as it looks at a new card. Each follows its name, as in "Otto whistles"."""

    high: Annotated[Gestures, About("For a high card", "Its tells for a ten or better.")] = ()
    low: Annotated[Gestures, About("For a low card", "Its tells for a four or worse.")] = ()
    idle: Annotated[Gestures, About("For no reason", "Gestures that mean nothing.")] = ()
