"""A showdown says where the losing card came from."""

import pytest

from screwball.play.narration.names import Names
from screwball.play.narration.syn.scene import stage
from screwball.play.narration.syn.story import latest_move
from screwball.play.table.lineup import Lineup
from screwball.play.table.updates import TableInfo
from screwball.settings.settings import Preset
from support.games import DEFAULTS, syn


@pytest.mark.parametrize(
    ("moves", "loser", "journey"),
    [
        ("kkkkk", "Bo", "kept since the deal"),
        ("skkkk", "Cy", "which came from Bo"),
        ("sskkk", "Di", "which came from Bo by way of Cy"),
        ("ssskk", "Ed", "which came from Bo by way of Cy and Di"),
        ("ssssk", "Ann", "which came from Bo through 3 other hands"),
    ],
)
def test_the_two_is_followed_round_the_table(moves, loser, journey):
    game = syn("2C 5D 6H 7S 8C 9D", moves)
    people = ["Ann", "Bo", "Cy", "Di", "Ed"]
    lineup = Lineup.of(Preset("any", "Any", "", game.rules), people, DEFAULTS)
    names = Names(TableInfo.of(lineup.header(0)))
    assert latest_move(game.view(), names) == [f"{loser} lost a life on the 2♣, {journey}."]


def test_a_seat_that_kept_says_whose_card_it_has():
    game = syn("2C 5D 6H 7S", "sk")
    lineup = Lineup.of(Preset("any", "Any", "", game.rules), ["Ann", "Bo", "Cy"], DEFAULTS)
    seat = stage(game.view(3), Names(TableInfo.of(lineup.header(0)))).seats[3]
    assert (seat.status, seat.notes) == ("KEPT", ["Bo's card"])
