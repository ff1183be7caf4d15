"""Finds the speeds at which a pile game is even, by playing it and nudging them after each game."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Final

from msgspec.structs import replace

from ...common.progress import report_progress
from ...engine.chance import Chance
from ...engine.ers.game import ErsGame
from ...engine.ers.rules import ErsRules
from ...engine.match import Opening
from ..personality import Entrant
from ..seating import start_match

LONGEST_TRIAL: Final = 700
"""The most flips in a trial. A longer game says little more about who is ahead."""
_SHARE_PER_SKILL: Final = 6
"""Roughly how fast a player's share of an even two-seat game grows with skill."""
_HEAD_START_GAMES: Final = 6
"""The first guess is trusted as much as this many games."""


def trial(rules: ErsRules, seated: Sequence[Entrant], gap_ms: int, number: int) -> ErsGame:
    """Game `number` of a series, in which each seat leads in turn."""
    game = ErsGame(rules, len(seated))
    opening = Opening(gap_ms, leader=number % len(seated) + 1, watched=False)
    start_match(game, dict(enumerate(seated, 1)), Chance(f"trial {number}"), opening).play_out()
    return game


def shares(game: ErsGame) -> list[float]:
    """Each seat's score: half for winning and half for its cards, which makes it steadier."""
    assert game.result
    counts, winners = game.view().counts, game.result.winners
    if game.result.reason == "all_cards":
        return [float(seat in winners) for seat in game.seats]
    held = [count / max(1, sum(counts.values())) for count in counts.values()]
    return (
        [(share + (seat in winners)) / 2 for seat, share in enumerate(held, 1)] if winners else held
    )


def shortened(rules: ErsRules, flips: int = LONGEST_TRIAL) -> ErsRules:
    return replace(rules, max_flips=min(rules.max_flips, flips))


def step_size(number: int, seats: int) -> float:
    """How far one share of a game should move a skill. It shrinks, so the nudges settle."""
    return seats / 2 / (_SHARE_PER_SKILL * (number + _HEAD_START_GAMES))


class Budget:
    """Counts work in flips and seats, not seconds, so that every machine gets the same answer."""

    def __init__(self, work: int, spent: int = 0) -> None:
        self._work = work
        self.spent = spent

    def __iter__(self) -> Iterator[int]:
        for number in count():
            if self.spent >= self._work:
                return
            report_progress(self.spent / self._work)
            yield number

    def spend(self, game: ErsGame) -> ErsGame:
        self.spent += (game.flips + 10) * (len(game.seats) + 1)
        return game
