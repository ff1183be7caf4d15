"""How each seat slapped in one pile game."""

from collections import Counter
from statistics import median

from msgspec import Struct, field

from ..engine.ers.events import BLIND_MS, Flip, Pause, Slap, Take
from ..engine.ers.game import ErsGame
from ..engine.ers.rules import ErsRules
from ..engine.events import Seat
from ..replays.replay import Replay


class SlapStats(Struct, array_like=True):
    reactions: dict[str, list[int]] = field(default_factory=dict)
    """By pattern, in ms. Late slaps count, so losing races flatters nobody. Blind ones do not."""
    seen: dict[str, int] = field(default_factory=dict)
    """The patterns that came up while this seat could slap."""
    missed: dict[str, int] = field(default_factory=dict)
    won: int = 0
    late: int = 0
    false: int = 0
    blind: int = 0
    cards_won: int = 0
    cards_lost: int = 0

    @property
    def times(self) -> list[int]:
        return [ms for times in self.reactions.values() for ms in times]

    @property
    def median_ms(self) -> float | None:
        return median(times) if (times := self.times) else None

    def add(self, other: "SlapStats") -> None:
        for pattern, times in other.reactions.items():
            self.reactions.setdefault(pattern, []).extend(times)
        for mine, theirs in ((self.seen, other.seen), (self.missed, other.missed)):
            for pattern, count in theirs.items():
                mine[pattern] = mine.get(pattern, 0) + count
        self.won += other.won
        self.late += other.late
        self.false += other.false
        self.blind += other.blind
        self.cards_won += other.cards_won
        self.cards_lost += other.cards_lost

    def count(self, slap: Slap) -> None:
        self.won += slap.outcome == "won"
        self.late += slap.outcome == "late"
        self.false += slap.outcome == "false"
        self.blind += slap.blind
        self.cards_lost += len(slap.cards)
        if slap.pattern and not slap.blind:
            self.reactions.setdefault(slap.pattern, []).append(slap.reaction_ms)


def slap_stats(replay: Replay[ErsRules]) -> dict[Seat, SlapStats]:
    game = ErsGame(replay.header.rules, len(replay.header.seats))
    stats = {seat: SlapStats() for seat in game.seats}
    offered: dict[tuple[Seat, int], str] = {}
    for move in replay.moves(game):
        flip = game.log[-1] if game.log else None
        # A card that play stopped on was never a fair chance.
        if isinstance(flip, Flip) and flip.pattern and not isinstance(move, Pause):
            for seat in game.seats:
                if not game.slap_refusal(flip.t + BLIND_MS, seat, flip.number):
                    offered[seat, flip.number] = flip.pattern
    slapped = set()
    for event in replay.events:
        if isinstance(event, Slap):
            stats[event.seat].count(event)
            slapped.add((event.seat, event.aimed_at))
        elif isinstance(event, Take) and event.by == "slap":
            stats[event.seat].cards_won += event.count
    for seat, mine in stats.items():
        chances = {key: pattern for key, pattern in offered.items() if key[0] == seat}
        mine.seen = dict(Counter(chances.values()))
        mine.missed = dict(Counter(name for key, name in chances.items() if key not in slapped))
    return stats
