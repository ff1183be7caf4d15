"""A long job's figures move while it runs, with no key or resize to prompt them."""

import asyncio
from threading import Semaphore

import pytest

from screwball.common.progress import report_progress
from screwball.replays.reader import read_replay
from screwball.replays.store import SAMPLES
from screwball.tui.shell import places
from support.driver import make_app, table

PATIENCE = 3000
JOBS = {
    "tui.dialogs.busy": (table("syn", "shark,dash", changes=["ties=first", "ace=high"]), "Solving"),
    "tui.syn.viewer": (lambda: places.Viewer(read_replay(SAMPLES / "le-her.yaml"), 1), "thinking"),
}


async def until_it_shows(app, words):
    for _ in range(PATIENCE):
        text = "\n".join(strip.text for strip in app.screen._compositor.render_strips())
        if words in text:
            return
        await asyncio.sleep(0.01)
    pytest.fail(f"{words} never showed:\n{text}")


@pytest.mark.parametrize("module", JOBS)
def test_the_solver_s_progress_counts_up(module, monkeypatch):
    def solve(*_):
        assert may_go_on.acquire(timeout=60)
        for done in (0.25, 0.75, 1):
            while not may_go_on.acquire(timeout=0.02):
                report_progress(done)

    async def watch():
        app = make_app(opening)
        async with app.run_test():
            for figure in (first_words, "25%", "75%", "100%"):
                await until_it_shows(app, figure)
                seen.append(figure)
                may_go_on.release()

    opening, first_words = JOBS[module]
    may_go_on, seen = Semaphore(0), []
    monkeypatch.setattr(f"screwball.{module}.solve_up_to", solve)
    asyncio.run(watch())
    assert seen == [first_words, "25%", "75%", "100%"]
