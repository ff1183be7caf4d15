"""Drives the real app with Textual's Pilot, on a clock that moves only when told."""

import asyncio

from rich.cells import cell_len
from textual import events

from screwball.settings.config import load_settings
from screwball.table.plan import Plan
from screwball.tui.app import ScrewballApp
from screwball.tui.shell import places
from support.clock import VirtualClock
from support.platforms import WINDOWS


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
        screen = self.app.screen
        return type(getattr(screen, "area", screen)).__name__.removesuffix("Page")

    @property
    def game(self):
        return self.app.game.session.match.game

    @property
    def text(self):
        strips = self.app.screen._compositor.render_strips()
        return "\n".join(strip.text for strip in strips)

    @property
    def _awaits_draw(self):
        stopwatch = self.app.screen.timed_input
        return getattr(stopwatch, "_undrawn", None) is not None and not stopwatch.holding

    @property
    def _is_working(self):
        return self.app._resize_timer or any(not each.is_finished for each in self.app.workers)

    @property
    def _has_more_to_draw(self):
        screen = self.app.screen
        queued = any(each.message_queue_size for each in (self.app, screen, *screen.query("*")))
        return queued or screen._callbacks or screen._dirty_widgets or screen._layout_required

    async def settle(self):
        await self.pilot.pause()
        while True:
            while self._is_working:
                await self.pilot.pause(0.01)
            await self.pilot.pause()
            if not self._is_working:  # The end of one job may have started another.
                break
        # Pilot judges by the CPU time used, which Windows counts too coarsely.
        for _ in range(20 if WINDOWS else 0):
            while self._is_working:
                await self.pilot.pause(0.01)
            if not (self.app.is_running and self.app.screen_stack and self._has_more_to_draw):
                break
            await self.pilot.pause(0.01)

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.settle()

    async def wait(self, seconds, until=lambda: False):
        """Move the clock on, drawing whenever the table waits for that, and at the end."""
        end, frames = self.clock.time + seconds, 0
        while not until():
            page = self.app.screen
            frames = frames + 1 if self._awaits_draw else 0
            assert frames < 100, f"a card was never drawn:\n{self.text}"
            if frames:
                await self.pilot.pause()
            elif self.clock.ring_next(by=end):
                if self.app.screen is not page:
                    await self.settle()
            else:
                self.clock.time = end
                break
        await self.settle()

    async def wait_for(self, happened, seconds=120):
        await self.wait(seconds, happened)
        assert happened(), self.text

    def spot(self, words):
        y, line = next((y, line) for y, line in enumerate(self.text.splitlines()) if words in line)
        return cell_len(line[: line.index(words)]), y

    async def click_on(self, words, times=1):
        spot = self.spot(words)
        for _ in range(times):
            await self.click(*spot)

    async def click(self, x, y, held=0):
        """Pilot's own clicks skip the app, where real ones are timed and guarded."""
        await self.mouse(events.MouseDown, x, y)
        if held:
            await self.wait(held)
        await self.mouse(events.MouseUp, x, y)

    async def mouse(self, kind, x, y):
        event = kind(None, x, y, 0, 0, 1, False, False, False)
        event.time = self.clock.time
        self.app.post_message(event)
        await self.settle()


def drive(scenario, opening=None, size=(80, 24), message_hook=None, **options):
    async def run():
        app = make_app(opening, **options)
        async with app.run_test(size=size, notifications=True, message_hook=message_hook) as pilot:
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
