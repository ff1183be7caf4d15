"""Seven to twelve seats, and the family rules, on the screen."""

import re
from itertools import combinations

import pytest

from support.driver import drive, playing, table
from support.network import Friend, Hands, open_room, play_out, steady
from support.scenes import CROWD, TWELVE

BOTS = CROWD.split(",")


@pytest.mark.parametrize("seats", range(7, 13))
def test_every_seat_is_whole_at_every_size(seats):
    async def scenario(ui):
        await ui.wait(1)
        for size in ((80, 24), (100, 34), (140, 40), (200, 55)):
            await ui.resize(*size)
            await ui.settle()
            board = ui.app.screen.query_one("SynBoard")
            regions = [each.region for each in board.query("SeatBox") if each.display]
            close_ups = 0 if size in ((140, 40), (200, 55)) else 2
            assert len(regions) == seats + close_ups
            assert all(board.content_region.contains_region(region) for region in regions)
            assert not any(one.overlaps(other) for one, other in combinations(regions, 2))
            for seat, name in board.names.full.items():
                assert re.search(rf"{name} +♥", str(board.seats[seat].content))
                assert re.search(rf"{name} +♥", ui.text)

    drive(scenario, table("syn", ",".join(BOTS[: seats - 1]), seed=1))


@playing(TWELVE)
async def test_a_hint_that_cannot_be_given_says_so_and_marks_nothing(ui):
    await ui.wait_for(lambda: ui.game.turn == 1)
    await ui.wait(1)
    await ui.press("h")
    assert "does not grade a round of more than 6 players" in ui.text
    assert "2 low, Ace high" in ui.text
    assert not ui.app.game.session.replay.marks


@playing(
    table(
        "party",
        "textbook,statue,statue",
        changes=["ace=high", "deck_king=lose"],
        deal="2C AS 9D 5H AH",
        seed=1,
    )
)
async def test_a_passed_swap_a_bad_cut_and_the_bus_are_told(ui):
    await ui.wait_for(lambda: "Statue blocked, so Textbook swapped with Statue 2" in ui.text)
    await ui.wait_for(lambda: ui.game.turn == 1)
    await ui.wait(1)
    assert "Ace shown" in ui.text
    await ui.press("s")
    await ui.wait(0.7)
    assert "You cut the A♥, and an Ace costs a life." in ui.text
    await ui.wait(4.5)
    assert "Statue 2 and you went out first, and got on the bus" in ui.prose
    assert ui.text.count(" BUS ") == 2
    assert "King" not in ui.text


@playing(table("party", ",".join(["statue"] * 6), deal="2C 5D 6D 7D 8D 9D QD 3H", seed=1))
async def test_the_bus_is_told_whole_in_the_middle_of_the_smallest_table(ui):
    await ui.wait_for(lambda: ui.game.turn == 1)
    await ui.wait(1)
    await ui.press("k")
    await ui.wait_for(lambda: " BUS " in ui.text)
    assert ui.text.count("gets the bus") == 2


def test_eleven_guests_and_a_host_play_a_game_to_its_end(home):
    room = open_room("party", "", ["Sam"], wanted=11)
    Hands(room.hosts[0], room.clock, steady(500))
    friends = [Friend(room, f"Guest {number}", home / str(number)) for number in range(11)]
    for number, friend in enumerate(friends):
        Hands(friend, room.clock, steady(450), seed=number)
    saved = play_out(room).replay.events
    assert all(friend.replay.events == saved for friend in friends)
