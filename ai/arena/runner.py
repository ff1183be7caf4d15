"""Plays bots against each other, on the same engine that people play on."""

import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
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
from ..tally import BotTally, Tally

GAMES_PER_SEED: Final = 10**9
"""Game n of a run has the seed `seed * GAMES_PER_SEED + n`, so runs never share a deal."""


@dataclass(frozen=True)
class Contest:
    rules: Rules
    entrants: tuple[Entrant, ...]
    gap_ms: int
    deal: FixedDeal = ()

    def seating(self, number: int) -> dict[Seat, int]:
        """Which entrant has each seat in game `number`. A fixed deal keeps them still."""
        count = len(self.entrants)
        return _rotation(count, 0 if self.deal else number % count)


@cache
def _rotation(count: int, shift: int) -> dict[Seat, int]:
    return {place + 1: (place - shift) % count for place in range(count)}


GameSaver = Callable[[Contest, int, int, AnyGame], None]
"""Is handed each game, with its number and seed, even one that a bot broke off."""


def play(
    contests: Sequence[Contest],
    games: int,
    seed: int,
    jobs: int = 1,
    save_game: GameSaver | None = None,
) -> Iterator[list[Tally]]:
    """Play every contest on the same deals, yielding the running totals now and then."""
    totals = _blank(contests)
    size = max(1, BOTS[contests[0].rules.FAMILY].batch // len(contests))
    batches = (range(first, min(games, first + size)) for first in range(0, games, size))
    if jobs == 1 or games <= size:
        results: Iterator[list[Tally]] = (
            _play_batch(contests, b, seed, save_game) for b in batches
        )
    else:
        results = _in_parallel(contests, batches, seed, save_game, jobs)
    for tallies in results:
        # Fresh totals each time, so that Ctrl+C never finds them half added up.
        for tally, total in zip(tallies, totals, strict=True):
            tally.add(total)
        totals = tallies
        yield totals


def play_all(contests: Sequence[Contest], games: int, seed: int, jobs: int = 1) -> list[Tally]:
    return deque(play(contests, games, seed, jobs), maxlen=1)[0]


def _blank(contests: Sequence[Contest]) -> list[Tally]:
    return [Tally(each.rules.FAMILY, [BotTally() for _ in each.entrants]) for each in contests]


def _play_batch(
    contests: Sequence[Contest], numbers: range, seed: int, save_game: GameSaver | None
) -> list[Tally]:
    tallies = _blank(contests)
    for number in numbers:
        game_seed = seed * GAMES_PER_SEED + number
        first_won = None
        for contest, tally in zip(contests, tallies, strict=True):
            seating = contest.seating(number)
            entrants = {seat: contest.entrants[index] for seat, index in seating.items()}
            game = new_game(contest.rules, len(seating))
            try:
                opening = Opening(contest.gap_ms, contest.deal)
                start_match(game, entrants, Chance(game_seed), opening).play_out()
            finally:
                if save_game:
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


def _in_parallel(
    contests: Sequence[Contest],
    batches: Iterator[range],
    seed: int,
    save_game: GameSaver | None,
    jobs: int,
) -> Iterator[list[Tally]]:
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=ignore_ctrl_c)
    # A short queue, so that memory does not grow with the number of games.
    queue: deque[Future[list[Tally]]] = deque()
    try:
        for batch in batches:
            queue.append(pool.submit(_play_batch, contests, batch, seed, save_game))
            if len(queue) > 4 * jobs:
                yield queue.popleft().result()
        while queue:
            yield queue.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
