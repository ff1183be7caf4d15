"""Every chance that each seat had to slap in a game, and what it did with it."""

from msgspec import Struct, field

from ...ai.ers.perception import near_miss
from ...engine.ers.events import BLIND_MS, Flip, Take
from ...engine.ers.patterns import PatternName
from ...engine.ers.rules import ErsRules
from ...engine.ers.slap_log import LATE_WINDOW_MS
from ...engine.events import Seat
from ..replay import Replay
from .sightings import Sighting, sightings_in


class SlapChance(Struct, frozen=True, array_like=True, gc=False):
    """One chance to slap a pattern. Its times are in ms after the card landed."""

    pattern: PatternName
    slapped_at: int | None
    gone_at: int
    """When someone else slapped it, or it was covered. A person may pull back after that."""
    last_heard: int
    """The latest that a slap would have been recorded."""


class SlapChances(Struct, array_like=True, gc=False):
    """One seat's chances at patterns, and how often it slapped at cards that made none."""

    patterns: list[SlapChance] = field(default_factory=list)
    near_misses: int = 0
    near_misses_slapped: int = 0
    other_cards: int = 0
    other_cards_slapped: int = 0
    own_patterns: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The ways of making each of the game's own patterns, which say how hard it is to spot."""


def chances_in(replay: Replay[ErsRules]) -> dict[Seat, SlapChances]:
    """The chances to slap of each seat that a person sat in."""
    patterns = replay.header.rules.patterns
    own = {each.name: each.ways for each in patterns if each.is_own}
    found = {seat: SlapChances(own_patterns=own) for seat in replay.header.people}
    for card in sightings_in(replay):
        if card.seat not in found or not card.may_slap:
            continue
        mine = found[card.seat]
        if card.flip.pattern:
            if chance := _chance(card.flip.pattern, card):
                mine.patterns.append(chance)
        elif near_miss(card.pile, patterns):
            mine.near_misses += 1
            mine.near_misses_slapped += card.slap is not None
        else:
            mine.other_cards += 1
            mine.other_cards_slapped += card.slap is not None
    return found


def _chance(pattern: PatternName, card: Sighting) -> SlapChance | None:
    """The chance that a pattern gave, unless play stopped on it or a blind slap took it."""
    if not isinstance(card.ending, Flip | Take):
        return None
    gone_at = card.ending.t - card.flip.t
    slapped_at = card.slap.reaction_ms if card.slap else None
    if gone_at < BLIND_MS or (card.slap and card.slap.blind):
        return None
    if isinstance(card.ending, Take):
        return SlapChance(pattern, slapped_at, gone_at, gone_at + LATE_WINDOW_MS)
    # Once it is covered, a slap may be taken as aimed at the next card, so later ones say nothing.
    in_time = slapped_at if slapped_at and slapped_at <= gone_at else None
    return SlapChance(pattern, in_time, gone_at, gone_at)
