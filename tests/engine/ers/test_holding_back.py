import pytest

from screwball.engine.ers.events import Slap
from screwball.engine.ers.match import Reaction
from support.games import Hand, at, ers_match, events

DEAL = "5C 2C 9D 4S/6D 3C 8S 10H"


class Jumpy:
    """Slaps the first card, which makes no pattern."""

    def __init__(self, ms):
        self.ms = ms

    def react(self, view):
        return Reaction(self.ms) if view.flip.number == 1 else None


def slappers(match):
    return [slap.seat for slap in events(match.game, Slap)]


@pytest.mark.parametrize("tick", [1, 5000])
@pytest.mark.parametrize(("ms", "seats"), [(549, [1, 2]), (550, [1]), (1000, [1])])
def test_a_bot_holds_back_once_it_has_had_time_to_see_a_slap_punished(ms, seats, tick):
    match = ers_match(DEAL, {2: Jumpy(ms)})
    at(match, 0, 1, "flip")
    at(match, 300, 1, "slap")
    for time in range(300, 5301, tick):
        match.advance_to(time)
    assert slappers(match) == seats


def test_a_person_who_repeats_a_punished_slap_is_punished_too():
    match = ers_match(DEAL, {2: Jumpy(200)})
    at(match, 0, 1, "flip")
    at(match, 800, 1, "slap")
    match.advance_to(850)
    assert slappers(match) == [2, 1]


def test_a_punished_slap_does_not_put_a_bot_off_the_next_card():
    match = ers_match("5C 2C 9D 4S/5D 3C 8S 10H", {2: Hand(400)})
    at(match, 0, 1, "flip")
    at(match, 300, 1, "slap")
    match.advance_to(1400)
    assert slappers(match) == [1, 2]
