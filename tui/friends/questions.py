"""The questions that are asked around a table of friends."""

from collections.abc import Callable

from ...online.members import usable_name
from ...replays.person import NO_NAME
from ..dialogs.ask import Ask, Pick
from ..shell.shell import Shell


def ask_for_name(app: Shell, question: str, then: Callable[[str], object]) -> None:
    """Someone who had no name keeps it, and their games go with it."""
    household = app.settings.household
    is_nameless = household.player.name == NO_NAME

    def take(name: str) -> None:
        if is_nameless:
            app.set_household(household.with_new_name(name))
        then(name)

    Ask(question, usable_name, "" if is_nameless else household.player.name).ask(take)


def pick_game(app: Shell, then: Callable[[str], object]) -> None:
    games = app.choices.games(app.settings)
    Pick("Which game?", ((title, key) for key, (title, _) in games.items())).ask(then)
