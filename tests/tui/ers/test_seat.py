"""What a seat of a pile game shows."""

import pytest
from textual.geometry import Size

from screwball.play.narration.ers.seat_stats import SeatStats
from screwball.tui.ers.board import SeatState, seat_content
from support.games import DEFAULTS


@pytest.mark.parametrize("room", [Size(30, 5), Size(20, 6), Size(20, 3)])
def test_as_many_cards_make_as_long_a_stack_for_a_person_as_for_a_bot(room):
    def edges(face):
        state = SeatState(face, "calm", "", 17, 52, None, SeatStats(), None)
        return seat_content(state, room, DEFAULTS.preferences.look).plain.count("▎")

    assert edges(None) == edges(DEFAULTS.bots["otto"].face) > 0
