"""Drives the real app on a clock that moves only when told."""

import asyncio
import re

from rich.cells import cell_len
from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key, key_to_character

from screwball.play.table.plan import Plan
from screwball.settings.config import load_settings
from screwball.tui.app import ScrewballApp
from screwball.tui.shell import places
from screwball.tui.widgets.board import Board
from screwball.tui.widgets.panel import Panel
from support.clock import VirtualClock

MOST_TURNS = 100_000


def make_app(opening=None, **options):
    """`opening` is a place, or a function that prepares some files and returns one."""
    place = opening() if callable(opening) else opening
    app = ScrewballApp(load_settings(), None, place, clock=VirtualClock(), **options)
    app.NOTIFICATION_TIMEOUT = 300  # Textual ends a notice by the real clock.
    return app


def table(game, bots="", people=None, changes=(), **plan):
    """An opening that goes straight to a table."""
    plan = Plan(game, tuple(changes), people, tuple(filter(None, bots.split(","))), **plan)
    return places.NewGame(plan)


def _awaits_frame(screen):
    needs = ("_layout_required", "_scroll_required", "_repaint_required", "_dirty_widgets")
    return screen._callbacks or any(getattr(screen, each) for each in needs)


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app, self.clock = pilot, pilot.app, pilot.app.clock
        self.is_there = True
        """Whether the player shows a sign of life every few seconds while waiting."""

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
    def prose(self):
        """What each visible panel says, unwrapped, so that a bubble reads as one sentence."""
        panels = (each for each in self.app.screen.query(Panel) if each.display)
        return "\n".join(" ".join(re.sub("[◢◣◤]", "", str(p.content)).split()) for p in panels)

    @property
    def bubbles(self):
        """The remarks that are on the felt."""
        board = self.app.screen.query_one(Board)
        return [each.text for each in board.remarks if each.text in self.prose]

    @property
    def _awaits_draw(self):
        stopwatch = self.app.screen.timed_input
        return getattr(stopwatch, "_undrawn", None) is not None and not stopwatch.holding

    @property
    def _is_working(self):
        return any(not each.is_finished for each in self.app.workers)

    async def settle(self):
        """Until no message, frame or job is left. Pilot guesses that from the CPU time used."""
        await self.draw()
        while self._is_working:
            await asyncio.sleep(0.002)
            await self.draw()

    async def draw(self):
        """Handle every message, and draw at once what Textual would leave to a real timer."""
        app, loop = self.app, asyncio.get_running_loop()
        for _ in range(MOST_TURNS):
            await asyncio.sleep(0)
            if loop._ready:
                continue
            if not (app.is_running and app.screen_stack):
                return
            if app._resize_timer:
                app._check_resize()
            elif app.animator._animations:
                await app.animator.wait_until_complete()
            elif _awaits_frame(app.screen):
                app.screen._on_timer_update()
            else:
                return
        raise AssertionError(f"the app never comes to rest:\n{self.text}")

    def type(self, key):
        """As a terminal sends it, without waiting for what comes of it."""
        if len(key) == 1:
            event = events.Key(_character_to_key(key), key)
        else:
            event = events.Key(key, key_to_character(key))
        self.app._driver.send_message(event)

    async def press(self, *keys):
        for key in keys:
            self.type(key)
            await self.settle()

    async def resize(self, width, height):
        size = Size(width, height)
        self.app._driver._size = size
        self.app.post_message(events.Resize(size, size))
        await self.settle()

    async def wait(self, seconds, until=lambda: False):
        """Move the clock on, drawing whenever the table waits for that, and at the end."""
        end, frames = self.clock.time + seconds, 0
        stirs_at = self.clock.time
        while not until():
            page = self.app.screen
            frames = frames + 1 if self._awaits_draw else 0
            assert frames < 100, f"a card was never drawn:\n{self.text}"
            if frames:
                await self.draw()
            elif self.clock.ring_next(by=min(end, stirs_at)):
                if self.app.screen is not page:
                    await self.settle()
            elif stirs_at < end:
                self.clock.time = max(self.clock.time, stirs_at)
                stirs_at += 10
                self._stir()
            else:
                self.clock.time = end
                break
        await self.settle()

    def _stir(self):
        if self.is_there and (timed := getattr(self.app.screen, "timed_input", None)):
            timed.stirred()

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
