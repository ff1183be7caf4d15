"""The questions that are asked around a table of friends."""

from collections.abc import Callable

from ...common.errors import InvalidInput
from ...engine.player import NO_NAME
from ...play.online.members import usable_name
from ..dialogs.ask import Ask, Pick
from ..shell.shell import Shell


def ask_for_name(
    app: Shell, then: Callable[[str], object], question: str = "What should your friends call you?"
) -> None:
    name = app.settings.player.name
    Ask(question, _name_for_a_table, "" if name == NO_NAME else name).ask(then)


def _name_for_a_table(typed: str) -> str:
    if not typed.strip():  # The table's own refusal would only repeat the question.
        raise InvalidInput("Type a name first.")
    return usable_name(typed)


def keep_first_name(app: Shell, name: str) -> None:
    """Give a player with no name the one that a table has accepted. Their games go with it."""
    if app.settings.player.name == NO_NAME and not app.settings.person(name).id:
        app.attempt(lambda: app.change_household(lambda each: each.giving_name(name)))


def pick_game(app: Shell, then: Callable[[str], object]) -> None:
    games = app.choices.games(app.settings)
    Pick("Which game?", ((title, key) for key, (title, _) in games.items())).ask(then)
