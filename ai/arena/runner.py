"""Plays bots against each other, on the same engine that people play on."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cache, partial
from typing import Final

from ...engine.chance import Chance
from ...engine.events import Seat
from ...engine.game import AnyGame
from ...engine.games import new_game
from ...engine.match import FixedDeal, Opening
from ...engine.rules import Rules
from ..games import BOTS
from ..personality import Entrant
from ..seating import start_match
from ..syn.solving import solve_up_to
from ..tally import BotTally, Tally
from .signals import signals_held
from .workers import in_parallel

GAMES_PER_SEED: Final = 10**9
"""Deal n of a run has the seed `seed * GAMES_PER_SEED + n`, so runs never share a deal."""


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

    def solve_ahead(self) -> None:
        """Solve the rules if a bot will play by the solution, so that no game waits for it."""
        if any(entrant.needs_solution for entrant in self.entrants):
            solve_up_to(self.rules, len(self.entrants))

    def seating(self, number: int) -> dict[Seat, int]:
        """Which entrant has each seat in game `number`. A fixed deal keeps them still."""
        count = len(self.entrants)
        return _rotation(count, 0 if self.deal else number % count)


@cache
def _rotation(count: int, shift: int) -> dict[Seat, int]:
    return {place + 1: (place - shift) % count for place in range(count)}


GameSaver = Callable[[Contest, int, int, AnyGame], None]
"""Saves a game, given its number and seed. It gets even one that a bot broke off."""


def play(
    contests: Sequence[Contest],
    games: int,
    seed: int,
    jobs: int = 1,
    save_game: GameSaver | None = None,
    first: int = 0,
) -> Generator[list[Tally], None, None]:
    """Play every contest on the same deals, yielding the running totals now and then.

    `first` is the number of the first game, for carrying on where an earlier run stopped.
    """
    totals = _blank(contests)
    size = contests[0].whole_deals(BOTS[contests[0].rules.FAMILY].batch // len(contests))
    numbers = range(first, first + games)
    batches = (numbers[start : start + size] for start in range(0, games, size))
    work = partial(_play_batch, contests, seed=seed, save_game=save_game)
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


def _blank(contests: Sequence[Contest]) -> list[Tally]:
    return [Tally(each.rules.FAMILY, [BotTally() for _ in each.entrants]) for each in contests]


def _play_batch(
    contests: Sequence[Contest], numbers: range, seed: int, save_game: GameSaver | None
) -> list[Tally]:
    tallies = _blank(contests)
    watched = bool(save_game) or any(bot.plugin for each in contests for bot in each.entrants)
    for number in numbers:
        game_seed = seed * GAMES_PER_SEED + number // contests[0].games_per_deal
        first_won = None
        for contest, tally in zip(contests, tallies, strict=True):
            seating = contest.seating(number)
            entrants = {seat: contest.entrants[index] for seat, index in seating.items()}
            game = new_game(contest.rules, len(seating))
            try:
                opening = Opening(contest.gap_ms, contest.deal, watched=watched)
                start_match(game, entrants, Chance(game_seed), opening).play_out()
            finally:
                if save_game:
                    with signals_held():
                        save_game(contest, number, game_seed, game)
            assert game.result
            seated = {seat: tally.bots[index] for seat, index in seating.items()}
            tally.count_result(game.result, seated)
            BOTS[tally.family].add_to_tally(game, tally, seated)
            won = any(seating[seat] == 0 for seat in game.result.winners)
            if first_won is None:
                first_won = won
            tally.gained += won and not first_won
            tally.dropped += first_won and not won
    return tallies
