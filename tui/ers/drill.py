"""The one-minute slap drill."""

from collections.abc import Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.content import Content

from ...common.text.words import minutes
from ...engine.ers.events import Flip, Pause, Slap, Take
from ...engine.ers.view import ErsView
from ...engine.events import Event
from ...play.modes.training.drill_log import Lesson, new_result
from ...play.table import intents
from ...play.table.connection import Keyboard
from ...play.table.updates import Update
from ...replays.review.slap_stats import SlapStats
from ...settings.config import default_settings
from ..shell import places
from ..shell.bindings import bind, configured, greyed_unless
from ..shell.page import Page
from ..widgets.card_art import stacked
from ..widgets.panel import Panel
from ..widgets.portrait import one_line, portrait
from .dealt_pile import DealtPile, false_slap, miss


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
        self._felt = DealtPile(self, keyboard, self._hear)
        self._dealer = Panel(classes="drill-seat", id="dealer")
        self._dealer.border_title = Content("Dash deals")
        self._seat = Panel(classes="drill-seat")
        self._seat.border_title = Content(self.app.settings.player.name)
        self._felt.above.append(self._dealer)
        self._felt.below.append(self._seat)
        self.timed_input = self._felt.input
        self.view_changed = self._felt.pauser.check
        self._stats = SlapStats()
        self._lessons: list[Lesson] = []
        self._pattern_on: ErsView | None = None
        """The table with a pattern on top that is waiting to be slapped."""

    def body(self) -> ComposeResult:
        yield from (self._heading, self._felt)

    def on_mount(self) -> None:
        self._felt.start()

    def _hear(self, update: Update[ErsView]) -> None:
        for step in update.steps:
            self._score(step.events[0], step.view)
        if update.status.over and self.on_top:
            self._sum_up(update.view)
        else:
            self.redraw()

    def _score(self, move: Event, view: ErsView) -> None:
        match move, self._pattern_on:
            case Flip(pattern=name), _ if name:
                self._pattern_on = view
            case Pause(), _:
                self._pattern_on = None
            case Slap(outcome="false") as slap, _:
                self._stats.count(slap)
                self._went_wrong(false_slap(view))
            case Slap() as slap, ErsView(flip=Flip(pattern=name), pile=pile) if name:
                self._pattern_on, pattern = None, view.rules.pattern(name)
                self._stats.count(slap)
                self._stats.see(name, "won")
                time = f"{slap.reaction_ms} ms (blind)" if slap.blind else f"{slap.reaction_ms} ms"
                self._felt.outcome.put(f"{pattern.told_on(pile)}: {time}", "bold $good")
            case Take(), ErsView(flip=Flip(pattern=name)) as missed if name:
                self._pattern_on = None
                self._stats.see(name, "missed")
                self._went_wrong(miss(missed))

    def _went_wrong(self, lesson: Lesson) -> None:
        self._lessons.append(lesson)
        self._felt.outcome.put(lesson.what, "bold $bad")

    def _sum_up(self, view: ErsView) -> None:
        stats, player = self._stats, self.app.settings.player
        result = new_result("slaps", player, stats.won, stats.false, stats)
        self.app.go(
            places.DrillSummary([result], places.SlapDrill(view.rules.slaps), self._lessons)
        )

    def draw(self) -> None:
        view, status = self._connection.latest.view, self._connection.latest.status
        left = max(0, (view.rules.time_limit or 0) * 1000 - status.t)
        score = f"{minutes(left)} left   {self._stats.won} slapped"
        title = Content.assemble(("SLAP DRILL  ", "bold $gold"), score)
        self._heading.put(title + self._felt.patterns_line())
        self._felt.draw()
        self._draw_seats()

    def _draw_seats(self) -> None:
        """Draw the dealer and the score, which change with a verdict and never with a card."""
        face = default_settings().bots["dash"].face
        self._dealer.put(
            stacked(portrait(face, "calm", self.app.look, "small"))
            if self.is_roomy
            else one_line(face)
        )
        stats = self._stats
        best = f"   best {min(stats.times)} ms" if stats.times else ""
        self._seat.put(f"{sum(stats.missed.values())} missed   {stats.false} false{best}")

    def labels(self) -> Mapping[str, str]:
        pauser = self._felt.pauser
        return {"pause": "again " if pauser.unattended else pauser.label}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        # The slap key is bound only to be in the footer: SlapInput takes it first.
        status = self._connection.latest.status
        works = {"pass_on": status.running, "start_now": bool(status.countdown)}
        return greyed_unless(works.get(action, True))

    def action_start_now(self) -> None:
        self._connection.send(intents.SkipCountdown())

    def action_pause(self) -> None:
        if self._felt.pauser.unattended:  # Its score would be of a minute that was partly missed.
            again = places.SlapDrill(self._connection.latest.view.rules.slaps)
            self.give_way_to(again)
        else:
            self._felt.pauser.toggle()
