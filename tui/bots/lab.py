"""The bot lab: change a bot with its dials or in config.yaml, and see what that does."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from ...ai.arena.workers import every_core
from ...common.errors import InvalidInput
from ...play.modes.lab.bench import Bench
from ...play.modes.lab.dials import Dial
from ...play.modes.lab.target import Aimed
from ...play.modes.lab.variations import IN_MOOD
from ...play.table.clock import Alarm
from ...play.table.plan import Plan
from ...settings.advice import Advice, advice_on, advice_on_dials
from ...settings.settings import Settings
from ...settings.watch import ConfigWatch
from ..dialogs.ask import Confirm
from ..dialogs.reading import Reading
from ..shell import places
from ..shell.bindings import BACK, bind, greyed_unless, pair
from ..shell.page import Page
from ..widgets.card_art import stacked
from ..widgets.form import Form, Row
from ..widgets.panel import Panel
from .lab_figures import Figures, details
from .lab_rows import setting_rows, table_rows
from .lab_target import ask_for_target
from .saving import ask_and_save

LOOK_SECONDS: Final = 0.1
"""How often the lab looks for a save of config.yaml, and for new figures to draw."""
_SETTLE_SECONDS: Final = 0.1
"""How long a dial must rest before games are played with it."""


def _in_file(message: str, line: int | None) -> str:
    return f"config.yaml, line {line}: {message}" if line else f"config.yaml: {message}"


class LabPage(Page):
    STYLES = ("form",)
    BINDINGS: ClassVar = [
        *pair(bind("left", "pass_on"), bind("right", "pass_on"), "turn"),
        bind("t", "target", "target"),
        bind("s", "save", "save"),
        bind("p", "play", "play it"),
        bind("v", "details", "details"),
        bind("d", "undo", "undo"),
        bind("c", "copy", "copy"),
        BACK,
    ]

    def __init__(self, place: places.Lab) -> None:
        super().__init__()
        self._config = ConfigWatch(self.app.settings.path)
        self._advice: list[Advice] = []
        self._bench = Bench(self._read_config(), self.app.choices, place.bot, place.game)
        self._swept = ""
        """The key of the dial that is plotted."""
        self._measuring: object = None
        self._aimed: tuple[object, str] = None, ""
        """The results that a search for a target led to, and what it had to say."""
        self._heading, self._note = Panel(classes="heading"), Panel(classes="note")
        self._form, self._figures = Form(id="dials"), Figures()
        self._notices = Panel(id="notices")
        self._restart, self._watch = Alarm(self.app.clock), Alarm(self.app.clock)

    def body(self) -> ComposeResult:
        yield self._heading
        yield Horizontal(self._form, self._figures, classes="columns")
        yield self._notices
        yield self._note

    def on_screen_resume(self) -> None:
        if self.on_top:
            self._bench.follow(self.app.settings)
            self._look()
            self.redraw()

    def on_screen_suspend(self) -> None:
        # Busy cores would blur the timing of slaps at the table.
        self._stop_timers()
        self.stop_work()
        self._measuring = None

    def on_unmount(self) -> None:
        self._stop_timers()

    def _stop_timers(self) -> None:
        self._restart.cancel()
        self._watch.cancel()

    def _read_config(self) -> Settings:
        settings = self.app.reload_settings()
        if self.app.config_problem:
            # The page says it without covering the figures. The toast is still in the queue.
            self.app.call_later(self.app.clear_notifications)
        else:
            with suppress(InvalidInput):  # It has been saved again, and will be read again.
                self._advice = advice_on(settings)
        return settings

    def _look(self) -> None:
        self._watch.after(LOOK_SECONDS, self._look)
        if self._config.was_saved():
            self._bench.follow(self._read_config())
            self.redraw()
        else:
            self._draw_figures()

    def _measure(self) -> None:
        work = partial(self._bench.results.measure, self._swept, every_core())
        self.in_background(work, self._draw_figures)

    def _rows(self) -> list[tuple[Row, Dial | None]]:
        table = ((row, None) for row in table_rows(self._bench, self.app))
        return [*table, *setting_rows(self._bench)]

    def draw(self) -> None:
        bench, rows = self._bench, self._rows()
        self._form.fill([row for row, _ in rows])
        row, dial = rows[self._form.highlighted or 0]
        self._note.put(row.note)
        self._heading.put(Content.assemble("Bot lab  ", (self._changes(), "not bold $ink")))
        notices = [*self._notice_lines()]
        self._notices.put(stacked(notices))
        self._notices.display = bool(notices)
        self._swept = self._dial_to_plot(dial).key
        if self.on_top and self._measuring != (bench.results, self._swept):
            self._measuring = bench.results, self._swept
            self.stop_work()
            self._restart.after(_SETTLE_SECONDS, self._measure)
        self._draw_figures()

    def _dial_to_plot(self, chosen: Dial | None) -> Dial:
        """From a row that is no number, the plot stays as it is, or starts on the first number."""
        dials = self._bench.trial.dials
        choices = (chosen, dials.get(self._swept), *dials.values())
        return next(dial for dial in choices if dial and dial.number)

    def _changes(self) -> str:
        changes = self._bench.trial.changes_in_words
        return ". ".join(changes) or "Turn a dial, or save config.yaml in your editor."

    def _notice_lines(self) -> Iterator[Content]:
        """An error in the file, what a search found, and warnings about this bot, in that order."""
        bench, trial = self._bench, self._bench.trial
        if problem := self.app.config_problem:
            yield Content.styled(_in_file(problem.message, problem.line), "bold $bad")
        for bot in bench.missing_bots:
            yield Content.styled(f"{bot} has left config.yaml, and plays on as it was.", "$gold")
        results, sentence = self._aimed
        if results is bench.results:
            yield Content(sentence)
        turned = [key.removeprefix(IN_MOOD) for key in trial.values]
        for advice in advice_on_dials(trial.after.entrants[0].personality, turned):
            yield Content.styled(advice.message, "$gold")
        for advice in self._advice:
            if trial.bot in advice.bots or not advice.bots:
                yield Content.styled(_in_file(advice.message, advice.line), "$gold")

    def _draw_figures(self, _: object = None) -> None:
        if dial := self._bench.trial.dials.get(self._swept):
            self._figures.show(self._bench.trial, self._bench.results, dial)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return greyed_unless(action not in ("undo", "save") or bool(self._bench.trial.values))

    def action_target(self) -> None:
        def show(found: Aimed) -> None:
            self._aimed = self._bench.results, found.sentence
            self.redraw()
            self._form.highlighted = next(
                (
                    n
                    for n, (_, dial) in enumerate(self._rows())
                    if dial and dial.key in found.values
                ),
                self._form.highlighted,
            )

        ask_for_target(self._bench, show)

    def action_details(self) -> None:
        bench = self._bench
        text = stacked([*self._notice_lines(), details(bench.trial, bench.results)])
        self.app.push_screen(Reading("What it really does", text))

    def action_save(self) -> None:
        def saved(name: str) -> None:
            self._bench.saved_as(name, self.app.settings)

        ask_and_save(self.app, self._bench.trial.new_bot, saved)

    def action_play(self) -> None:
        trial = self._bench.trial
        bots = trial.on_trial, *trial.in_file.entrants[2:]
        self.app.go(places.NewGame(Plan(trial.preset, bots=bots)))

    def action_copy(self) -> None:
        self.app.copy(self._bench.trial.new_bot.yaml)

    def action_undo(self) -> None:
        self._bench.undo()

    def action_leave(self) -> None:
        def lose_them(_: None) -> None:
            self._bench.lose_changes()
            self.app.leave()

        if unsaved := self._bench.unsaved_bots:
            question = f"Your changes to {', '.join(unsaved)} are not saved. Leave, and lose them?"
            Confirm(question, "leave").ask(lose_them)
        else:
            self.app.leave()
