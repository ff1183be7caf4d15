"""The one-minute slap drill."""

from collections.abc import Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from ...analysis.drill_log import new_result
from ...analysis.slap_stats import SlapStats
from ...engine.cards import ranks
from ...engine.ers.events import Flip, Pause, Slap, Take
from ...engine.ers.patterns import PATTERNS, PatternName
from ...engine.ers.view import ErsView
from ...engine.events import Event
from ...play import intents
from ...play.connection import Keyboard
from ...play.updates import Update
from ...telling.ers.scene import Countdown, EmptyPile, Paused, live_pile
from ...words import minutes
from ..shell import places
from ..shell.bindings import bind, configured, greyed_unless
from ..shell.page import Page
from ..shell.pausing import Pauser
from ..widgets.panel import Panel
from .pile import Pile
from .slap_input import PlayerKeys, SlapInput


class SlapDrillPage(Page):
    STYLES = ("table", "study")
    BINDINGS: ClassVar = [
        configured("slap", "pass_on", "slap"),
        configured("skip", "start_now", "start now"),
        configured("pause", "pause", "pause"),
        configured("quit", "leave", "give up"),
        bind("escape", "leave"),
    ]

    def __init__(self, keyboard: Keyboard[ErsView]) -> None:
        super().__init__()
        self._connection = keyboard.shared
        self._heading = Panel(id="heading")
        self._pile = Pile()
        self._pile.key = self.app.keys.first("slap")
        self._outcome = Panel(id="outcome")
        player_keys = dict.fromkeys(
            keyboard.seats, PlayerKeys(flip=(), slap=self.app.keys.of("slap"))
        )
        self.timed_input = self._input = SlapInput(
            keyboard, player_keys, self._pile, self.app.clock
        )
        self._pauser = Pauser(self, keyboard)
        self._stats = SlapStats()
        self._pattern_on: tuple[PatternName, str] | None = None
        """The pattern that is waiting to be slapped, and its cards."""

    def body(self) -> ComposeResult:
        yield self._heading
        yield Vertical(self._pile, self._outcome, id="felt")

    def on_mount(self) -> None:
        self._connection.listen(self._hear)
        self._pauser.start()

    def on_unmount(self) -> None:
        self._connection.listen(None)
        self._connection.send(intents.Leave())

    def on_screen_resume(self) -> None:
        self._pauser.check()

    def on_resize(self) -> None:
        self._pauser.check()

    def _hear(self, update: Update[ErsView]) -> None:
        self._input.hear(update)
        for step in update.steps:
            self._score(step.events[0], step.view)
        if update.status.over and self.on_top:
            self._sum_up(update.view)
        else:
            self.redraw()

    def _score(self, move: Event, view: ErsView) -> None:
        match move, self._pattern_on:
            case Flip(pattern=name), _ if name:
                self._pattern_on = name, ranks(PATTERNS[name].cards(view.pile))
            case Pause(), _:
                self._pattern_on = None
            case Slap(outcome="false") as slap, _:
                self._stats.count(slap)
                self._outcome.put(f"{ranks(view.pile[-3:])} is no match", "bold $bad")
            case Slap() as slap, (name, cards):
                self._pattern_on = None
                self._stats.count(slap)
                self._stats.add(SlapStats(seen={name: 1}))
                time = f"{slap.reaction_ms} ms (blind)" if slap.blind else f"{slap.reaction_ms} ms"
                self._outcome.put(
                    f"{PATTERNS[name].title.capitalize()} {cards}: {time}", "bold $good"
                )
            case Take(), (name, cards):
                self._pattern_on = None
                self._stats.add(SlapStats(seen={name: 1}, missed={name: 1}))
                self._outcome.put(f"Missed the {PATTERNS[name].title}: {cards}", "bold $bad")

    def _sum_up(self, view: ErsView) -> None:
        stats, player = self._stats, self.app.settings.preferences.player
        result = new_result("slaps", player, stats.won, stats.false, stats)
        self.app.go(places.DrillSummary(result, places.SlapDrill(view.rules.slaps)))

    def draw(self) -> None:
        view, status = self._connection.latest.view, self._connection.latest.status
        left = max(0, (view.rules.time_limit or 0) * 1000 - status.t)
        self._heading.put(
            Content.assemble(
                ("SLAP DRILL  ", "bold $gold"),
                f"{minutes(left)} left   {self._stats.won} slapped",
                ("\nSlap on: ", "$quiet"),
                (", ".join(pattern.title for pattern in view.rules.patterns), "bold"),
            )
        )
        if not status.running:
            self._pile.show(Countdown(status.countdown) if status.countdown else Paused())
        else:
            self._pile.show(live_pile(view) if view.pile else EmptyPile())

    def labels(self) -> Mapping[str, str]:
        return {"pause": self._pauser.label}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        # The slap key is bound only to be in the footer: SlapInput takes it first.
        status = self._connection.latest.status
        works = {"pass_on": status.running, "start_now": bool(status.countdown)}
        return greyed_unless(works.get(action, True))

    def action_start_now(self) -> None:
        self._connection.send(intents.SkipCountdown())

    def action_pause(self) -> None:
        self._pauser.toggle()
