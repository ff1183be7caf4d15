"""A bot's settings. config.yaml explains each one and holds every default."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from ..engine.ers.patterns import PatternName

FASTEST_MS: Final = 200
"""No bot sees a card and slaps it sooner."""

Rate = Annotated[float, Meta(ge=0, le=1)]
Shift = Annotated[float, Meta(ge=-13, le=13)]
Factor = Annotated[float, Meta(ge=0.1, le=5)]
LevelName = Literal["easy", "normal", "hard", "brutal"]
Occasion = Literal[
    "swapped", "robbed", "blocked", "blocker", "lost_life", "slap_won", "slap_late", "false_slap",
    "challenge_won", "out", "won",
]  # fmt: skip


class SynStyle(Struct, frozen=True):
    strategy: Literal["threshold", "solver", "coin"]
    swap_at_or_below: Annotated[int, Meta(ge=0, le=13)]
    seat_shift: Shift
    table_shift: Shift
    dealer_shift: Shift
    last_life_shift: Shift
    grudge_shift: Shift
    reads_swaps: Rate
    whim_rate: Rate
    fallibility: Rate


class ErsStyle(Struct, frozen=True):
    reaction_ms: Annotated[int, Meta(ge=FASTEST_MS, le=10_000)]
    spread_ms: Annotated[int, Meta(ge=0, le=1000)]
    tail_ms: Annotated[int, Meta(ge=0, le=1000)]
    pattern_time: dict[PatternName, Factor]
    miss_rate: Rate
    miss_per_pattern: Rate
    false_slap_rate: Rate
    random_slap_rate: Rate
    blind_rate: Rate
    blind_min_gain: Annotated[float, Meta(ge=-5, le=20)]
    tilt_ms: Annotated[int, Meta(ge=-200, le=500)]
    tilt_false_rate: Rate
    fatigue_ms_per_min: Annotated[int, Meta(ge=0, le=200)]
    memory: Rate
    memory_error: Rate
    anticipation_ms: Annotated[int, Meta(ge=120, le=2000)]


class Personality(Struct, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=100)]
    style: str
    about: str
    syn: SynStyle
    ers: ErsStyle
    talk: dict[Occasion, tuple[str, ...]]


class Level(Struct, frozen=True):
    gap_ms: Annotated[int, Meta(ge=300, le=2900)]
    reaction: Factor
    slips: Factor
    mistake_rate: Rate


class Entrant(Struct, frozen=True):
    """A bot as it sits down: a character at a level."""

    key: str
    """Its name in config.yaml and on the command line."""
    level_name: str | None
    personality: Personality
    level: Level
    plugin: bool = False

    @property
    def needs_solution(self) -> bool:
        return self.personality.syn.strategy == "solver"

    @property
    def label(self) -> str:
        return f"{self.key}@{self.level_name}" if self.level_name else self.key
