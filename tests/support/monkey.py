"""Sends random keys, clicks and resizes to the real app."""

from random import Random

from textual import events
from textual._context import active_message_pump
from textual.widget import Widget

from screwball.tui.shell import places
from support.driver import drive

KEYS = "enter escape space tab up down left right home end pageup pagedown backspace 7 x л".split()
NOTE_KEYS = ("ctrl+n", "ctrl+x")
SIZES = [(80, 24)] * 4 + [(150, 44), (100, 34), (200, 60), (79, 24), (40, 10), (20, 5), (1, 1)]
HELD_SECONDS = 0.09


class Monkey:
    def __init__(self, seed):
        self.done = []
        self._random = Random(seed)
        self._clicked = []

    def note(self, message):
        """Notes each screen that a press or a click is delivered to."""
        receiver = active_message_pump.get()
        if isinstance(message, events.MouseDown | events.Click) and isinstance(receiver, Widget):
            self._clicked.append(receiver.screen)

    async def play(self, ui, steps):
        moves = [self._key] * 5 + [self._click] * 2 + [self._double_click, self._resize, self._wait]
        for _ in range(steps):
            await self._random.choice(moves)(ui)

    async def _key(self, ui):
        # The keys come from the screen's own bindings, so a new screen needs nothing added here.
        bound = [active.binding.key for active in ui.app.screen.active_bindings.values()]
        bound = [key for key in bound if "+" not in key or key in NOTE_KEYS] + ["f", "space"]
        key = self._random.choice(self._random.choice([bound, bound, KEYS]))
        self.done.append(key)
        await ui.press(key)

    async def _click(self, ui, times=1):
        lines = ui.text.splitlines()
        rows = self._random.choice([range(len(lines)), range(len(lines))[-3:]])
        inked = [(x, y) for y in rows for x, char in enumerate(lines[y]) if char.isalnum()]
        spot = self._random.choice(inked or [(0, 0)])
        self.done.append((spot, times))
        await ui.wait(0.5)  # Or it would be a double click with the one before.
        self._clicked, screen = [], ui.app.screen
        for _ in range(times):
            await ui.click(*spot, held=HELD_SECONDS)
        assert set(self._clicked) <= {screen}, f"a click on {screen} reached {self._clicked}"

    async def _double_click(self, ui):
        await self._click(ui, times=2)

    async def _resize(self, ui):
        for size in (self._random.choice(SIZES), self._random.choice(SIZES[:7])):
            self.done.append(size)
            await ui.resize(*size)
            await self._key(ui)

    async def _wait(self, ui):
        seconds = self._random.choice([0.2, 1, 3])
        self.done.append(seconds)
        await ui.wait(seconds)


def let_loose(scene, seed, steps):
    """Reach `scene` from the menu, so that there is always a screen underneath, and play on."""

    async def scenario(ui):
        ui.app.exit = lambda *_: None
        if place := scene.opening() if callable(scene.opening) else scene.opening:
            ui.app.call_later(ui.app.go, place)
        await scene.reach(ui)
        await monkey.play(ui, steps)

    monkey = Monkey(seed)
    try:
        drive(scenario, places.Menu(), message_hook=monkey.note, **scene.options)
    except Exception as error:
        error.add_note(f"The monkey did: {monkey.done}")
        raise
