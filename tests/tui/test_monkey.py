"""`make monkey` runs this for longer, and with other seeds."""

import os

import pytest

from screwball.ai.games import BOTS
from screwball.tui.shell import places
from support.monkey import let_loose
from support.scenes import SCENES, Scene

STEPS = int(os.environ.get("MONKEY_STEPS", 6))
SEED = os.environ.get("MONKEY_SEED", "1")


@pytest.fixture(autouse=True)
def a_quick_lab(monkeypatch):
    for family, bots in BOTS.items():
        monkeypatch.setitem(BOTS, family, bots._replace(lab_games=2))


def starting_points():
    """Every scene, and every place that needs no arguments, so a new screen joins by itself."""
    scenes = {name: scene for name, scene in SCENES.items() if scene.size == (80, 24)}
    if "MONKEY_STEPS" not in os.environ:  # The short run takes one scene from each opening.
        scenes = dict(
            {id(each.opening or name): (name, each) for name, each in scenes.items()}.values()
        )
    covered = {type(scene.opening) for scene in scenes.values()}
    after_a_game = {places.Result, places.Rematch, places.SaveAs, places.SharedTable}
    covered |= {places.RemoveFromTable, places.BeReady}
    for place in places.Place.__subclasses__():
        needs_nothing = len(place.__struct_fields__) == len(place.__struct_defaults__)
        if needs_nothing and place not in covered | after_a_game:
            scenes[place.__name__] = Scene(place())
    return scenes


@pytest.mark.parametrize("name", starting_points())
def test_no_input_raises_and_no_click_acts_on_two_screens(name):
    let_loose(starting_points()[name], f"{SEED} {name}", STEPS)
