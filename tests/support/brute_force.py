"""Evaluates a strategy by playing out every deal. It shares no arithmetic with the solver."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from itertools import product

from screwball.ai.syn.solver import Situation
from screwball.engine.cards import KING, RANKS
from screwball.engine.syn.rules import SynRules

Ranks = tuple[int, ...]


class BruteForce:
    def __init__(
        self, players: int, rules: SynRules, swap_chance: Callable[[Situation], float], slip: float
    ) -> None:
        self.players, self.rules, self.swap_chance, self.slip = players, rules, swap_chance, slip
        self.loser_sets: dict[Ranks, float] = defaultdict(float)
        # By situation: its chance, then that times the loss after standing and after swapping.
        self.played: dict[Situation, list[float]] = defaultdict(lambda: [0.0] * 3)
        self.believed: dict[Situation, list[float]] = defaultdict(lambda: [0.0] * 3)
        self._losers = cache(self._losers_of)
        self.loss = [0.0] * players
        for dealt in product(RANKS, repeat=players):
            chance = 1.0
            for place, rank in enumerate(dealt):
                chance *= (4 - dealt[:place].count(rank)) / (52 - place)
            if chance > 0:
                for losers, share in self._play(dealt, dealt, (), chance, chance).items():
                    self.loser_sets[losers] += chance * share
                    for place in losers:
                        self.loss[place] += chance * share

    def exploitability(self) -> float:
        gains = [0.0] * self.players
        for situation, (_, if_keep, if_swap) in self.played.items():
            as_played = if_keep + self.swap_chance(situation) * (if_swap - if_keep)
            gains[len(situation.history)] += as_played - min(if_keep, if_swap)
        return max(gains)

    def loss_chances(self, situation: Situation) -> tuple[float, float]:
        chance, if_keep, if_swap = self.believed[situation]
        return if_keep / chance, if_swap / chance

    def _play(
        self, dealt: Ranks, cards: Ranks, history: tuple, played: float, believed: float
    ) -> dict[Ranks, float]:
        """The chance of each set of losers from here."""
        place = len(history)
        if place == self.players:
            return {self._losers(cards): 1.0}
        face_up = self.rules.kings_shown == "at_deal" and self.rules.block != "none"
        kings = tuple(i for i, rank in enumerate(dealt) if face_up and rank == KING)
        situation = Situation(history, kings, dealt[place], cards[place])
        swap = self.swap_chance(situation)
        self.played[situation][0] += played
        self.believed[situation][0] += believed

        endings: dict[Ranks, float] = defaultdict(float)
        for move, chance in enumerate((1 - swap, swap)):
            reach = played * chance, believed * (chance * (1 - self.slip) + self.slip / 2)
            if place == self.players - 1:
                after = self._cut(dealt, cards) if move else {self._losers(cards): 1.0}
            else:
                ends, plays = self._swap(cards, place) if move else (cards, ["stand"])
                after = self._play(dealt, ends, (*history, *plays), *reach)
            loss = sum(share for losers, share in after.items() if place in losers)
            self.played[situation][1 + move] += played * loss
            self.believed[situation][1 + move] += believed * loss
            for losers, share in after.items():
                endings[losers] += chance * share
        return endings

    def _swap(self, cards, place):
        block, other = self.rules.block, place + 1
        if block == "stops" and cards[other] == KING:
            return cards, ["blocked"]
        while block == "passes" and cards[other : other + 1] == (KING,):
            other += 1
        passed = ["passed"] * (other - place - 1)
        if other == self.players:
            return cards, ["blocked", *passed]
        ends = list(cards)
        ends[place], ends[other] = cards[other], cards[place]
        return tuple(ends), ["swap", *passed]

    def _cut(self, dealt: Ranks, cards: Ranks) -> dict[Ranks, float]:
        endings: dict[Ranks, float] = defaultdict(float)
        for top in RANKS:
            rule = self.rules.deck_king if top == KING and self.rules.block != "none" else "keep"
            losers = self._losers(cards if rule == "refuse" else (*cards[:-1], top))
            if rule == "lose":
                losers = tuple(sorted({*losers, self.players - 1}))
            endings[losers] += (4 - dealt.count(top)) / (52 - self.players)
        return endings

    def _losers_of(self, cards: Ranks) -> Ranks:
        at_risk = [rank for rank in cards if self.rules.ties != "safe" or cards.count(rank) == 1]
        lowest = [place for place, rank in enumerate(cards) if rank == min(at_risk, default=0)]
        return tuple(lowest[:1] if self.rules.ties == "first" else lowest)
