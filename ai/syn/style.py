"""A bot's settings for Screw Your Neighbor. Their defaults are `textbook`'s, in config.yaml."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ...common.declarations import About, Option
from ...engine.syn.match import THINK_MS
from ..level import Rate

Shift = Annotated[float, Meta(ge=-13, le=13)]
"""Ranks added to the swap limit. The sum is rounded."""


class SynStyle(Struct, frozen=True):
    strategy: Annotated[
        Literal["threshold", "solver", "coin"],
        About(
            "Decides by",
            "It swaps up to its limit, plays the solved game, or tosses a coin.",
            options={
                "threshold": Option("its limit"),
                "solver": Option("the solver"),
                "coin": Option("a coin"),
            },
        ),
    ]
    swap_at_or_below: Annotated[
        int,
        Meta(ge=0, le=13),
        About(
            "Swap limit",
            "The highest rank that it swaps. A low Ace is 1, King is 13 and 0 is never.",
        ),
    ]
    seat_shift: Annotated[
        Shift, About("Later in the round", "Added to its limit for each seat that has acted.")
    ]
    table_shift: Annotated[
        Shift,
        About(
            "At a smaller table",
            "Added to its limit for each living seat under four, and taken off for each over.",
        ),
    ]
    dealer_shift: Annotated[Shift, About("As the dealer", "Added to its limit when it deals.")]
    last_life_shift: Annotated[
        Shift, About("On its last life", "Added to its limit when it has one life left.")
    ]
    grudge_shift: Annotated[
        Shift,
        About("With a grudge", "Added to its limit against whoever cost it its latest life."),
    ]
    reads_swaps: Annotated[
        Rate,
        About("Notices swaps", "How often it keeps a card that beats the one it handed over."),
    ]
    whim_rate: Annotated[
        Rate, About("Whims", "How often it does the opposite, unless it holds the highest card.")
    ]
    fallibility: Annotated[
        Rate, About("Makes mistakes", "How much of its level's mistake rate applies to it.")
    ]
    tell_rate: Annotated[
        Rate, About("Tells", "How often a ten or better, or a four or worse, shows in its manner.")
    ] = 0
    bluff_rate: Annotated[
        Rate, About("Bluffs", "The share of its tells that say the opposite.")
    ] = 0
    reads_tells: Annotated[
        Rate,
        About("Reads tells", "How often it acts on the tell of the bot that it would swap with."),
    ] = 0
    think_ms: Annotated[
        int, Meta(ge=0, le=5000), About("Thinks for, ms", "Its time to decide, at normal pace.")
    ] = THINK_MS
