"""The questions that are asked around a table of friends."""

from collections.abc import Callable
from functools import partial

from ...online.members import usable_name
from ..dialogs.ask import Ask, Pick
from ..shell.shell import Shell


def ask_for_name(app: Shell, question: str, then: Callable[[str], object]) -> None:
    given: list[str] = []

    def go_on() -> None:
        if given:
            app.choices.online_name = given[0]
            app.choices.save()
            then(given[0])

    def accept(text: str) -> None:
        given.append(usable_name(text))

    app.push_screen(Ask(question, accept, app.choices.online_name, go_on))


def pick_game(app: Shell, then: Callable[[str], object]) -> None:
    games = app.choices.games(app.settings)
    app.push_screen(
        Pick("Which game?", {title: partial(then, key) for key, (title, _) in games.items()})
    )
