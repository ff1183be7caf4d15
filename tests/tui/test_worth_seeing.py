"""The ladder, the trainer, a pile game's seats and the plots show what a player looks for."""

import re
from collections import Counter

import pytest

from screwball.engine.ers.events import Slap, Take
from screwball.engine.player import Person
from screwball.play.modes.ladder import greetings, rungs
from screwball.play.modes.training.drill_log import new_result, save_drill
from screwball.play.narration.ers.seat_stats import SeatStats, stats_after
from screwball.replays.store import SAMPLES
from screwball.settings.config import load_settings
from screwball.tui.shell import places
from screwball.tui.widgets.plots import label_spots
from support.driver import drive, playing, table
from support.scenes import RACE, seasoned, viewer


def test_a_rival_greets_a_stranger_as_one_and_remembers_a_defeat():
    before = greetings(load_settings())
    seasoned()
    assert before[rungs()[1].key] == "A new face! I'm Mabel. Mind the wool."
    assert greetings(load_settings())["doze"] != before["doze"]


@playing(places.Ladder(), size=(140, 40))
async def test_a_click_on_a_step_chooses_its_match(ui):
    assert "You are here" in ui.text
    await ui.click_on("3 Fizz")
    assert "─ Fizz sees a Jack ─" in ui.text


@pytest.mark.parametrize("size", [(80, 24), (100, 34)])
def test_every_match_is_told_in_full(size):
    async def scenario(ui):
        for _ in range(15):
            for panel in ui.app.screen.query("#greeting, #rival"):
                assert panel.content.get_height(panel.styles, panel.size.width) <= panel.size.height
            assert "…" not in ui.text
            await ui.press("up")

    drive(scenario, places.Ladder(), size=size)


def test_the_trainer_shows_the_chosen_pattern_and_the_latest_scores():
    async def scenario(ui):
        await ui.press("down", "down")
        assert "7 of 10 right" in ui.text
        await ui.press("down", "down")
        assert "Joker. Slap!" in ui.text
        assert "7 of 10 right" not in ui.text

    save_drill(new_result("decisions", Person("You"), 7, 3))
    drive(scenario, places.Trainer())


def test_deeds_count_piles_and_the_fastest_slap_at_a_pattern():
    def slap(ms, outcome, pattern):
        return Slap(t=0, seat=1, aimed_at=1, reaction_ms=ms, outcome=outcome, pattern=pattern)

    slaps = [slap(500, "won", "double"), slap(450, "late", "double"), slap(300, "false", None)]
    takes = [Take(t=0, seat=seat, count=3, by="slap") for seat in (1, 2, 1)]
    assert stats_after([*slaps, *takes]) == {1: SeatStats(2, 450), 2: SeatStats(1, None)}


@playing(RACE, size=(140, 40))
async def test_a_seat_says_what_it_has_won(ui):
    assert "won" not in ui.text
    await ui.press("f")
    await ui.wait_for(lambda: "won 1 pile" in ui.text, 10)
    assert ui.text.count("won 1 pile") == 1


@pytest.mark.parametrize("bots", range(1, 8))
def test_no_seat_covers_another_or_the_pile(bots):
    async def scenario(ui):
        for size in ((80, 24), (118, 40), (140, 40)):
            await ui.resize(*size)
            await ui.settle()
            regions = [each.region for each in ui.app.screen.query("SeatBox, Pile")]
            assert not any(a.overlaps(b) for n, a in enumerate(regions) for b in regions[:n])

    drive(scenario, table("ers", ",".join(["otto"] * bots), seed=1))


def test_names_of_lines_that_coincide_do_not_cover_each_other():
    flat = [(0, 2), (5, 2)]
    spots = label_spots({0: "Mabel", 1: "Bruno", 2: "Shark"}, dict.fromkeys(range(3), flat), 5, 4)
    assert spots == {0: (1, 3), 1: (1, 1)}


@playing(viewer(SAMPLES / "six-neighbors.yaml"))
async def test_a_review_names_each_line_in_its_plot(ui):
    await ui.press("r")
    inside = "".join(line for line in ui.text.splitlines() if "│" in line)
    assert all(name in inside for name in ("Shark", "Otto", "Pip", "Bruno", "Mabel", "Fizz"))


@playing(lambda: viewer(SAMPLES / "ratscrew.yaml"), size=(140, 40))
async def test_a_replays_seats_count_their_piles_from_the_deal(ui):
    await ui.press("end")
    text = (SAMPLES / "ratscrew.yaml").read_text("utf-8")
    taken = Counter(re.findall(r"do: take, t: \d+, seat: (\w+)", text))
    assert sorted(map(int, re.findall(r"won (\d+) pile", ui.text))) == sorted(taken.values())
