"""The game once two seats are left, solved for winning it rather than for each round.

It takes a few milliseconds for each count of lives, so nothing is stored.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, product
from typing import Final, NamedTuple

from msgspec.structs import replace

from ....engine.cards import KING, OF_RANK, RANKS
from ....engine.syn.rules import SynRules
from ....engine.syn.view import KEPT
from .chart import ALWAYS, NEVER, Chart, Sight
from .situation import History, Situation

Lives = tuple[int, int]
"""The lives of the first seat and of the dealer."""

Losers = tuple[int, ...]
Showdown = Mapping[Losers, float]
"""The chance that exactly these places hold a losing card."""
Pair = tuple[float, float]
"""One figure for each place."""
Finish = tuple[int, int, bool]
"""The first seat's final rank, the dealer's rank, and whether the dealer cuts."""

LOSERS: Final[tuple[Losers, ...]] = ((), (0,), (1,), (0, 1))
_SLIP: Final = 1e-6
"""The dealer believes that any move may have been made, with at least this chance."""
_BIAS_TO_KEEP: Final = 1e-12
_NO_REGRET: Final = 1e-14
_SETTLED: Final = 1e-9
_MOST_LAPS: Final = 30
_LIKELIEST_FIRST: Final = sorted(
    product(range(len(RANKS) + 1), repeat=2),
    key=lambda limits: abs(limits[0] - 6.5) + abs(limits[1] - 7.5),
)
"""Every pair of whole limits, for the first seat and the dealer."""


class Risk(NamedTuple):
    game: float
    """The chance of not winning. A shared win is a win."""
    life: float


class Ending:
    """One round of the two-seat ending, solved."""

    def __init__(self, rules: SynRules, lives: Lives, if_replayed: Pair) -> None:
        """`if_replayed` is each place's chance of losing the game, if no life is lost."""
        self._rules, self._lives = rules, lives
        self._prices = {
            losers: _after(rules, lives, losers) if self._cost(losers) else if_replayed
            for losers in LOSERS
        }
        self._duel = Duel(rules, self._prices)
        showdown = self._duel.showdown()
        self.loss = expected_price(showdown, self._prices)
        """Each place's chance of losing the game."""
        self.can_be_replayed = any(showdown[losers] and not self._cost(losers) for losers in LOSERS)
        self.swap_chance = self._duel.swap_chance
        self.risks = cache(self._risks)

    def worth_of_a_life(self, place: int) -> float:
        """What losing the round, not winning it, adds to this place's chance of losing."""
        return self._prices[(place,)][place] - self._prices[(1 - place,)][place]

    def _risks(self, situation: Situation) -> tuple[Risk, Risk]:
        """The risks of keeping and of swapping."""
        place = len(situation.history)

        def risk(swap: bool) -> Risk:
            showdown = self._duel.showdown_after(situation, swap)
            life = sum(p for losers, p in showdown.items() if place in self._cost(losers))
            return Risk(expected_price(showdown, self._prices)[place], life)

        return risk(False), risk(True)

    def _cost(self, losers: Losers) -> Losers:
        """The places that really lose a life."""
        wipeout = len(losers) == 2 and self._lives == (1, 1) and not self._rules.bus
        return () if wipeout and self._rules.wipeout == "replay" else losers

    @property
    def chart(self) -> Chart:
        def limit(history: History) -> int:
            situations = (Situation(history, (), rank, rank) for rank in RANKS if rank != KING)
            return sum(self.swap_chance(each) >= 0.5 for each in situations)

        limits: dict[Sight, dict[int, int]] = {
            "quiet": {0: limit(()), 1: limit((KEPT,))},
            "lower": {1: ALWAYS},
            "same": {1: limit(("swap",))},
            "higher": {1: NEVER},
        }
        return Chart(limits, cost=0)


def ending_for(rules: SynRules, lives: Lives) -> Ending:
    """The solved ending at these lives. Once the bus has gone, the `rules` must be without it."""
    return _both_ways(rules, min(lives), max(lives))[lives[0] > lives[1]]


@cache
def _both_ways(rules: SynRules, fewer: int, more: int) -> tuple[Ending, Ending]:
    """The endings with the fewer lives first and dealing. A replayed round links the two."""
    if_replayed = (0.5, 0.5)
    for _ in range(_MOST_LAPS):
        first = Ending(rules, (fewer, more), if_replayed)
        dealing = first if fewer == more else Ending(rules, (more, fewer), _passed(first.loss))
        guess, if_replayed = if_replayed, _passed(dealing.loss)
        change = max(abs(old - new) for old, new in zip(guess, if_replayed, strict=True))
        if change < _SETTLED or not first.can_be_replayed:
            break
    return first, dealing


def _after(rules: SynRules, lives: Lives, losers: Losers) -> Pair:
    first, dealer = lives[0] - (0 in losers), lives[1] - (1 in losers)
    if rules.bus and not (first and dealer):
        return _after(replace(rules, bus=False), (first or 1, dealer or 1), ())
    if first and dealer:
        return _passed(ending_for(rules, (dealer, first)).loss)
    return float(dealer > first), float(first > dealer)


def _passed(by_place: Pair) -> Pair:
    """The same figures after the deal has passed, and the seats have changed places."""
    return by_place[1], by_place[0]


class Duel:
    """One round between two seats, where each way that it can end has its own price.

    Place 0 acts first, and place 1 deals. In equilibrium each has a limit, and mixes on one rank at
    most, so the limits are simply tried until neither seat has anything to regret.
    """

    def __init__(self, rules: SynRules, prices: Mapping[Losers, Pair]) -> None:
        """Solve it. `prices` is what each set of losers costs each place."""
        self._rules = rules
        self._showdowns = _showdowns(rules)
        self._price = {key: expected_price(each, prices) for key, each in self._showdowns.items()}
        self._swaps: dict[tuple[tuple[int, ...], int], float] = {}
        """The chance of a swap, by the face-up Kings and the first seat's rank."""
        self._cuts: dict[tuple[tuple[int, ...], int], float] = {}
        """The chance of a cut after a keep, by the face-up Kings and the dealer's rank."""
        for kings in [(), (0,), (1,), (0, 1)] if rules.deals_face_up else [()]:
            self._solve(kings)

    def swap_chance(self, situation: Situation) -> float:
        if not situation.history:
            return self._swaps[situation.kings, situation.holding]
        if situation.history == (KEPT,):
            return self._cuts[situation.kings, situation.holding]
        if situation.history == ("blocked",):
            return 0.0
        return float(self._cuts_back(situation.dealt, situation.holding))

    def showdown_after(self, situation: Situation, swap: bool) -> Showdown:
        """Who loses after a choice, as far as the seat on turn knows, against perfect play."""
        if not situation.history:
            return self._mixed(self._after_first(situation.kings, situation.holding, swap))
        beliefs = self._beliefs(situation).items()
        return self._mixed([(odds, (rank, situation.holding, swap)) for rank, odds in beliefs])

    def showdown(self) -> Showdown:
        """Who loses, as seen from before the deal."""
        finishes = []
        for (kings, rank), swaps in self._swaps.items():
            for swap, often in ((True, swaps), (False, 1 - swaps)):
                if often:
                    ends = self._after_first(kings, rank, swap)
                    finishes += [(often * ways, end) for ways, end in ends if ways]
        return self._mixed(finishes)

    def _mixed(self, finishes: Sequence[tuple[float, Finish]]) -> Showdown:
        total, mixed = sum(weight for weight, _ in finishes), dict.fromkeys(LOSERS, 0.0)
        for weight, finish in finishes:
            for losers, chance in self._showdowns[finish].items():
                mixed[losers] += chance * weight / total
        return mixed

    def _after_first(
        self, kings: tuple[int, ...], rank: int, swap: bool
    ) -> list[tuple[float, Finish]]:
        finishes: list[tuple[float, Finish]] = []
        for dealt in self._ranks(kings, 1):
            ways, cuts = _ways(rank, dealt), self._cuts[kings, dealt]
            if swap:
                finishes.append((ways, self._after_swap(rank, dealt)))
            else:
                finishes.append((ways * cuts, (rank, dealt, True)))
                finishes.append((ways * (1 - cuts), (rank, dealt, False)))
        return finishes

    def _beliefs(self, dealers: Situation) -> dict[int, float]:
        """How likely the first seat is to hold each rank, up to a common factor."""
        if dealers.history == ("swap",):
            return {dealers.dealt: 1}
        beliefs = {}
        for rank in self._ranks(dealers.kings, 0):
            swaps = self._swaps[dealers.kings, rank]
            did_so = 1 - swaps if dealers.history == (KEPT,) else swaps
            beliefs[rank] = max(did_so, _SLIP) * _ways(rank, dealers.holding)
        return beliefs

    def _ranks(self, kings: tuple[int, ...], place: int) -> Sequence[int]:
        if not self._rules.deals_face_up:
            return RANKS
        return [KING] if place in kings else RANKS[:-1]

    def _after_swap(self, rank: int, dealt: int) -> Finish:
        if dealt == KING and self._rules.blocker:
            return rank, KING, False
        return dealt, rank, self._cuts_back(dealt, rank)

    def _cuts_back(self, theirs: int, holding: int) -> bool:
        """Whether the dealer cuts after a swap, knowing both cards."""
        keep, cut = self._price[theirs, holding, False], self._price[theirs, holding, True]
        return cut[1] + _BIAS_TO_KEEP < keep[1]

    def _solve(self, kings: tuple[int, ...]) -> None:
        firsts, dealers, price = self._ranks(kings, 0), self._ranks(kings, 1), self._price

        def cutting_adds(place: int, rank: int, dealt: int) -> float:
            change = price[rank, dealt, True][place] - price[rank, dealt, False][place]
            return _ways(rank, dealt) * change

        def swapping_saves(rank: int, dealt: int) -> float:
            saved = price[rank, dealt, False][0] - price[self._after_swap(rank, dealt)][0]
            return _ways(rank, dealt) * saved

        # [own rank][how many of its lowest ranks the other seat gives up]: what that would save.
        by_swapping, by_cutting = [], []
        for rank in firsts:
            start = sum(swapping_saves(rank, dealt) for dealt in dealers) - _BIAS_TO_KEEP
            changes = (cutting_adds(0, rank, dealt) for dealt in dealers)
            by_swapping.append(list(accumulate(changes, initial=start)))
        for dealt in dealers:
            start = -sum(cutting_adds(1, rank, dealt) for rank in firsts) - _BIAS_TO_KEEP
            changes = (cutting_adds(1, rank, dealt) for rank in firsts)
            by_cutting.append(list(accumulate(changes, initial=start)))

        swaps, cuts = _equilibrium(by_swapping, by_cutting)
        self._swaps |= {(kings, rank): _share(swaps, n) for n, rank in enumerate(firsts)}
        self._cuts |= {(kings, rank): _share(cuts, n) for n, rank in enumerate(dealers)}


Savings = Sequence[Sequence[float]]


def _equilibrium(firsts: Savings, dealers: Savings) -> Pair:
    """Each seat's limit. 6.25 gives up its six lowest ranks, and the seventh one time in four."""

    def regret(limits: Pair) -> float:
        return max(_regret(firsts, *limits), _regret(dealers, *reversed(limits)))

    for swaps, cuts in _candidates(firsts, dealers):
        might_hold = _holds_nearby(firsts, swaps, cuts) and _holds_nearby(dealers, cuts, swaps)
        if might_hold and regret((swaps, cuts)) < _NO_REGRET:
            return swaps, cuts
    return min(_candidates(firsts, dealers), key=regret)


def _candidates(firsts: Savings, dealers: Savings) -> Iterator[Pair]:
    """Limits to try, likeliest first. A seat mixes just enough to leave the other indifferent."""
    for swaps, cuts in _LIKELIEST_FIRST:
        if swaps <= len(firsts) and cuts <= len(dealers):
            yield swaps, cuts
        if swaps < len(firsts) and cuts < len(dealers):
            yield _zero(dealers[cuts], swaps), _zero(firsts[swaps], cuts)


def _zero(savings: Sequence[float], start: int) -> float:
    before, after = savings[start : start + 2]
    return start + before / (before - after) if before * after < 0 else start


def _holds_nearby(savings: Savings, own_limit: float, other_limit: float) -> bool:
    """Whether the two ranks at a limit have no regret. That rules out most limits cheaply."""
    low = max(0, int(own_limit) - 1)
    return _regret(savings[low : low + 2], own_limit - low, other_limit) < _NO_REGRET


def _regret(savings: Savings, own_limit: float, other_limit: float) -> float:
    whole, part = int(other_limit), other_limit % 1
    regret = 0.0
    for index, row in enumerate(savings):
        saving = row[whole] + part * (row[whole + 1] - row[whole]) if part else row[whole]
        regret += max(saving, 0) - saving * _share(own_limit, index)
    return regret


def _share(limit: float, index: int) -> float:
    return min(1.0, max(0.0, limit - index))


def _ways(rank: int, other: int) -> int:
    return 12 if rank == other else 16


def expected_price(showdown: Showdown, prices: Mapping[Losers, Pair]) -> Pair:
    first = dealer = 0.0
    for losers, chance in showdown.items():
        first += chance * prices[losers][0]
        dealer += chance * prices[losers][1]
    return first, dealer


@cache
def _showdowns(rules: SynRules) -> dict[Finish, Showdown]:
    def losers(first: int, dealer: int, fined: bool = False) -> Losers:
        return rules.losers({0: cards[first], 1: cards[dealer]}, fined)

    cards = {rules.height(rank): card for rank, card in OF_RANK.items()}
    outcome = {pair: losers(*pair) for pair in product(RANKS, RANKS)}
    showdowns: dict[Finish, Showdown] = {}
    for first, held in outcome:
        after_cut: dict[Losers, float] = {}
        for drawn in RANKS:
            key = outcome[first, drawn]
            if drawn == KING and rules.cut_blocker == "refuse":
                key = outcome[first, held]
            elif drawn == KING and rules.cut_blocker == "lose":
                key = losers(first, drawn, fined=True)
            left = 4 - (drawn == first) - (drawn == held)
            after_cut[key] = after_cut.get(key, 0) + left / 50
        showdowns[first, held, False] = {outcome[first, held]: 1.0}
        showdowns[first, held, True] = after_cut
    return showdowns
