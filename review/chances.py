"""Every chance that each seat had to slap in a game, and what it did with it."""

from collections.abc import Sequence

from msgspec import Struct, field

from ..ai.ers.perception import near_miss
from ..engine.ers.events import BLIND_MS, Flip, Pause, Slap, Take
from ..engine.ers.game import ErsGame
from ..engine.ers.patterns import PatternName
from ..engine.ers.rules import ErsRules
from ..engine.ers.slap_log import LATE_WINDOW_MS
from ..engine.events import Event, Seat
from ..replays.replay import Replay


class SlapChance(Struct, frozen=True, array_like=True, gc=False):
    """One pattern. Its times are in ms after the card landed."""

    pattern: PatternName
    slapped_at: int | None
    gone_at: int
    """When someone else slapped it, or it was covered. A person may pull back after that."""
    last_heard: int
    """A slap later than this would not have been recorded."""


class SlapChances(Struct, array_like=True):
    patterns: list[SlapChance] = field(default_factory=list)
    near_misses: int = 0
    near_misses_slapped: int = 0
    other_cards: int = 0
    other_cards_slapped: int = 0


def chances_in(replay: Replay[ErsRules]) -> dict[Seat, SlapChances]:
    """For the seats that people sat in."""
    rules, events = replay.header.rules, replay.events
    game, patterns = ErsGame(rules, len(replay.header.seats)), rules.patterns
    found = {seat: SlapChances() for seat in replay.header.people}
    slaps = {(e.seat, e.aimed_at): e for e in events if isinstance(e, Slap)}
    for _ in replay.moves(game):
        flip = game.log[-1] if game.log else None
        if not isinstance(flip, Flip):
            continue
        after = events[len(game.log) : len(game.log) + 3 * len(game.seats)]
        for seat, mine in found.items():
            slap = slaps.get((seat, flip.number))
            if game.slap_ban(seat):
                continue
            if flip.pattern:
                if not (slap and slap.blind) and (chance := _chance(flip, slap, after)):
                    mine.patterns.append(chance)
            elif near_miss(game.pile, patterns):
                mine.near_misses += 1
                mine.near_misses_slapped += slap is not None
            else:
                mine.other_cards += 1
                mine.other_cards_slapped += slap is not None
    return found


def _chance(flip: Flip, slap: Slap | None, after: Sequence[Event]) -> SlapChance | None:
    """None if play stopped on the card, or if a blind slap took it before anyone could see it."""
    assert flip.pattern
    ending = next((event for event in after if isinstance(event, Flip | Take | Pause)), None)
    if ending is None or isinstance(ending, Pause):
        return None
    gone_at = ending.t - flip.t
    slapped_at = slap.reaction_ms if slap else None
    if gone_at < BLIND_MS:
        return None
    if isinstance(ending, Take):
        return SlapChance(flip.pattern, slapped_at, gone_at, gone_at + LATE_WINDOW_MS)
    # Once it is covered, a slap may be taken as aimed at the next card, so later ones say nothing.
    in_time = slapped_at if slapped_at and slapped_at <= gone_at else None
    return SlapChance(flip.pattern, in_time, gone_at, gone_at)
