"""A page that has closed is let go, so that a long evening uses no more memory than a short one."""

import gc
import weakref

import pytest

from screwball.play.table.clock import Alarm
from screwball.tui.shell import places
from support.clock import VirtualClock
from support.driver import drive, table
from support.scenes import SCENES

ROUNDS = 2


def alive(references):
    gc.collect()
    return [each() for each in references if each() is not None]


@pytest.mark.parametrize(
    "opening",
    [
        table("syn", "statue", changes=["lives=1"], seed=1),
        table("ers", "shark", changes=["time_limit=10"], seed=1),
    ],
)
def test_rematches_keep_no_earlier_table_or_result(opening):
    async def scenario(ui):
        earlier = []
        for _ in range(ROUNDS):
            earlier += [weakref.ref(ui.app.screen), weakref.ref(ui.app.game.session)]
            while ui.page != "Result":
                await ui.press("k", "f")
                await ui.wait(5)
            await ui.wait(1)
            earlier += map(weakref.ref, ui.app.screen.walk_children(with_self=True))
            earlier.append(weakref.ref(ui.app.screen.query_one("#headline")._styles_cache))
            await ui.press("r")
        assert alive(earlier) == []

    drive(scenario, opening, pace="instant")


@pytest.mark.parametrize("name", ["chart", "slap-drill", "mistake-ers", "viewer-ers"])
def test_a_page_that_is_left_is_let_go(name):
    async def scenario(ui):
        scene = SCENES[name]
        place = scene.opening() if callable(scene.opening) else scene.opening
        ui.app.call_later(ui.app.go, place)
        await scene.reach(ui)
        pages = list(map(weakref.ref, ui.app.screen_stack[2:]))
        assert pages
        ui.app.call_later(ui.app.go, places.Menu())
        await ui.settle()
        await ui.press("down")
        assert ui.page == "Menu"
        assert alive(pages) == []

    drive(scenario)


def test_a_cancelled_alarm_does_not_keep_its_owner_until_it_was_due():
    class Owner:
        def ring(self):
            raise AssertionError

    clock = VirtualClock()
    alarm, owner = Alarm(clock), Owner()
    reference = weakref.ref(owner)
    alarm.after(300, owner.ring)
    alarm.cancel()
    del owner
    assert alive([reference]) == []
    clock.run(301)
