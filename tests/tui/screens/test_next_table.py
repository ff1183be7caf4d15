"""The next matched table is tried while a person reads or chooses, and never during play."""

from threading import Event

import pytest

from screwball.ai.strength import matching
from screwball.common.progress import Stopped, report_progress
from screwball.play.table.session import Session
from screwball.tui.shell import places
from support.driver import drive, table

MATCHED = table("ers", "vera,otto", changes=["time_limit=40"], level="adaptive", seed=1)


@pytest.fixture
def pages_tried_on(monkeypatch):
    """Makes a list, which from then on gets the page on show at each trial."""

    def watch(ui):
        pages, trial = [], matching.trial
        monkeypatch.setattr(
            matching, "trial", lambda *given: pages.append(ui.page) or trial(*given)
        )
        return pages

    return watch


async def slap_until_closing(ui):
    """A game that nobody attends teaches nothing, and would leave the next table as it was."""
    game = ui.game

    def is_new_pattern(seen):
        return game.flips > seen and game.last_flip.pattern

    while game.phase not in ("closing", "over"):
        await ui.wait_for(lambda n=game.flips: is_new_pattern(n) or game.phase == "closing", 600)
        if game.phase != "closing":
            await ui.wait(0.4)
            await ui.press("space")


async def to_the_result(ui):
    await ui.wait_for(lambda: ui.page == "Result", 600)
    await ui.wait(4)


def test_a_rematch_plays_no_trial_after_its_key(pages_tried_on):
    async def scenario(ui):
        first, pages = ui.app.game.session, pages_tried_on(ui)
        await slap_until_closing(ui)
        await to_the_result(ui)
        assert pages
        assert set(pages) <= {"ErsTable", "Result"}
        pages.clear()
        await ui.press("r")
        second = ui.app.game.session
        assert second.lineup.entrants[2].level != first.lineup.entrants[2].level
        assert not pages

    drive(scenario, MATCHED)


def test_the_real_game_after_a_guided_round_plays_no_trial_after_its_key(pages_tried_on):
    async def scenario(ui):
        pages = pages_tried_on(ui)
        for _ in range(400):
            if ui.page == "Result":
                break
            await ui.press("space", "f", "enter")
            await ui.wait(2, lambda: ui.page == "Result")
        await ui.wait(4)
        assert set(pages) == {"Result"}
        pages.clear()
        await ui.click_on("Play a real game")
        assert "matched to you" in ui.text
        assert not pages

    drive(scenario, places.Guide("ers"))


def test_the_trials_stop_when_another_page_covers_the_result(monkeypatch):
    stopped, waiting = Event(), Event()

    def endless(session, settings):
        waiting.set()
        try:
            for _ in range(3000):
                report_progress(0)
                stopped.wait(0.01)
        except Stopped:
            stopped.set()
            raise

    async def scenario(ui):
        await to_the_result(ui)
        monkeypatch.setattr(Session, "next_lineup", endless)
        await ui.press("v")
        assert not waiting.is_set()
        ui.type("escape")
        await ui.draw()
        assert waiting.wait(30)
        await ui.press("v")
        assert stopped.is_set()

    drive(scenario, MATCHED)


def test_the_rematch_is_tried_once_the_game_is_over_and_never_before(pages_tried_on):
    async def scenario(ui):
        pages = pages_tried_on(ui)
        await slap_until_closing(ui)
        assert not pages
        await ui.wait_for(lambda: ui.game.result)
        assert set(pages) == {"ErsTable"}

    drive(scenario, MATCHED)


def test_the_menu_tries_the_pile_game_while_it_is_chosen(pages_tried_on, monkeypatch):
    async def scenario(ui):
        pages = pages_tried_on(ui)
        await ui.wait(1)
        assert not pages
        await ui.press("down")
        assert set(pages) == {"Menu"}
        await ui.press("enter", "enter")
        assert "matched to you" in ui.text
        assert set(pages) == {"Menu"}

    monkeypatch.setattr(matching, "win_chance", lambda *_: 0.5)  # Set-up's own trials.
    drive(scenario)
