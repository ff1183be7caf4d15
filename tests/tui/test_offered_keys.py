"""Every key that a footer or a row of buttons offers does something that can be seen.

`make monkey` tries every scene, and the short run tries a few.
"""

import os

import pytest

from screwball.ai.games import BOTS
from screwball.tui.shell import places
from screwball.tui.widgets.key_bar import KeyBar
from support.driver import drive
from support.scenes import SCENES, Scene

WAYS_BACK = 3
SMALL = [name for name, each in SCENES.items() if each.size == (80, 24)]
TRIED = SMALL if "MONKEY_STEPS" in os.environ else ["challenges", "browser", "guide-syn"]


@pytest.fixture(autouse=True)
def quick_and_contained(monkeypatch):
    for family, bots in BOTS.items():
        monkeypatch.setitem(BOTS, family, bots._replace(lab_games=2))
    monkeypatch.setattr("pyperclip.copy", lambda _: None)


def may_rest(ui, chip):
    """A flip or a slap waits for its moment, the open tab is open, and a short page is whole."""
    fits = not any(each.max_scroll_y for each in ui.app.screen.query("*"))
    return (
        chip.label.lower() in ("flip", "slap")
        or chip.label.isupper()
        or (chip.label == "scroll" and fits)
    )


def offered(ui):
    bars = (bar for bar in ui.app.screen.query(KeyBar) if bar.display)
    return [chip for bar in bars for chip in bar._chips if chip.enabled and not may_rest(ui, chip)]


def sight(ui):
    """All that a person can notice, colors included."""
    if not ui.app.is_running or ui.app._exit:
        return None
    strips = ui.app.screen._compositor.render_strips()
    return [list(strip) for strip in strips], len(ui.app._notifications), ui.app.clipboard


async def acts(ui, chip):
    """Of two keys that go opposite ways, one may be at the end of its travel."""
    before = sight(ui)
    for key in reversed(chip.keys):
        await ui.press(key)
        if sight(ui) != before:
            return True
    return False


def dead_keys(scene):
    """Presses each key once. The app is started again only when there is no way back."""
    left, dead = None, []

    async def scenario(ui):
        nonlocal left
        await scene.reach(ui)
        page, depth = ui.app.screen, len(ui.app.screen_stack)
        left = offered(ui) if left is None else left
        left = [chip for chip in left if chip in offered(ui)]
        while (
            sight(ui) and ui.app.screen is page and (now := [c for c in left if c in offered(ui)])
        ):
            left.remove(chip := now[0])
            if not await acts(ui, chip):
                dead.append(f"{'/'.join(chip.keys)} {chip.label}")
            for _ in range(WAYS_BACK):
                if sight(ui) and len(ui.app.screen_stack) > depth:
                    await ui.press("escape")

    while left != []:
        drive(scenario, scene.opening, scene.size, **scene.options)
    return dead


@pytest.mark.parametrize("name", TRIED)
def test_each_offered_key_does_something(name):
    assert dead_keys(SCENES[name]) == []


def test_a_key_that_does_nothing_is_found(monkeypatch):
    monkeypatch.setattr("screwball.tui.bots.moods.MoodsPage.action_remove", lambda _: None)
    assert dead_keys(Scene(places.BotMoods("otto"))) == ["d remove"]
