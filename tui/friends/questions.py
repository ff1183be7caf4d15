"""The questions that are asked around a table of friends."""

from collections.abc import Callable

from ...online.members import usable_name
from ..dialogs.ask import Ask, Pick
from ..shell.shell import Shell


def ask_for_name(app: Shell, question: str, then: Callable[[str], object]) -> None:
    def remember(name: str) -> None:
        app.choices.online_name = name
        app.choices.save()
        then(name)

    Ask(question, usable_name, app.choices.online_name).ask(remember)


def pick_game(app: Shell, then: Callable[[str], object]) -> None:
    games = app.choices.games(app.settings)
    Pick("Which game?", ((title, key) for key, (title, _) in games.items())).ask(then)
