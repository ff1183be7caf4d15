"""Evaluates a strategy by playing out every deal. It shares no arithmetic with the solver."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from itertools import product

from screwball.ai.syn.solver import Situation
from screwball.engine.cards import KING, RANKS, Card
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
        best = [0.0] * self.players
        for situation, (_, if_keep, if_swap) in self.played.items():
            best[len(situation.history)] += min(if_keep, if_swap)
        return max(loss - least for loss, least in zip(self.loss, best, strict=True))

    def loss_chances(self, situation: Situation) -> tuple[float, float]:
        chance, if_keep, if_swap = self.believed[situation]
        return if_keep / chance, if_swap / chance

    def _play(
        self, dealt: Ranks, cards: Ranks, history: tuple, played: float, believed: float
    ) -> dict[Ranks, float]:
        """The chance of each set of losers from here."""
        place = len(history)
        face_up = self.rules.kings_shown == "at_deal"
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
            elif not move or cards[place + 1] == KING:
                after = self._play(dealt, cards, (*history, "blocked" if move else "stand"), *reach)
            else:
                swapped = (*cards[:place], cards[place + 1], cards[place], *cards[place + 2 :])
                after = self._play(dealt, swapped, (*history, "swap"), *reach)
            loss = sum(share for losers, share in after.items() if place in losers)
            self.played[situation][1 + move] += played * loss
            self.believed[situation][1 + move] += believed * loss
            for losers, share in after.items():
                endings[losers] += chance * share
        return endings

    def _cut(self, dealt: Ranks, cards: Ranks) -> dict[Ranks, float]:
        endings: dict[Ranks, float] = defaultdict(float)
        for top in RANKS:
            refused = top == KING and self.rules.deck_king == "refuse"
            losers = self._losers(cards if refused else (*cards[:-1], top))
            endings[losers] += (4 - dealt.count(top)) / (52 - self.players)
        return endings

    def _losers_of(self, cards: Ranks) -> Ranks:
        return self.rules.losers({place: Card(rank, "S") for place, rank in enumerate(cards)})
