"""What a seat of a pile game shows."""

import pytest
from textual.geometry import Size

from screwball.common.text.glyphs import to_ascii
from screwball.play.narration.ers.scene import SeatScene
from screwball.play.narration.ers.seat_stats import SeatStats
from screwball.tui.ers.board import SeatState, seat_content
from support.driver import playing, table

ROOMS = [(Size(36, 12), Size(20, 9)), (Size(20, 8), Size(12, 6)), (Size(20, 3), Size(5, 1))]


@pytest.mark.parametrize(("room", "head"), ROOMS)
def test_stacks_have_one_scale_that_tells_20_cards_from_24(room, head):
    @playing(table("ers", "otto"))
    async def check(ui):
        def stack(cards, is_person):
            part = SeatScene(cards, "", "", None, "calm")
            state = SeatState("Ann", part, 52, SeatStats(), None, head, is_person)
            rows = seat_content(state, room, ui.app.screen.area._board.look).plain.splitlines()
            return [row[head.width + 1 :] for row in rows[: head.height]]

        assert stack(20, True) == stack(20, False)
        assert to_ascii("".join(stack(20, False))) != to_ascii("".join(stack(24, False)))
        assert not "".join(stack(0, False)).strip()
        assert len({tuple(stack(cards, False)) for cards in range(0, 53, 4)}) == 14

    check()


@playing(table("ers", "otto"))
async def test_a_seat_with_no_row_under_its_name_still_says_that_it_is_out(ui):
    part = SeatScene(0, "OUT", "out", None, "calm")
    state = SeatState("Otto", part, 52, SeatStats(), None, Size(12, 5), False)
    assert "OUT" in seat_content(state, Size(20, 6), ui.app.look).plain
