"""The house rules of the pile games. Their defaults are in config.yaml."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from ..cards import DECK, JOKER, Card
from .patterns import PATTERNS, Pattern, PatternName

Letter = Literal["J", "Q", "K", "A", "joker"]


class ErsRules(Struct, frozen=True, forbid_unknown_fields=True):
    SEATS: ClassVar[range] = range(2, 9)

    decks: Annotated[int, Meta(ge=1, le=3)]
    jokers: Annotated[int, Meta(ge=0, le=6)]
    chances: dict[Letter, Annotated[int, Meta(ge=0, le=20)]]
    slaps: tuple[PatternName, ...]
    penalty: Literal["burn", "burn_top", "pay", "none"]
    penalty_cards: Annotated[int, Meta(ge=1, le=5)]
    slap_in: bool
    empty_penalty: Literal["strike", "hand"]
    strikes: Annotated[int, Meta(ge=1, le=99)]
    run_out: Literal["passes", "forfeits"]
    last_chance: Annotated[int, Meta(ge=0, le=162)]
    last_chance_ends: Literal["after_cards", "at_miss"]
    won_pile: Literal["under", "shuffled"]
    time_limit: Annotated[int, Meta(ge=1, le=86_400)] | None
    max_flips: Annotated[int, Meta(ge=1, le=1_000_000)]

    def __post_init__(self) -> None:
        if "joker" in self.slaps and not self.jokers:
            raise ValueError("slaps has the joker pattern but there are no jokers; set jokers: 2")

    @property
    def deck(self) -> tuple[Card, ...]:
        return DECK * self.decks + (JOKER,) * self.jokers

    @property
    def patterns(self) -> tuple[Pattern, ...]:
        return tuple(pattern for name, pattern in PATTERNS.items() if name in self.slaps)

    @property
    def allows_slapping_in(self) -> bool:
        return self.slap_in and bool(self.slaps)

    @property
    def plays_itself(self) -> bool:
        """The deal decides everything, so a position that recurs will recur forever."""
        return not self.slaps and self.won_pile == "under"
