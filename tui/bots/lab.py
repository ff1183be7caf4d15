"""The bot lab: turn a bot's settings, see what that changes, and save it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Final, NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from ...common.declarations import NumberType, settings_of
from ...engine.ers.rules import with_slaps
from ...play.modes.lab import contests, variations
from ...play.modes.lab.experiment import Experiment, LabResults, step, variant_of, within
from ...play.table.clock import Alarm
from ...play.table.plan import Plan
from ...settings import config
from ...settings.choices import IN_THE_LAB
from ...settings.settings import LEVELS
from ..dialogs.ask import Confirm
from ..shell import places
from ..shell.bindings import BACK, bind, greyed_unless, pair
from ..shell.page import Page
from ..widgets.form import Form, Row, dial, free_dial
from ..widgets.panel import Panel
from .lab_figures import SweepPlot, comparison
from .saving import ask_and_save

WATCH_SECONDS: Final = 0.5
_LABEL: Final = 20


class _Number(NamedTuple):
    """A setting that can be turned and plotted."""

    key: str
    label: str
    range: NumberType


def _stamp(path: Path) -> object:
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_mtime_ns, stat.st_size, stat.st_ino


class LabPage(Page):
    STYLES = ("form",)
    BINDINGS: ClassVar = [
        *pair(bind("left", "pass_on"), bind("right", "pass_on"), "turn"),
        bind("s", "save", "save"),
        bind("p", "play", "play it"),
        bind("c", "copy", "copy its YAML"),
        bind("d", "undo", "undo changes"),
        BACK,
    ]

    def __init__(self, place: places.Lab) -> None:
        super().__init__()
        settings = self.app.reload_settings()
        preset = self.app.choices.as_chosen(f"syn{IN_THE_LAB}", settings)
        opponents = contests.sparring_partners(preset.rules)
        self._edits = self.app.choices.lab_changes
        bot = place.bot or (self._edited_bots() or settings.personalities)[0]
        self._trial = Experiment(settings, preset, bot, "normal", opponents)
        self._results = LabResults(self._trial)
        self._swept: _Number | None = None
        self._stamp = self._config_stamp()
        self._form = Form(id="dials")
        self._figures, self._note = Panel(id="figures"), Panel(classes="note")
        self._plot = SweepPlot()
        self._plot_key = Panel(id="plot-key")
        self._restart, self._watch = Alarm(self.app.clock), Alarm(self.app.clock)

    def body(self) -> ComposeResult:
        yield Panel("Bot lab", classes="heading")
        results = Vertical(self._figures, self._plot, self._plot_key, id="results")
        yield Horizontal(self._form, results, classes="columns")
        yield self._note

    def on_screen_resume(self) -> None:
        if self.on_top:
            self._change()
            self._follow_config()
            self.redraw()

    def on_screen_suspend(self) -> None:
        # A busy thread would blur the timing of slaps at the table.
        self._stop_timers()
        self.stop_work()

    def on_unmount(self) -> None:
        self._stop_timers()

    def _stop_timers(self) -> None:
        self._restart.cancel()
        self._watch.cancel()

    def _edited_bots(self) -> list[str]:
        return [bot for bot in self.app.settings.bots if self._edits.get(bot)]

    def _config_stamp(self) -> object:
        """What changes when either config file is saved. In a clone, it may be the packaged one."""
        return _stamp(self.app.settings.path or config.user_file()), _stamp(config.PACKAGED)

    def _follow_config(self) -> None:
        self._watch.after(WATCH_SECONDS, self._follow_config)
        if (stamp := self._config_stamp()) != self._stamp:
            self._stamp = stamp
            self.app.reload_settings()
            self._change()
            self.redraw()

    def _change(self, game: str | None = None, **changes: Any) -> None:
        """Change the experiment. A bot or a game that has left config.yaml is replaced."""
        settings, trial = self.app.settings, replace(self._trial, **changes)
        game = game or (trial.preset.key if trial.preset.key in settings.presets else "syn")
        preset = self.app.choices.as_chosen(game + IN_THE_LAB, settings)
        if preset.rules.FAMILY != trial.preset.rules.FAMILY:
            trial = replace(trial, opponents=contests.sparring_partners(preset.rules))
        bots = [
            key if key in settings.bots else "textbook" for key in (trial.bot, *trial.opponents)
        ]
        trial = Experiment(settings, preset, bots[0], trial.level, tuple(bots[1:]))
        edits = variations.real_changes(trial.before, self._edits.get(trial.bot, {}))
        self._edits[trial.bot] = edits
        trial = replace(trial, values=edits)
        if trial != self._trial:
            self._trial, self._results = trial, LabResults(trial)
        self._measure_soon()

    def _measure_soon(self) -> None:
        self.stop_work()
        self._restart.after(0.2, self._measure)

    def _measure(self) -> None:
        number = self._swept
        sweep = self._trial.sweep(number.key, number.range) if number else {}
        work = partial(self._results.measure, number.key if number else "", sweep)
        self.in_background(work, self._draw_results, self._draw_results)

    def _set(self, key: str, value: object) -> None:
        self._edits[self._trial.bot] = {**self._trial.values, key: value}
        self._change()

    def _turn(self, key: str, number: NumberType, by: int) -> None:
        value = variations.current_value(self._trial.after, key)
        self._set(key, within(number, value + by * step(number)))

    def _table_rows(self) -> Iterator[Row]:
        trial = self._trial
        seated = (trial.bot, *trial.opponents)
        bots = [key for key, bot in trial.settings.bots.items() if key in seated or not bot.hidden]
        games, others = trial.settings.presets, trial.opponents
        row = partial(dial, width=10)

        def seat(seats: int) -> None:
            self._change(opponents=(*others, *[others[-1]] * seats)[: seats - 1])

        def oppose(place: int, bot: str) -> None:
            self._change(opponents=(*others[:place], bot, *others[place + 1 :]))

        about = trial.before.entrants[0].personality.about
        yield row("Bot", trial.bot, bots, lambda bot: self._change(bot=bot), about)
        yield row(
            "Game", trial.preset.key, list(games), self._change, show=lambda k: games[k].title
        )
        rules = partial(self.app.go, places.HouseRules(trial.preset.key + IN_THE_LAB))
        yield Row("House rules…", "These are the lab's own. The menu's games keep theirs.", rules)
        levels = LEVELS[:-1]
        yield row("Level", trial.level, levels, lambda level: self._change(level=level))
        fairness = "Each deal is played from every seat, so equal bots win equal shares."
        yield row("Seats", len(others) + 1, trial.preset.rules.SEATS, seat, fairness)
        for place, bot in enumerate(others):
            about = trial.settings.bots[bot].about
            about += "" if place else " When you play, you take this seat."
            yield row(f"Opponent {place + 1}", bot, bots, partial(oppose, place), about)

    def _setting_rows(self) -> Iterator[tuple[Row, _Number | None]]:
        rules = self._trial.preset.rules
        style = self._trial.after.entrants[0].personality.style_for(rules.FAMILY)
        for setting in settings_of(type(style)):
            key, value = f"{rules.FAMILY}.{setting.key}", getattr(style, setting.key)
            label, number = setting.about.label, setting.number
            if number and isinstance(value, dict):
                for pattern in slapping.patterns if (slapping := with_slaps(rules)) else ():
                    name = f"{key}.{pattern.name}"
                    yield self._number_row(name, f"Time: {pattern.title}", number, setting.note)
            elif number:
                yield self._number_row(key, label, number, setting.note)
            else:
                change, note = partial(self._set, key), f"{key}: {setting.about.explanation}"
                yield (
                    dial(label, value, setting.values, change, note, _LABEL - 4, setting.in_words),
                    None,
                )

    def _number_row(
        self, key: str, label: str, number: NumberType, explanation: str
    ) -> tuple[Row, _Number]:
        value, note = variations.current_value(self._trial.after, key), f"{key}: {explanation}"
        mark = " *" if key in self._trial.values else ""
        row = free_dial(label, f"{value:g}", partial(self._turn, key, number), note, _LABEL, mark)
        return row, _Number(key, label, number)

    def draw(self) -> None:
        table = [(row, None) for row in (*self._table_rows(), Row("Its settings"))]
        rows = [*table, *self._setting_rows()]
        self._form.fill([row for row, _ in rows])
        row, swept = rows[self._form.highlighted or 0]
        self._note.put(row.note)
        # From any other row, the plot stays with the last number, or starts on the first.
        numbers = [number for _, number in rows if number]
        swept = swept or (self._swept if self._swept in numbers else numbers[0])
        if swept != self._swept:
            self._swept = swept
            self._measure_soon()
        self._draw_results()

    def _draw_results(self, _: object = None) -> None:
        if problem := self.app.config_problem:
            self._figures.put(f"config.yaml, line {problem.line}:\n{problem.message}", "bold $bad")
            self._plot.display = False
            return
        self._figures.put(comparison(self._results, bool(with_slaps(self._trial.preset.rules))))
        number = self._swept
        tallies = self._results.sweeps.get(number.key) if number else None
        self._plot.display = True
        self._plot.visible = bool(tallies)
        self._plot_key.put("")
        if tallies and number:
            scale, unit = (100, " (%)") if step(number.range) < 0.1 else (1, "")
            present = scale * variations.current_value(self._trial.after, number.key)
            by_value = {scale * value: tally for value, tally in tallies.items()}
            self._plot.sweep(by_value, present, f"% won by {number.label.lower()}{unit}"[:30])
            games = next(iter(tallies.values())).games
            self._plot_key.put(f"● now  ·· 95% range  {games:,} games")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return greyed_unless(action not in ("undo", "save") or bool(self._trial.values))

    def action_save(self) -> None:
        edited = self._trial.bot

        def saved(name: str) -> None:
            del self._edits[edited]
            self._change(bot=name)

        ask_and_save(self.app, self._trial.new_bot, saved)

    def action_play(self) -> None:
        trial = self._trial
        bot, *others = trial.before.entrants
        bots = [variant_of(bot, trial.new_bot) if trial.values else bot, *others[1:]]
        self.app.go(places.NewGame(Plan(trial.preset, bots=tuple(bots))))

    def action_copy(self) -> None:
        self.app.copy(self._trial.new_bot.yaml)

    def action_undo(self) -> None:
        del self._edits[self._trial.bot]
        self._change()

    def action_leave(self) -> None:
        def lose_them(_: None) -> None:
            self._edits.clear()
            self.app.leave()

        if unsaved := self._edited_bots():
            question = f"Your changes to {', '.join(unsaved)} are not saved. Leave, and lose them?"
            Confirm(question, "leave").ask(lose_them)
        else:
            self.app.leave()
