"""Plays bots against each other, on the same engine that people play on."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Final, NamedTuple

from ...engine.chance import Chance
from ...engine.events import Seat
from ...engine.game import AnyGame
from ...engine.games import new_game
from ...engine.match import FixedDeal, Opening
from ...engine.rules import Rules
from ..games import BOTS
from ..personality import Entrant
from ..seating import start_match
from ..tally import BotTally, Tally
from .signals import signals_held
from .workers import every_core, in_parallel

GAMES_PER_SEED: Final = 10**9
"""Deal n of a run has the seed `seed * GAMES_PER_SEED + n`, so runs never share a deal."""
BATCHES_PER_WORKER: Final = 5
"""A worker can take as long to start as this many batches take to play."""


@dataclass(frozen=True)
class Contest:
    """Some bots, and the rules and the pace at which they play each other."""

    rules: Rules
    entrants: tuple[Entrant, ...]
    gap_ms: int
    deal: FixedDeal = ()
    from_every_seat: bool = False
    """Whether each deal is played from every seat, so that equal bots win exactly alike."""

    @property
    def games_per_deal(self) -> int:
        return len(self.entrants) if self.from_every_seat else 1

    def whole_deals(self, games: int) -> int:
        """The most games, up to this many, that leave no deal part played. At least one deal."""
        return max(1, games // self.games_per_deal) * self.games_per_deal

    def batch_size(self, contests: int = 1) -> int:
        """How many games are played between two reports, when so many contests take turns."""
        return self.whole_deals(BOTS[self.rules.FAMILY].batch // contests)

    def seating(self, number: int) -> dict[Seat, int]:
        """Which entrant has each seat in game `number`. A fixed deal keeps them still."""
        count = len(self.entrants)
        return _rotation(count, 0 if self.deal else number % count)


@cache
def _rotation(count: int, shift: int) -> dict[Seat, int]:
    return {place + 1: (place - shift) % count for place in range(count)}


Batch = tuple[Contest, range]
"""A contest, and the numbers of some of its games."""
GameSaver = Callable[[Contest, int, int, AnyGame], None]
"""Saves a game, given its number and seed. It gets even one that a bot broke off."""


class Played(NamedTuple):
    """Some games of one contest."""

    tally: Tally
    wins: int = 0
    """Bit n is set if the first bot won the nth of them."""

    def then(self, later: "Played") -> "Played":
        tally = deepcopy(self.tally)
        tally.add(later.tally)
        return Played(tally, self.wins | later.wins << self.tally.games)

    def beside(self, first: "Played") -> Tally:
        """The tally, with what was gained and dropped in the games that both have played."""
        paired = min(self.tally.games, first.tally.games)
        differing = (self.wins ^ first.wins) & ((1 << paired) - 1)
        gained, dropped = ((differing & each.wins).bit_count() for each in (self, first))
        return replace(self.tally, paired=paired, gained=gained, dropped=dropped)


def play(
    contests: Sequence[Contest],
    games: int,
    seed: int,
    jobs: int | None = 1,
    save_game: GameSaver | None = None,
    first: int = 0,
) -> Generator[list[Tally], None, None]:
    """Play every contest on the same deals, yielding the running totals now and then.

    With `jobs` None it uses as many cores as are worth it. `first` is the number of the first
    game, for carrying on where an earlier run stopped.
    """
    jobs = jobs or _jobs_worth_starting(contests, games)
    totals = [*map(_blank, contests)]
    size = contests[0].batch_size(len(contests))
    numbers = range(first, first + games)
    batches = (numbers[start : start + size] for start in range(0, games, size))
    work = partial(_play_side_by_side, contests, seed=seed, save_game=save_game)
    if jobs == 1 or games <= size:
        results = (work(batch) for batch in batches)
    else:
        results = in_parallel(work, batches, jobs)
    with closing(results):
        for tallies in results:
            # Fresh totals each time, so that Ctrl+C never finds them half added up.
            for tally, total in zip(tallies, totals, strict=True):
                tally.add(total)
            totals = tallies
            yield totals


def _jobs_worth_starting(contests: Sequence[Contest], games: int) -> int:
    if any(bot.plugin for contest in contests for bot in contest.entrants):
        return 1  # A plug-in may learn from one game to the next.
    batches = games * len(contests) // contests[0].batch_size()
    return max(1, min(every_core(), batches // BATCHES_PER_WORKER))


def play_batches(batches: Iterable[Batch], seed: int, jobs: int) -> Generator[Played, None, None]:
    """Play batches of any contests, in order. Each is asked for only when a worker is free."""
    work = partial(_play_batch, seed=seed)
    return (work(batch) for batch in batches) if jobs == 1 else in_parallel(work, batches, jobs)


def _blank(contest: Contest) -> Tally:
    return Tally(contest.rules.FAMILY, [BotTally() for _ in contest.entrants])


def _play_side_by_side(
    contests: Sequence[Contest], numbers: range, seed: int, save_game: GameSaver | None
) -> list[Tally]:
    played = [_play_batch((contest, numbers), seed, save_game) for contest in contests]
    return [each.beside(played[0]) for each in played]


def _play_batch(batch: Batch, seed: int, save_game: GameSaver | None = None) -> Played:
    contest, numbers = batch
    tally, wins = _blank(contest), 0
    watched = bool(save_game) or any(bot.plugin for bot in contest.entrants)
    opening = Opening(contest.gap_ms, contest.deal, watched=watched)
    for number in numbers:
        game_seed = seed * GAMES_PER_SEED + number // contest.games_per_deal
        seating = contest.seating(number)
        entrants = {seat: contest.entrants[index] for seat, index in seating.items()}
        game = new_game(contest.rules, len(seating))
        try:
            start_match(game, entrants, Chance(game_seed), opening).play_out()
        finally:
            if save_game:
                with signals_held():
                    save_game(contest, number, game_seed, game)
        assert game.result
        seated = {seat: tally.bots[index] for seat, index in seating.items()}
        tally.count_result(game.result, seated)
        BOTS[tally.family].add_to_tally(game, tally, seated)
        if any(seating[seat] == 0 for seat in game.result.winners):
            wins |= 1 << (number - numbers.start)
    return Played(tally, wins)
