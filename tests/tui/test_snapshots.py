"""After a deliberate change run `make snapshots`, and look at each picture that it rewrites."""

from datetime import datetime

import pytest

from screwball.ai.games import BOTS
from support.driver import Driver, make_app
from support.scenes import SCENES


@pytest.mark.parametrize("name", SCENES)
def test_snapshot(name, snap_compare, monkeypatch):
    monkeypatch.setitem(BOTS, "syn", BOTS["syn"]._replace(lab_games=600))
    scene = SCENES[name]
    app = make_app(scene.opening, **scene.options)
    assert snap_compare(
        app, terminal_size=scene.size, run_before=lambda pilot: scene.reach(Driver(pilot))
    )


@pytest.fixture(autouse=True)
def same_day(monkeypatch):
    """A greeting may say how many days ago the last game was."""

    class Then(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime(2026, 1, 3, 12, tzinfo=tz)

    monkeypatch.setattr("screwball.replays.career.acquaintance.datetime", Then)
