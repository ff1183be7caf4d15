"""Quitting and resuming a timed game gains a leader nothing."""

import pytest

from screwball.engine.chance import Chance
from screwball.engine.ers.events import Flip
from screwball.engine.ers.match import ErsMatch
from support.games import GAP, Hand, ers_match, events

DEAL = "2C 3C 4C 5C 6C 7C 8C 9C 10C 2D/4H 5H 6H 7H 8H 9H 10H 2H"


def stalled_waits(quit_at, pace):
    match = ers_match(DEAL, {2: Hand()}, time_limit=60, slaps=["jack"])
    match.set_pace(pace)
    for time in quit_at:
        match.advance_to(time)
        match.stop_at(time)
        match = ErsMatch(match.game, {2: Hand()}, Chance(0), GAP)
        match.set_pace(pace)
    match.advance_to(30_000)
    times = [0, *(flip.t for flip in events(match.game, Flip))]
    return [mine - theirs for theirs, mine in zip(times[::2], times[1::2], strict=False)][:7]


@pytest.mark.parametrize("quit_at", [[17_000], [6800], range(4000, 22_000, 700)], ids=range(3))
def test_the_bank_and_the_wait_carry_on_from_the_log(quit_at):
    # The bank of 10,000 pays 2,700 for the first card and 1,800 for each after it.
    assert stalled_waits(quit_at, 1) == [3000, 3000, 3000, 3000, 3000, 1300, 1200]


def test_the_bank_is_charged_at_the_pace_that_was_played():
    # With a gap of 720, each card after the first costs 1,980, and 1,360 is left for the fifth.
    assert stalled_waits([15_000], 0.8) == [3000, 3000, 3000, 3000, 2380, 1020, 1020]
