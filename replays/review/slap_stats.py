"""How each seat slapped in one pile game."""

from statistics import median

from msgspec import Struct, field

from ...engine.ers.events import Slap, Take
from ...engine.ers.rules import ErsRules
from ...engine.events import Seat
from ..replay import Replay
from .sightings import Verdict, sightings_in


class SlapStats(Struct, array_like=True, gc=False):
    reactions: dict[str, list[int]] = field(default_factory=dict)
    """Times in ms by pattern, without blind slaps. Late ones count, so losing flatters nobody."""
    seen: dict[str, int] = field(default_factory=dict)
    """The patterns that came up while this seat could slap."""
    missed: dict[str, int] = field(default_factory=dict)
    beaten: dict[str, int] = field(default_factory=dict)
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
        _add_to(self.seen, other.seen)
        _add_to(self.missed, other.missed)
        _add_to(self.beaten, other.beaten)
        self.won += other.won
        self.late += other.late
        self.false += other.false
        self.blind += other.blind
        self.cards_won += other.cards_won
        self.cards_lost += other.cards_lost

    def see(self, pattern: str, verdict: Verdict | None) -> None:
        _add_to(self.seen, {pattern: 1})
        if verdict in ("missed", "beaten"):
            _add_to(self.missed if verdict == "missed" else self.beaten, {pattern: 1})

    def count(self, slap: Slap) -> None:
        self.won += slap.outcome == "won"
        self.late += slap.outcome == "late"
        self.false += slap.outcome == "false"
        self.blind += slap.blind
        self.cards_lost += len(slap.cards)
        if slap.pattern and slap.is_reaction:
            self.reactions.setdefault(slap.pattern, []).append(slap.reaction_ms)


def _add_to(counts: dict[str, int], more: dict[str, int]) -> None:
    for pattern, count in more.items():
        counts[pattern] = counts.get(pattern, 0) + count


def slap_stats(replay: Replay[ErsRules]) -> dict[Seat, SlapStats]:
    stats = {seat: SlapStats() for seat in replay.header.names}
    for card in sightings_in(replay):
        mine = stats[card.seat]
        if card.slap:
            mine.count(card.slap)
        if card.flip.pattern and card.may_slap and card.ending:
            mine.see(card.flip.pattern, card.verdict)
        if card.verdict == "won" and isinstance(card.ending, Take):
            mine.cards_won += card.ending.count
    return stats
