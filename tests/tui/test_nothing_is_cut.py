"""Every scene in the smallest window, with the longest names and the most seats."""

import json
from dataclasses import replace as replace_field
from itertools import cycle, islice

import pytest
from msgspec.structs import replace
from textual.content import Content

from screwball.ai.games import BOTS
from screwball.common.files import folders
from screwball.play.online.messages import SitOut
from screwball.play.table.plan import USUAL_OPPONENTS, Plan
from screwball.settings.config import load_settings
from screwball.tui.shell import places
from screwball.tui.widgets.panel import Panel
from support.clipping import cut_text
from support.driver import drive, playing, table
from support.network import Friend
from support.scenes import SCENES

_SAME_WHEN_FULL = ("syn-moods",)
SMALL_SCENES = [
    *(
        name
        for name, scene in SCENES.items()
        if scene.size == (80, 24) and not scene.options and name not in _SAME_WHEN_FULL
    ),
    "syn-twelve-large",
]
"""The others are the same pages in other windows, or in ASCII, which takes the same cells."""


def longest(name):
    return name.ljust(100, "w")


def lengthen_configured_names():
    path = folders.config_dir() / "config.yaml"
    config = json.loads(path.read_text()) if path.exists() else {}
    config["player"] = longest("Sam")
    for bot in USUAL_OPPONENTS:
        config.setdefault("bots", {}).setdefault(bot, {})["name"] = longest(bot.title())
    path.write_text(json.dumps(config))


def full_table(plan, guests):
    """A stacked deal keeps its seats, or the steps would lead somewhere else."""
    people = tuple(longest(name) for name in plan.people or ("Sam",))
    free = plan.preset(load_settings()).rules.SEATS[-1] - len(people) - guests
    bots = plan.bots if plan.deal else (*plan.bots, *islice(cycle(USUAL_OPPONENTS), free))[:free]
    return replace_field(plan, people=people, bots=bots)


def crowded(opening):
    lengthen_configured_names()
    place = opening() if callable(opening) else opening
    lengthen_configured_names()  # An opening may have written a config of its own.
    match place:
        case places.NewGame(plan):
            return replace(place, plan=full_table(plan, guests=0))
        case places.HostTable(plan):
            return replace(place, plan=full_table(plan, guests=2))
        case places.Viewer(replay) | places.GameMistakes(replay):
            seats = tuple(replace(seat, name=longest(seat.name)) for seat in replay.header.seats)
            header = replace(replay.header, seats=seats)
            return replace(place, replay=replace_field(replay, header=header))
    return place


def assert_whole(ui):
    cuts = cut_text(ui.app.screen)
    assert not cuts, "\n".join([*cuts, ui.text])


@pytest.fixture(autouse=True)
def one_cache(monkeypatch, tmp_path_factory):
    """Whatever is cached is worked out once, and not for each scene."""
    monkeypatch.setattr(folders, "cache_dir", lambda: tmp_path_factory.getbasetemp() / "crowded")


@pytest.mark.parametrize("name", SMALL_SCENES)
def test_nothing_is_cut(name, monkeypatch):
    async def scenario(ui):
        await scene.reach(ui)
        assert_whole(ui)

    monkeypatch.setitem(BOTS, "syn", BOTS["syn"]._replace(lab_games=60))
    scene = SCENES[name]
    drive(scenario, lambda: crowded(scene.opening), **scene.options)


@pytest.mark.parametrize("size", [(80, 24), (100, 34)])
def test_the_waiting_room_says_every_state_whole_as_it_fills(size):
    async def scenario(ui):
        party = ui.app.game
        for number in range(15):
            guest = Friend(party.room, longest(f"G{number}")[:20], secret=party.invite.secret)
            guest.send(SitOut(number < 4))
            setup = party.room.state.setup  # After a change of rules, nobody is ready.
            preset = load_settings().game("syn", [f"lives={number % 2 + 1}"])
            party.room.change_setup(setup.playing(preset))
            await ui.settle()
            assert_whole(ui)
        assert ui.text.count("not ready") == 10
        assert "… and 5 more" in ui.text

    drive(scenario, places.HostTable(Plan("syn", people=("Sam",), bots=())), size)


@playing(lambda: crowded(table("ers", "otto,otto,otto,fizz,shark", seed=3)))
async def test_every_verdict_of_a_wild_pile_game_is_whole(ui):
    for turn in range(25):
        await ui.press("f" if turn % 3 else "space")
        await ui.wait(0.9)
        assert_whole(ui)


@playing()
async def test_the_check_finds_each_kind_of_cut(ui):
    async def cuts(text, id="probe", **styles):
        panel = Panel(Content(text), id=id)
        await ui.app.screen.mount(panel)
        panel.set_styles(dock="top", width=10, **styles)
        await ui.settle()
        found = cut_text(ui.app.screen)
        await panel.remove()
        return found

    assert await cuts("just right") == []
    assert await cuts("one too far") == ["Panel#probe is too narrow for: one too far"]
    assert await cuts("李雷李雷李雷") == ["Panel#probe is too narrow for: 李雷李雷李雷"]
    assert await cuts("one too far", text_wrap="wrap") == ["Panel#probe has no row for: far"]
    assert await cuts("one too far", text_overflow="ellipsis") == []
    assert await cuts("one too far", "coach", text_overflow="ellipsis", padding=0)
    assert await cuts("one too f…", "outcome") == ["Panel#outcome has shortened: one too f…"]
