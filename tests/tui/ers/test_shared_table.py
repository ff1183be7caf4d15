"""With friends, a slap is shown before its verdict, but only if it will get one."""

from screwball.play.table.plan import Plan
from screwball.tui.shell import places
from support.driver import playing
from support.network import Friend, Hands, steady

PLAN = Plan("ers", (), ("Sam",), deal="5C 2D 8S JC/9H 10H 7C 3D")


@playing(places.HostTable(PLAN, guests=1))
async def test_a_slap_that_the_host_will_ignore_is_not_shown(ui):
    game = ui.app.game
    Hands(Friend(game.room, "Ann", secret=game.invite.secret), ui.clock, steady(410))
    await ui.wait_for(lambda: "YOUR FLIP" in ui.text and "Slap" in ui.text)
    await ui.wait(3)
    await ui.press("f")
    await ui.wait_for(lambda: "5♣" in ui.text)
    await ui.press("space")  # The hand is still on its own card.
    assert "SLAP!" not in ui.text
    await ui.wait(0.2)
    await ui.press("space")  # It has not come up again.
    assert "SLAP!" not in ui.text
    await ui.wait(0.3)
    await ui.press("space")
    assert "SLAP! You" in ui.text
