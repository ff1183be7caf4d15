import pytest

from screwball.engine.ers.events import Slap
from screwball.play.narration.ers.scene import EmptyPile, Sweep, stage
from screwball.play.narration.ers.story import situation, slap_line
from screwball.play.narration.names import Names
from screwball.play.table.updates import SeatInfo, TableInfo
from support.games import codes, ers, events, rules

NAMES = Names(
    TableInfo("Any", "game", rules("ers"), (SeatInfo("Ann", True), SeatInfo("Bo", False)))
)


def test_a_pattern_looks_like_any_other_pile_unless_it_is_lit():
    view = ers("5C 9H/5D 3C", "ff").view()
    assert stage(view, NAMES).middle.lit is None
    assert stage(view, NAMES, lit=True).middle.lit.name == "double"


def test_a_slapped_pile_shows_its_pattern_and_slides_to_its_winner():
    view = ers("2H 5C 9H/8S 5D 3C", "ffff1").view()
    scene = stage(view, NAMES, since_take=80)
    assert scene.middle.caption == "SLAP! Ann +4"
    assert codes(scene.middle.slapped) == "5C 5D"
    assert scene.sweep == Sweep(to=1, progress=0.25)
    assert stage(view, NAMES, since_take=320).sweep is None


def test_a_challenge_is_won_without_a_slap():
    assert stage(ers("2H 4H/JS 5D", "fffc").view(), NAMES).middle == EmptyPile("Bo +3")


def test_an_outcome_goes_once_another_card_lands():
    assert stage(ers("2H 4H 6H/8S 5D", "f2").view(), NAMES).outcome
    assert stage(ers("2H 4H 6H/8S 5D", "f2f").view(), NAMES).outcome == ()


def test_an_outcome_breaks_after_what_happened_whatever_a_name_holds():
    seats = SeatInfo("Dr: No", True), SeatInfo("Bo", False)
    names = Names(TableInfo("Any", "game", rules("ers"), seats))
    outcome = stage(ers("2H 4H 6H/8S 5D", "f1").view(), names).outcome
    assert outcome == ("Dr: No slapped, but 2 is no match:", "burned one card (4♥)")


@pytest.mark.parametrize(
    ("changes", "ending"),
    [
        ({}, ", and burned the 2♦"),
        ({"penalty_cards": 2}, ", and burned the 2♦ and 6♥"),
        ({"penalty": "pay"}, ", and paid Bo the 2♦"),
        ({"penalty": "none"}, ""),
    ],
)
def test_a_false_slap_says_what_became_of_the_cards_that_it_names(changes, ending):
    (slap,) = events(ers("9H 2D 6H 7H/5D 3C", "ff1", **changes), Slap)
    assert slap_line(slap, NAMES) == f"Ann slapped falsely in 300 ms{ending}"


def test_so_does_a_second_false_slap_on_one_card():
    _, cost = stage(ers("9H 2D 6H/5D 3C 4C", "ff21").view(), NAMES).outcome
    assert cost == "burned one card (2♦). Also Bo (burned 3♣)"


def test_a_debt_is_drawn_with_dots_and_told_without():
    view = ers("QH 4H/8S 5D", "f").view()
    assert stage(view, NAMES).situation == "Bo owes Ann 2 ●●"
    assert situation(view, NAMES) == "Bo owes Ann 2"
