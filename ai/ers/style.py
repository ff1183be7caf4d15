"""A bot's settings for the pile games. Their defaults are `textbook`'s, in config.yaml."""

from math import log2
from typing import Annotated, Final

from msgspec import Meta, Struct

from ...common.declarations import About
from ...common.limits import Entries
from ...engine.ers.notation import ANY, Shape
from ...engine.ers.patterns import PATTERNS, Pattern, PatternName
from ..level import Factor, Rate

FASTEST_MS: Final = 200
"""The least time in which any bot sees a card and slaps it."""
_PER_EXTRA_CARD: Final = 1.06
_PER_DOUBLING_OF_WAYS: Final = 1.07


class ErsStyle(Struct, frozen=True):
    reaction_ms: Annotated[
        int,
        Meta(ge=FASTEST_MS, le=10_000),
        About("Reaction, ms", "Its mean time to slap a double, at the normal level."),
    ]
    spread_ms: Annotated[
        int,
        Meta(ge=0, le=1000),
        About("Unevenness, ms", "The standard deviation of the bell curve of its reactions."),
    ]
    tail_ms: Annotated[
        int,
        Meta(ge=0, le=1000),
        About("Slow spells, ms", "The mean of the slow tail, which is part of its reaction time."),
    ]
    pattern_time: Annotated[
        Entries[PatternName, Factor],
        About("Time by pattern", "How many times as long as a double each pattern takes it."),
    ]
    miss_rate: Annotated[Rate, About("Misses", "How often it does not notice a pattern.")]
    miss_per_pattern: Annotated[
        Rate, About("Misses per pattern", "More misses, for each pattern in play beyond two.")
    ]
    false_slap_rate: Annotated[
        Rate,
        About("False slaps", "How often it slaps a near miss: a rank off, or a card late."),
    ]
    random_slap_rate: Annotated[
        Rate, About("Random slaps", "How often it slaps a card for no reason.")
    ]
    blind_rate: Annotated[
        Rate, About("Blind slaps", "How often it slaps unseen when the pile is worth the risk.")
    ]
    blind_min_gain: Annotated[
        float,
        Meta(ge=-5, le=20),
        About("Worth the risk", "How many cards it must expect to gain by a blind slap."),
    ]
    tilt_ms: Annotated[
        int,
        Meta(ge=-200, le=500),
        About("Tilt, ms", "Added to its time for each late or false slap in a row, up to three."),
    ]
    tilt_false_rate: Annotated[
        Rate,
        About(
            "Tilt false slaps",
            "Added to its false slaps for each late or false slap in a row, up to three.",
        ),
    ]
    fatigue_ms_per_min: Annotated[
        int,
        Meta(ge=0, le=200),
        About("Tiring, ms", "Added to its time for each minute played, up to ten."),
    ]
    memory: Annotated[Rate, About("Memory", "The share of a won pile that it remembers.")]
    memory_error: Annotated[
        Rate, About("Muddled memories", "The share of remembered cards that it gets wrong.")
    ]
    anticipation_ms: Annotated[
        int,
        Meta(ge=120, le=2000),
        About("When ready, ms", "Its time to slap a pattern that it saw coming."),
    ]

    def time_for(self, pattern: Pattern) -> float:
        """How many times as long as a double a pattern takes. An unlisted one goes by its like."""
        if pattern.name in self.pattern_time or not pattern.is_own:
            return self.pattern_time.get(pattern.name, 1)
        times = []
        for shape in pattern.shapes:
            like = PATTERNS[_most_like(shape)]
            extra_cards = max(0, len(shape) - like.depth)
            times.append(self.time_for(like) * _PER_EXTRA_CARD**extra_cards)
        doublings = max(0, log2(len(times) / 2))
        return round(min(max(times) * float(_PER_DOUBLING_OF_WAYS**doublings), 5), 3)


def _most_like(shape: Shape) -> str:
    gaps = sum(slot == ANY or (slot.rank is None and shape.count(slot) == 1) for slot in shape)
    if len(shape) == 1:
        return "jack"
    if any(slot.step for slot in shape):
        return "run3"
    if len({slot for slot in shape if slot.rank is not None}) > 1:
        return "divorce" if gaps else "marriage"
    return ("double", "sandwich", "hoagie")[min(gaps, 2)]
