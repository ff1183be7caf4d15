"""The bot lab: turn a bot's settings, and watch its win rate settle."""

from collections.abc import Iterator
from functools import partial
from typing import Any, ClassVar, Final

from msgspec import inspect
from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from ...ai.arena import runner
from ...ai.games import BOTS
from ...ai.syn.solving import solve_up_to
from ...ai.tally import Tally
from ...analysis.reports import BEHAVIOR_TITLES, behavior_cells
from ...engine.declarations import NumberType, settings_of
from ...play import contests, variations
from ...play.clock import Alarm
from ...play.lineup import Lineup, PersonOrBot
from ...play.session import Session, new_seed
from ...settings.settings import LEVELS
from ..shell import places
from ..shell.bindings import BACK, bind, greyed_unless, pair
from ..shell.page import Page, Progress
from ..widgets.bars import bar
from ..widgets.card_art import stacked
from ..widgets.form import Form, Row, dial
from ..widgets.panel import Panel

SEED: Final = 1
"""Every trial gets the same deals, so that a small change shows as a small change."""


def _step(number: NumberType) -> float:
    """How far one press turns a setting."""
    if isinstance(number, inspect.IntType):
        return 10 if (number.le or 0) >= 100 else 1
    return 0.02 if number.le == 1 else 0.5


class Lab(Page):
    STYLES = ("form", "settings")
    BINDINGS: ClassVar = [
        *pair(bind("left", "pass_on"), bind("right", "pass_on"), "turn"),
        bind("p", "play", "play it"),
        bind("c", "copy", "copy its YAML"),
        bind("d", "undo", "undo changes"),
        BACK,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._settings = self.app.reload_settings()
        self._setup = {"game": "syn", "bot": "textbook", "level": "normal", "against": "textbook"}
        self._values: dict[str, Any] = {}
        self._tally: Tally | None = None
        self._form = Form(id="dials")
        self._results = Panel(id="results")
        self._note = Panel(classes="note")
        self._restart = Alarm(self.app.clock)

    def body(self) -> ComposeResult:
        yield Panel("Bot lab", classes="heading")
        yield Horizontal(self._form, self._results, classes="columns")
        yield self._note

    def on_screen_resume(self) -> None:
        if self.on_top:
            self._run()

    def on_screen_suspend(self) -> None:
        # A busy thread would blur the timing of slaps at the table.
        self._restart.cancel()
        self.workers.cancel_node(self)

    def on_unmount(self) -> None:
        self._restart.cancel()

    @property
    def _untouched(self) -> runner.Contest:
        setup = self._setup
        preset = self._settings.game(setup["game"])
        specs = [setup["bot"], *[setup["against"]] * len(contests.sparring_partners(preset.rules))]
        return contests.contest(
            self._settings, preset, [f"{spec}@{setup['level']}" for spec in specs]
        )

    @property
    def _contest(self) -> runner.Contest:
        return variations.varied(self._untouched, self._values)

    @property
    def _new_name(self) -> str:
        return f"my-{self._setup['bot']}"[:100]

    @property
    def _yaml(self) -> str:
        return variations.as_yaml(self._new_name, self._setup["bot"], self._values)

    def _run(self) -> None:
        contest = self._contest

        def work(progress: Progress) -> None:
            if any(entrant.needs_solution for entrant in contest.entrants):
                solve_up_to(contest.rules, len(contest.entrants), progress)
            for (tally,) in runner.play([contest], BOTS[contest.rules.FAMILY].lab_games, SEED):
                progress(0)
                self._tally = tally

        self.in_background(work, lambda _: self._draw_results(), lambda _: self._draw_results())

    def _changed(self) -> None:
        self.workers.cancel_node(self)
        self._tally = None
        self._restart.after(0.2, self._run)

    def _choose(self, name: str, value: str) -> None:
        self._setup[name] = value
        if name in ("game", "bot"):
            self._values = {}
        self._changed()

    def _turn(self, key: str, number: NumberType, by: int) -> None:
        value = variations.current_value(self._contest, key) + by * _step(number)
        self._set(key, round(max(number.ge or 0, min(value, number.le or 0)), 3))

    def _setting_rows(self, contest: runner.Contest) -> Iterator[Row]:
        family = contest.rules.FAMILY
        style = contest.entrants[0].personality.style_for(family)
        for setting in settings_of(type(style)):
            key, value = f"{family}.{setting.key}", getattr(style, setting.key)
            label, note = setting.about.label, f"{setting.key}: {setting.note}"
            if isinstance(setting.shape, NumberType):
                changed = " *" if key in self._values else ""
                turn = partial(self._turn, key, setting.shape)
                yield Row(f"{label:<19} ◀ {value:g} ▶{changed}", note, turn=turn)
            elif setting.values:
                change = partial(self._set, key)
                yield dial(label, value, setting.values, change, note, 19, setting.in_words)

    def _set(self, setting: str, value: object) -> None:
        self._values[setting] = value
        if value == variations.current_value(self._untouched, setting):
            del self._values[setting]
        self._changed()

    def draw(self) -> None:
        contest, bots = self._contest, list(self._settings.bots)
        choices = {
            "game": list(self._settings.presets),
            "bot": bots,
            "level": list(LEVELS[:-1]),
            "against": bots,
        }
        rows = [
            dial(name.title(), self._setup[name], values, partial(self._choose, name), width=19)
            for name, values in choices.items()
        ]
        self._form.fill([*rows, Row("Settings"), *self._setting_rows(contest)])
        self._note.put(
            (self._form.row and self._form.row.note) or contest.entrants[0].personality.about
        )
        self._draw_results()

    def _draw_results(self) -> None:
        lines = [Content.styled("Win rate", "bold $gold")]
        if tally := self._tally:
            low, high = tally.interval()
            lines += [
                bar("", tally.win_rate(), 26, f"{tally.win_rate():.1%}"),
                Content(f"{low:.1%} to {high:.1%} in {tally.games:,} games"),
                Content.styled(f"An even share is {1 / len(tally.bots):.0%}.", "$quiet"),
                Content(
                    ", ".join(
                        f"{BEHAVIOR_TITLES[key]} {cell}"
                        for key, cell in behavior_cells(tally).items()
                        if cell
                    )
                ),
            ]
        else:
            lines += [Content("Dealing…"), Content(), Content(), Content()]
        lines += [Content(), Content.styled("For config.yaml", "bold $gold"), Content(self._yaml)]
        self._results.put(stacked(lines))

    def _play(self) -> None:
        settings, contest = self._settings, self._contest
        bot = contest.entrants[0]
        if self._values:
            # Under its own name, so that its games stay off the record of the bot it came from.
            bot = replace(
                bot, key=self._new_name, personality=replace(bot.personality, name=self._new_name)
            )
        seated: list[PersonOrBot] = [
            settings.preferences.player,
            *[bot] * (len(contest.entrants) - 1),
        ]
        lineup = Lineup.of(settings.game(self._setup["game"]), seated, settings)
        session = Session.open(lineup, lineup.header(new_seed()), settings.replay_dir)
        self.app.go(places.Table(session))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return greyed_unless(action != "undo" or bool(self._values))

    def action_play(self) -> None:
        self.app.attempt(self._play)

    def action_copy(self) -> None:
        self.app.copy(self._yaml)

    def action_undo(self) -> None:
        self._choose("bot", self._setup["bot"])
