"""The one-minute slap drill."""

from collections.abc import Iterator
from typing import Final

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from ...analysis.drill_log import new_result
from ...analysis.drills import SlapDrill
from ...play.clock import Alarm
from ...settings.keys import key_name
from ...words import minutes
from ..shell import places
from ..shell.timed_page import TimedPage
from ..widgets.action_bar import KeyAction, act
from ..widgets.panel import Panel
from .pile import Pile
from .scene import Countdown, EmptyPile, LivePile, Paused

_STYLES: Final = {"won": "bold $good", "false": "bold $bad", "missed": "bold $bad", "": ""}


class SlapDrillPage(TimedPage):
    STYLES = ("table", "study")
    counts_down = True

    def __init__(self, drill: SlapDrill, again: places.Place) -> None:
        super().__init__(drill)
        self._drill = drill
        self._again = again
        self._keys = self.app.settings.preferences.keys
        self._heading = Panel(id="heading")
        self._pile = Pile()
        self._pile.key = key_name(self._keys.slap[0])
        self._outcome = Panel(id="outcome")
        self._ending = Alarm(self.app.clock)
        self._timed = 0

    def body(self) -> ComposeResult:
        yield self._heading
        yield Vertical(self._pile, self._outcome, id="felt")

    def changed(self) -> None:
        if (flip := self._drill.flip) and flip.number > self._timed:
            self._timed = flip.number
            self.pacer.card_landed(flip.t)
        if self._drill.due is None:
            self._ending.after(1, self._sum_up)

    def frame_drawn(self) -> None:
        if self._pile.drawn == self._timed:
            self.pacer.card_drawn()

    def settle(self) -> None:
        self._drill.settle()

    def draw(self) -> None:
        drill, stats = self._drill, self._drill.stats
        status = f"{minutes(max(0, drill.length_ms - drill.now))} left   {stats.won} slapped"
        patterns = ", ".join(pattern.title for pattern in drill.patterns)
        self._heading.put(
            Content.assemble(
                ("SLAP DRILL  ", "bold $gold"),
                status,
                ("\nSlap on: ", "$quiet"),
                (patterns, "bold"),
            )
        )
        if self.count:
            self._pile.show(Countdown(self.count))
        elif not self.pacer.running:
            self._pile.show(Paused())
        elif drill.pile:
            self._pile.show(LivePile(drill.pile, self._timed, tuple(drill.patterns)))
        else:
            self._pile.show(EmptyPile())
        self._outcome.put(drill.verdict[1], _STYLES[drill.verdict[0]])

    def _sum_up(self) -> None:
        if self.on_top:
            stats = self._drill.stats
            result = new_result(
                "slaps", self.app.settings.preferences.player, stats.won, stats.false, stats
            )
            self.app.go(places.DrillSummary(result, self._again))

    def on_unmount(self) -> None:
        self._ending.cancel()

    def key_actions(self) -> Iterator[KeyAction]:
        keys = self._keys
        if self.pacer.running:
            yield act(
                map(key_name, keys.slap), "slap", lambda: self.strike(self._drill, self._drill.slap)
            )
        elif self.count:
            yield act(map(key_name, keys.skip), "start now", self.skip_countdown)
        yield act(
            map(key_name, keys.pause), "resume" if self.paused else "pause", self.toggle_pause
        )
        yield act([*map(key_name, keys.quit), "escape"], "give up", self.app.leave)
