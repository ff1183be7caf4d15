import pytest

from screwball.play.table.plan import Plan
from screwball.replays.career.slap_fit import fit_style
from screwball.replays.review.slap_chances import chances_in
from support.games import DEFAULTS
from support.people import Person


def fitted(person, bots=("textbook", "textbook"), games=10):
    lineup = Plan("ers", ("time_limit=400",), bots=bots).lineup(DEFAULTS)
    seen = [(1, chances_in(person.replay(lineup, seed))[1]) for seed in range(games)]
    return fit_style(seen, DEFAULTS.bots["textbook"].ers)


@pytest.mark.parametrize("pulls_back_after_ms", [None, 0, 120])
def test_pulling_back_is_taken_neither_for_speed_nor_for_blindness(pulls_back_after_ms):
    style = fitted(Person(600, miss_rate=0.1, pulls_back_after_ms=pulls_back_after_ms))
    assert style.reaction_ms == pytest.approx(600, abs=25)
    assert style.miss_rate == pytest.approx(0.1, abs=0.1)


def test_misses_false_slaps_and_a_slow_pattern_are_each_found():
    person = Person(450, miss_rate=0.3, false_slap_rate=0.1, sandwich=1.4)
    style = fitted(person, ("textbook",))
    assert style.miss_rate == pytest.approx(0.3, abs=0.08)
    assert style.false_slap_rate == pytest.approx(0.1, abs=0.04)
    assert style.pattern_time["sandwich"] == pytest.approx(1.4, abs=0.1)
