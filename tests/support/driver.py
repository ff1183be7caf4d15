"""Drives the real app with Textual's Pilot, on a clock that moves only when told."""

import asyncio
import heapq

from screwball.play.plan import Plan
from screwball.settings.config import load_settings
from screwball.tui.app import ScrewballApp
from screwball.tui.shell import places
from support.clock import VirtualClock


def make_app(opening=None, **options):
    """`opening` is a place, or a function that prepares some files and returns one."""
    place = opening() if callable(opening) else opening
    return ScrewballApp(load_settings(), None, place, clock=VirtualClock(), **options)


def table(game, bots="", people=None, changes=(), **plan):
    """An opening that goes straight to a table."""
    plan = Plan(game, tuple(changes), people, tuple(filter(None, bots.split(","))), **plan)
    return places.NewGame(plan)


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app, self.clock = pilot, pilot.app, pilot.app.clock

    @property
    def page(self):
        return type(self.app.screen).__name__

    @property
    def game(self):
        return self.app.session.match.game

    @property
    def text(self):
        strips = self.app.screen._compositor.render_strips()
        return "\n".join(strip.text for strip in strips)

    async def settle(self):
        await self.pilot.pause()
        while any(not worker.is_finished for worker in self.app.workers):
            await self.pilot.pause(0.01)
        await self.pilot.pause()

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.settle()

    async def wait(self, seconds, until=lambda: False):
        """Move the clock on, drawing whenever the table waits for that, and at the end."""
        end, pending = self.clock.time + seconds, self.clock.pending
        while not until():
            if getattr(getattr(self.app.screen, "pacer", None), "awaits_draw", False):
                await self.pilot.pause()
            elif pending and pending[0][0] <= end:
                when, _, callback = heapq.heappop(pending)
                self.clock.time, page = max(self.clock.time, when), self.app.screen
                callback()
                if self.app.screen is not page:
                    await self.settle()
            else:
                self.clock.time = end
                break
        await self.settle()

    async def wait_for(self, happened, seconds=120):
        await self.wait(seconds, happened)
        assert happened(), self.text

    async def click_on(self, words):
        y, line = next((y, line) for y, line in enumerate(self.text.splitlines()) if words in line)
        offset = (line.index(words), y)
        # Pilot's own clicks skip the app, where real ones are timed.
        if not self.app.screen.click_at(*offset, self.clock.now()):
            await self.pilot.click(offset=offset)
        await self.settle()


def drive(scenario, opening=None, size=(80, 24), **options):
    async def run():
        app = make_app(opening, **options)
        async with app.run_test(size=size, notifications=True) as pilot:
            driver = Driver(pilot)
            await driver.settle()
            await scenario(driver)
        return app

    return asyncio.run(run())


def playing(opening=None, **options):
    """Makes a test of an async function that takes a Driver."""

    def decorate(scenario):
        def test():
            drive(scenario, opening, **options)

        return test

    return decorate
