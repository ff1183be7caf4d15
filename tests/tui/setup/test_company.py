"""The set-up shows everyone who is seated."""

import pytest

from screwball.tui.shell import places
from support.driver import drive

CAST = ["mabel", "otto", "dash", "pip", "vera", "bruno", "fizz", "doze", "shark"]


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
def test_every_seated_bot_is_named_beside_the_rows(size):
    async def scenario(ui):
        for count in (2, 3, 4, 5, 9):
            ui.app.choices.bots["syn"] = CAST[:count]
            ui.app.go(places.Setup("syn"))
            await ui.settle()
            left = ui.app.screen.query_one("#company").region.x
            shown = " ".join(line[left:] for line in ui.text.lower().splitlines())
            assert [key for key in CAST if key in shown] == CAST[:count], ui.text
            await ui.press("escape")

    drive(scenario, size=size)
