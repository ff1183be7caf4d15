"""The felt of the slap drill and of a slap question: a dealer lays cards, and one player slaps."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from ...ai.ers.perception import near_miss
from ...engine.cards import ranks
from ...engine.ers.view import ErsView
from ...play.modes.training.drill_log import Lesson
from ...play.narration.ers.scene import Countdown, EmptyPile, Paused, cards_on_show, live_pile
from ...play.table import intents
from ...play.table.connection import Keyboard
from ...play.table.updates import Update
from ..shell.page import Page
from ..shell.pausing import WHY_UNATTENDED, Pauser
from ..widgets.panel import Panel
from .pile import Pile
from .slap_input import PlayerKeys, SlapInput


class DealtPile(Vertical):
    def __init__(
        self, page: Page, keyboard: Keyboard[ErsView], hear: Callable[[Update[ErsView]], None]
    ) -> None:
        super().__init__(id="felt")
        self.connection = keyboard.shared
        self.pile, self.outcome = Pile(), Panel(id="outcome")
        self.pile.key = page.app.keys.first("slap")
        keys = dict.fromkeys(keyboard.seats, PlayerKeys(flip=(), slap=page.app.keys.of("slap")))
        self.input = SlapInput(keyboard, keys, self.pile, page.app.clock)
        self.pauser = Pauser(page, keyboard)
        self.above: list[Panel] = []
        self.below: list[Panel] = []
        self._hear = hear
        self._start_again = f"Press {page.app.cap('pause')} to start again"

    def compose(self) -> ComposeResult:
        yield from (*self.above, self.pile, self.outcome, *self.below)

    def start(self) -> None:
        self.connection.listen(self._pass_on)
        self.pauser.start()

    def stop(self) -> None:
        self.pauser.attendance.stop()
        self.connection.listen(None)
        self.connection.send(intents.Leave())

    def on_unmount(self) -> None:
        self.stop()

    def _pass_on(self, update: Update[ErsView]) -> None:
        self.input.hear(update)
        self.pauser.attendance.hear(update)
        self._hear(update)

    def patterns_line(self) -> Content:
        titles = ", ".join(each.title for each in self.connection.latest.view.rules.patterns)
        return Content.assemble(("\nSlap on: ", "$quiet"), (titles, "bold"))

    def draw(self) -> None:
        self.pile.scale, self.pile.width = (3, 59) if self.screen.has_class("roomy") else (2, 43)
        view, status = self.connection.latest.view, self.connection.latest.status
        if self.pauser.unattended:
            self.pile.show(Paused(advice=(WHY_UNATTENDED, self._start_again)))
        elif not status.running:
            self.pile.show(Countdown(status.countdown) if status.countdown else Paused())
        else:
            self.pile.show(live_pile(view) if view.pile else EmptyPile())


def false_slap(view: ErsView) -> Lesson:
    assert view.race
    cards = ranks(view.race.pile[-cards_on_show(view.rules.patterns) :])
    rule = "Read the card before your hand moves."
    if lookalike := near_miss(view.race.pile, view.rules.patterns):
        rule = f"That only looked like the {lookalike.title}, which is {lookalike.description}."
    return Lesson(f"You slapped {cards}, which is no match.", rule, 1)


def miss(view: ErsView) -> Lesson:
    """The lesson from a missed pattern. `view` is from when it was on top."""
    assert view.flip
    assert view.flip.pattern
    pattern = view.rules.pattern(view.flip.pattern)
    what = f"You missed the {pattern.title}: {pattern.ranks_on(view.pile)}."
    return Lesson(what, pattern.tip, 1)
