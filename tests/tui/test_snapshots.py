"""After a deliberate change run `make snapshots`, and look at each picture that it rewrites."""

import pytest

from screwball.tui.screens import lab
from support.driver import Driver, make_app
from support.scenes import SCENES


@pytest.mark.parametrize("name", SCENES)
def test_snapshot(name, snap_compare, monkeypatch):
    monkeypatch.setitem(lab.GAMES, "syn", 600)
    scene = SCENES[name]
    app = make_app(scene.opening, **scene.options)
    assert snap_compare(
        app, terminal_size=scene.size, run_before=lambda pilot: scene.reach(Driver(pilot))
    )
