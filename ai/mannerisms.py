"""The gestures that a bot's tells are made of."""

from typing import Annotated

from msgspec import Meta, Struct

from ..common.declarations import About

Gestures = tuple[Annotated[str, Meta(min_length=1, max_length=40)], ...]


class Mannerisms(Struct, frozen=True, omit_defaults=True):
    """What a bot does as it looks at a new card. Each follows its name, as in "Otto whistles"."""

    high: Annotated[Gestures, About("For a high card", "Its tells for a ten or better.")] = ()
    low: Annotated[Gestures, About("For a low card", "Its tells for a four or worse.")] = ()
    idle: Annotated[Gestures, About("For no reason", "Gestures that mean nothing.")] = ()
