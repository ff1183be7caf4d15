"""How a bot looks: a face for each feeling, a portrait, and the gestures of its tells."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from ..common.declarations import About

Feeling = Literal["calm", "glad", "sore", "shocked"]
FaceLine = Annotated[str, Meta(max_length=5)]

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

    def line(self, feeling: Feeling = "calm") -> str:
        return str(getattr(self, feeling) or self.calm)

    def lines(self, feeling: Feeling = "calm") -> list[str]:
        return [line.replace("{}", self.line(feeling)) for line in self.portrait or ("{}",)]


Gestures = tuple[Annotated[str, Meta(min_length=1, max_length=40)], ...]


class Mannerisms(Struct, frozen=True, omit_defaults=True):
    """What a bot does as it looks at a new card. Each follows its name, as in "Otto whistles"."""

    high: Annotated[Gestures, About("For a high card", "Its tells for a ten or better.")] = ()
    low: Annotated[Gestures, About("For a low card", "Its tells for a four or worse.")] = ()
    idle: Annotated[Gestures, About("For no reason", "Gestures that mean nothing.")] = ()
