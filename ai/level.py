"""How strongly a bot plays, whatever its character."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from ..common.declarations import About

Rate = Annotated[float, Meta(ge=0, le=1)]
Factor = Annotated[float, Meta(ge=0.1, le=5)]
LevelName = Literal["easy", "normal", "hard", "brutal"]
MATCHED: Final = "adaptive"
"""What config.yaml, the command line and replays call the level that is matched to a person."""
RATINGS: Final = range(100, 3001)
"""The ratings that can stand for a level."""


class Level(Struct, frozen=True):
    gap_ms: Annotated[
        int,
        Meta(ge=300, le=2900),
        About("Gap, ms", "The least time between cards. A table's hardest bot sets it."),
    ]
    reaction: Annotated[Factor, About("Slowness", "Reaction times are multiplied by this.")]
    slips: Annotated[Factor, About("Slips", "Misses and false slaps are scaled by this.")]
    mistake_rate: Annotated[
        Rate, About("Mistakes", "How often a close call in Screw Your Neighbor is misjudged.")
    ]
