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
