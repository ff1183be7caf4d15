"""The players: choose who is playing, or add, rename, merge or remove one."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult

from ...common.text.cells import clip, fit
from ...common.text.words import count_of
from ...engine.player import NO_NAME, Person
from ...replays.career.players import change_players, find_players, games_by_player
from ...settings.household import Household, player_name
from ...settings.settings import Settings
from ..dialogs.ask import Ask, Confirm, Pick
from ..dialogs.busy import READING, when_done
from ..shell import places
from ..shell.bindings import BACK, bind, greyed_unless
from ..shell.page import Page
from ..shell.shell import Shell
from ..widgets.form import Form, Row
from ..widgets.panel import Panel


def _label(person: Person) -> str:
    return "The player with no name" if person.name == NO_NAME else clip(person.name, 36)


def _change(app: Shell, change: Callable[[Household], Household]) -> None:
    app.set_household(change_players(app.settings, change).household)


def _ask_for_new_name(app: Shell, person: Person) -> None:
    def rename(typed: str) -> None:
        _change(app, lambda each: each.renaming(person.name, player_name(typed)))

    whose = "your" if person.id == app.settings.player.id else "their"
    question = f"What is {whose} name? The games and records go with it."
    Ask(question, rename, "" if person.name == NO_NAME else person.name).ask()


class PlayersPage(Page):
    STYLES = ("form",)
    LARGEST = (90, 30)
    BINDINGS: ClassVar = [
        bind("enter", "pass_on", "choose"),
        bind("a", "add", "add"),
        bind("r", "rename", "rename"),
        bind("m", "merge", "merge"),
        bind("d,delete", "remove", "remove"),
        BACK,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._form = Form(select_first=True)
        self._note = Panel(classes="note")
        self._games = games_by_player(self.app.settings)

    @property
    def _players(self) -> list[Person]:
        return self.app.settings.household.players

    @property
    def _selected(self) -> Person:
        return self._players[self._form.highlighted or 0]

    def body(self) -> ComposeResult:
        yield from (Panel("Who is playing?", classes="heading"), self._form, self._note)

    def on_mount(self) -> None:
        self.draw()
        self._form.highlighted = self._players.index(self.app.settings.player)

    def on_screen_resume(self) -> None:
        self._games = games_by_player(self.app.settings)
        self.redraw()

    def draw(self) -> None:
        new = Row("Someone new…", "They get records and choices of their own.", self.action_add)
        self._form.fill([*map(self._row, self._players), new])
        self._note.put(self._form.note)

    def _row(self, person: Person) -> Row:
        games = count_of(self._games.get(person.name, 0), "game")
        playing = "playing now" if person.id == self.app.settings.player.id else ""
        note = "Each player has their own records, unfinished games, challenges and choices."
        text = f"{fit(_label(person), 36)} {games:>12}  {playing}"
        return Row(text, note, partial(self._play_as, person.name))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action not in ("rename", "merge", "remove"):
            return True
        is_on_player = (self._form.highlighted or 0) < len(self._players)
        return greyed_unless(is_on_player and (action != "merge" or len(self._players) > 1))

    def _play_as(self, name: str) -> None:
        def play() -> None:
            self.app.change_household(lambda each: each.playing_as(name))
            self.app.choices.people = []
            self.app.leave()

        self.app.attempt(play)

    def action_add(self) -> None:
        def add(typed: str) -> str:
            name = player_name(typed)
            _change(self.app, lambda each: each.adding(name))
            return name

        Ask("What is the new player's name?", add).ask(self._play_as)

    def action_rename(self) -> None:
        _ask_for_new_name(self.app, self._selected)

    def action_merge(self) -> None:
        source = self._selected

        def confirm(target: Person) -> None:
            question = f"Give all these games to {_label(target)}? This cannot be undone."
            Confirm(question, "merge").ask(
                lambda _: _change(self.app, lambda each: each.merging(source.name, target.name))
            )

        others = ((_label(each), each) for each in self._players if each != source)
        Pick(f"{_label(source)} is the same person as whom?", others).ask(confirm)

    def action_remove(self) -> None:
        person = self._selected
        Confirm(f"Remove {_label(person)} from the records? No replay is deleted.", "remove").ask(
            lambda _: _change(self.app, lambda each: each.removing(person.name))
        )


def _once_everyone_is_found(app: Shell, then: Callable[[], object]) -> None:
    def go_on(settings: Settings) -> None:
        app.set_household(settings.household)
        then()

    when_done(READING, partial(find_players, app.settings), go_on)


def open_players(_: places.ChangePlayer, app: Shell) -> None:
    _once_everyone_is_found(app, lambda: app.push_screen(PlayersPage()))


def rename(_: places.Rename, app: Shell) -> None:
    _once_everyone_is_found(app, lambda: _ask_for_new_name(app, app.settings.player))
