"""The one place for the cast: who they are, and all that can be done with one."""

import dataclasses
import time
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import ClassVar, Final

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from ...ai.personality import Personality
from ...common.errors import InvalidInput, if_refused
from ...common.files.atomic import write_atomically
from ...common.files.folders import safe_name
from ...common.progress import report_progress
from ...common.text.cells import fit
from ...play.modes.lab.conduct import conduct_of
from ...play.table.plan import menu_plan
from ...replays.career.acquaintance import Acquaintance, acquaintances
from ...settings.bot_file import SUFFIXES, BotFile, read_bot_file
from ...settings.config import default_settings
from ...settings.editing import add_bot, change_bot, delete_bot, is_taken
from ...settings.labels import bot_labels
from ...settings.settings import BASELINES, Settings
from ..dialogs.ask import Ask, Confirm, Pick
from ..shell import places
from ..shell.bindings import BACK, bind, greyed_unless
from ..shell.page import Page
from ..terminal.paths import path_in
from ..widgets.form import Form, Row
from ..widgets.panel import Panel
from .profile import Conducts, Profile
from .saving import saved

_SETTLING_SECONDS: Final = 0.35


def _conduct_once_settled(settings: Settings, key: str) -> Conducts:
    """Measure a bot if the cursor stays on it. Playing games would slow a walk down the list."""
    time.sleep(_SETTLING_SECONDS)
    report_progress(0)  # A job that has been stopped ends here.
    return conduct_of(settings, key)


class BotsPage(Page):
    STYLES = ("form",)
    BINDINGS: ClassVar = [
        bind("enter", "pass_on", "play"),
        bind("e", "edit", "edit"),
        bind("m", "measure", "measure"),
        bind("c", "copy", "copy"),
        bind("x", "export", "export"),
        bind("h", "hide", "hide"),
        bind("d,delete", "delete", "delete"),
        BACK,
    ]

    def __init__(self, _: places.Bots) -> None:
        super().__init__()
        self._packaged = default_settings().bots
        self._list = Form(id="cast", select_first=True)
        self._profile = Profile()
        self._known: dict[str, Acquaintance] = {}
        self._is_reading = True
        """Whether the replays are being read. That comes first, as a page has one job."""
        self._measured: dict[str, Conducts] = {}
        self._measuring: str | None = None
        self._measured_under = self.app.settings

    def body(self) -> ComposeResult:
        yield Panel("Bots", classes="heading")
        yield Horizontal(self._list, self._profile, classes="columns")

    def on_screen_resume(self) -> None:
        known = set(self._keys)
        self.app.reload_settings()
        self._is_reading, self._measuring = True, None
        self.redraw()
        for key in set(self._keys) - known:
            self._select(key)
        self.in_background(partial(acquaintances, self.app.settings), self._recognize)

    def _recognize(self, known: dict[str, Acquaintance]) -> None:
        self._known, self._is_reading = known, False
        self.redraw()

    def on_screen_suspend(self) -> None:
        self.stop_work()

    def _measure(self, key: str) -> None:
        """Watch a bot play, in place of any other that is being watched."""

        def done(conducts: Conducts) -> None:
            self._measured[key] = conducts
            self.redraw()

        self._measuring = key
        self.in_background(partial(_conduct_once_settled, self.app.settings, key), done)

    @property
    def _keys(self) -> list[str]:
        settings = self.app.settings
        return [key for key in settings.bots if key not in BASELINES]

    @property
    def _key(self) -> str | None:
        """The selected bot's key, or None on a row that makes a bot."""
        place = self._list.highlighted or 0
        return self._keys[place] if place < len(self._keys) else None

    @property
    def _chosen(self) -> tuple[str, Personality]:
        assert self._key
        return self._key, self.app.settings.bots[self._key]

    def _select(self, key: str) -> None:
        self.redraw()
        if key in self._keys:  # It may have been saved in a file that is not in force.
            self._list.highlighted = self._keys.index(key)

    def draw(self) -> None:
        mimic = partial(self.app.go, places.PlayYourself())
        self._list.fill(
            [
                *map(self._row, self._keys),
                Row("+ A new bot", "Start from a plain bot, and make it your own.", self._new),
                Row("+ One like you", "A bot that has learned your habits and speed.", mimic),
                Row("+ From a file", "Add a bot that a friend has exported.", self._import),
            ]
        )
        if self._measured_under is not self.app.settings:
            self._measured, self._measuring, self._measured_under = {}, None, self.app.settings
        if key := self._key:
            self._profile.show(*self._chosen, self._known.get(key), self._measured.get(key))
            if (
                self.on_top
                and not self._is_reading
                and key not in (*self._measured, self._measuring)
            ):
                self._measure(key)
        elif row := self._list.row:
            self._profile.explain(f"{row.note}\n\nPress Enter, or click it again.")

    def _row(self, key: str) -> Row:
        bot = self.app.settings.bots[key]
        past = self._known[key].past if key in self._known else None
        record = f"{past.wins}–{past.losses}" if past and past.outcomes else ""
        name = bot_labels(self.app.settings)[key]
        text = f"{fit(bot.face.line(), 5)} {fit(name, 10)} {'hidden' if bot.hidden else record}"
        return Row(Content(text), pick=partial(self._play, key))

    def labels(self) -> Mapping[str, str]:
        if not self._key:
            return {"pass_on": "go  "}
        key, bot = self._chosen
        return {
            "hide": "show" if bot.hidden else "hide",
            "delete": "reset " if key in self._packaged else "delete",
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("pass_on", "leave"):
            return True
        if not self._key:
            return None
        key, bot = self._chosen
        return greyed_unless(action != "delete" or bot != self._packaged.get(key))

    def _play(self, key: str) -> None:
        app = self.app

        def deal(game: str) -> None:
            # At its own speed, which a matched table would hide.
            plan = menu_plan(game, app.choices, app.settings)
            app.go(places.NewGame(dataclasses.replace(plan, bots=(f"{key}@normal",))))

        games = ((title, game) for game, (title, _) in app.choices.games(app.settings).items())
        Pick(f"Play {app.settings.bots[key].name} at which game?", games).ask(deal)

    def action_edit(self) -> None:
        self.app.go(places.EditBot(self._chosen[0]))

    def action_measure(self) -> None:
        self.app.go(places.Lab(self._chosen[0]))

    def _new(self) -> None:
        plain = replace(self.app.settings.bots["textbook"], style="new", about="My own bot.")
        self._name_and_add("What is your new bot called?", plain)

    def action_copy(self) -> None:
        _, bot = self._chosen
        self._name_and_add(f"What is the copy of {bot.name} called?", bot)

    def _name_and_add(self, question: str, bot: Personality) -> None:
        def add(typed: str) -> str:
            if not (name := typed.strip()):
                raise InvalidInput("type a name for it")
            file = BotFile(name.lower(), replace(bot, name=name, hidden=False))
            saved(self.app, file.key, add_bot(file, self.app.reload_settings()))
            return file.key

        def edit(key: str) -> None:
            self._select(key)
            if key in self._keys:
                self.app.go(places.EditBot(key))

        Ask(question, add).ask(edit)

    def _import(self) -> None:
        def read(typed: str) -> BotFile:
            return read_bot_file(
                path_in(typed, "the path"), self.app.settings.bots, self.app.settings.moods
            )

        def add(file: BotFile) -> None:
            if is_taken(file.key, self.app.settings):
                question = f"You already have a bot called {file.key}. What is this one called?"
                self._name_and_add(question, file.bot)
            else:
                saved(self.app, file.key, add_bot(file, self.app.settings))
                self._select(file.key)

        Ask("Where is the bot's file?", read).ask(add)

    def action_export(self) -> None:
        key, bot = self._chosen

        def write(typed: str) -> Path:
            path = path_in(typed, "the path").absolute()
            if path.suffix.lower() not in SUFFIXES:
                raise InvalidInput("the file's name must end with .yaml")
            with if_refused("cannot be written", path):
                if path.exists():
                    raise InvalidInput("there is already a file of that name; choose another")
                write_atomically(path, self.app.settings.bot_file(key).text.encode())
            return path

        def tell(path: Path) -> None:
            self.app.notify(f"Give {path} to a friend, who adds it from a file.", markup=False)

        usual = Path.home() / f"{safe_name(key, 'bot')}.yaml"
        Ask(f"Export {bot.name} to which file?", write, str(usual)).ask(tell)

    def action_hide(self) -> None:
        key, bot = self._chosen
        changes = {"hidden": not bot.hidden}
        self.app.attempt(lambda: saved(self.app, key, change_bot(key, changes, self.app.settings)))

    def action_delete(self) -> None:
        key, bot = self._chosen

        def delete(_: None) -> None:
            path = delete_bot(key, self.app.settings)
            self.app.choices.lab_changes.pop(key, None)
            self.app.reload_settings()
            self.app.notify(f"Took {key} out of {path}", markup=False)

        if key in self._packaged:
            Confirm(f"Undo all of your changes to {bot.name}?", "reset").ask(delete)
        else:
            question = f"Delete {bot.name}? Its games stay, but the bot cannot be brought back."
            Confirm(question, "delete").ask(delete)
