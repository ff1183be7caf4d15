"""A long job's figures move while it runs, with no key or resize to prompt them."""

import asyncio
from threading import Semaphore

import pytest

from screwball.common.progress import report_progress
from screwball.play.modes.training import drills
from screwball.tui.shell import places
from support.driver import make_app

PATIENCE = 3000


async def until_it_shows(app, words):
    for _ in range(PATIENCE):
        text = "\n".join(strip.text for strip in app.screen._compositor.render_strips())
        if words in text:
            return
        await asyncio.sleep(0.01)
    pytest.fail(f"{words} never showed:\n{text}")


def test_a_job_s_progress_counts_up(monkeypatch):
    def read_slowly(*arguments):
        assert may_go_on.acquire(timeout=60)
        for done in (0.25, 0.75, 1):
            while not may_go_on.acquire(timeout=0.02):
                report_progress(done)
        return read(*arguments)

    async def watch():
        app = make_app(places.SlapDrill())
        async with app.run_test():
            for figure in figures:
                await until_it_shows(app, figure)
                seen.append(figure)
                may_go_on.release()

    figures = ["Reading your games", "25%", "75%", "100%"]
    read, may_go_on, seen = drills.piles_for_player, Semaphore(0), []
    monkeypatch.setattr(drills, "piles_for_player", read_slowly)
    asyncio.run(watch())
    assert seen == figures
