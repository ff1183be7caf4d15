"""What was chosen is there after a restart, however the app was left."""

import pytest

from screwball.tui.shell import places
from support.driver import drive


def after_a_restart(place, keys):
    async def choose(ui):
        await ui.press(*keys)

    async def look(ui):
        seen.append(ui.text)

    seen = []
    drive(choose, place)
    drive(look, type(place)(*(["syn"] if isinstance(place, places.Setup) else [])))
    return seen[0]


@pytest.mark.parametrize("leaving", ["escape", "ctrl+c"])
def test_opponents_are_remembered(leaving):
    assert "[ ] Mabel" in after_a_restart(places.Setup("syn"), [*["down"] * 5, "space", leaving])


def test_a_leagues_terms_and_people_are_remembered_and_can_come_from_the_command_line():
    text = after_a_restart(places.Tournaments(7, "league", 9, ("Ann", "Bo")), ["ctrl+c"])
    assert all(words in text for words in ("Ann, Bo", "◀ league ▶", "◀ 7 ▶", "◀ 9 ▶"))
