"""What someone finds who comes back to a table that they left running."""

from screwball.tui.shell import places
from support.driver import playing, table


@playing(table("ers", "otto,pip", changes=["time_limit=180"], seed=1))
async def test_the_table_says_why_it_paused_and_goes_on_when_asked(ui):
    ui.is_there = False
    await ui.wait(180)
    assert "You seemed to be away" in ui.text
    assert "Press p to go on" in ui.text
    assert ui.game.log[-1].t < 20_000
    flips = ui.game.flips
    await ui.press("p")
    await ui.wait(10)
    assert ui.game.flips > flips
    await ui.press("p")
    assert "PAUSED" in ui.text
    assert "away" not in ui.text


@playing(table("ers", "otto,pip", changes=["time_limit=180"], seed=1))
async def test_any_key_shows_that_someone_is_there(ui):
    ui.is_there = False
    for _ in range(3):
        await ui.wait(12)
        await ui.press("y")
    assert ui.game.log[-1].t > 30_000


@playing(places.SlapDrill(("double",), seed=1))
async def test_a_drill_that_was_left_starts_again(ui):
    ui.is_there = False
    await ui.wait(90)
    assert "You seemed to be away" in ui.text
    await ui.press("p")
    assert "1:00 left" in ui.text
    assert "0 missed" in ui.text


LOW_CARDS = " ".join(rank + suit for suit in "DHS" for rank in "2468")
HIGH_CARDS = " ".join(rank + suit for suit in "DHS" for rank in "3579")
NO_CARDS_SOON = f"2C/{LOW_CARDS} 4C 6C 8C TD TH/{HIGH_CARDS} 3C 5C 7C 9C TS"


@playing(table("ers", "otto,pip", changes=["slaps=[marriage]"], deal=NO_CARDS_SOON, seed=1))
async def test_someone_with_no_cards_is_asked_before_the_table_pauses(ui):
    ui.is_there = False
    await ui.wait(4)
    await ui.press(ui.app.keys.first("flip"))
    await ui.wait(10)
    assert "Still watching?" not in ui.text
    await ui.wait(6)
    assert "Still watching? Any key keeps the game going." in ui.text
    await ui.press("y")
    await ui.wait(5)
    assert "Still watching?" not in ui.text
    assert "PAUSED" not in ui.text
