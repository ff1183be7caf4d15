"""The tables of screens name them in text, which no type checker follows."""

import inspect

import pytest

from screwball.engine.games import GAMES
from screwball.tui.routes import ROUTES
from screwball.tui.shell import places
from screwball.tui.shell.games import SCREENS, load


@pytest.mark.parametrize("place", places.Place.__subclasses__(), ids=lambda place: place.__name__)
def test_each_place_has_an_opener_that_takes_it(place):
    first, *_ = inspect.signature(load(ROUTES[place])).parameters.values()
    assert first.annotation is place


@pytest.mark.parametrize("family", GAMES)
def test_each_game_has_its_screens_in_its_own_folder(family):
    folders = {load(name).__module__.split(".")[2] for name in SCREENS[family]}
    assert folders == {family}
