"""Asks who is playing, what they are called, and who shares the keyboard."""

from ...common.errors import InvalidInput
from ...common.text.words import names_in
from ...engine.player import HOST, NO_NAME, folded
from ...play.table.lineup import check_name, name_players
from ...settings.household import Household
from ..shell import places
from ..shell.shell import Shell
from .ask import Ask, Pick


def _a_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not name:
        raise InvalidInput("Type a name first.")
    if folded(name) in (folded(NO_NAME), folded(HOST)):
        raise InvalidInput(f"{name} is what someone with no name is called. Choose another.")
    return check_name(name)


def new_name(typed: str, household: Household) -> str:
    """Check the player's new name. Taking someone else's would mix their records up."""
    name = _a_name(typed)
    if any(other.is_called(name) for other in household.others):
        raise InvalidInput(f"{name} already plays here. To play as them, use Change player.")
    return name


def rename(_: places.Rename, app: Shell) -> None:
    household = app.settings.household
    present = "" if household.player.name == NO_NAME else household.player.name

    def take(name: str) -> None:
        app.set_household(household.with_new_name(name))

    question = "What is your name? Your games and records go with it."
    Ask(question, lambda typed: new_name(typed, household), present).ask(take)


def change_player(_: places.ChangePlayer, app: Shell) -> None:
    household = app.settings.household

    def take(name: str | None) -> None:
        if name:
            app.choices.people = []
            app.set_household(household.with_player(name))
        else:
            Ask("What is their name? They get records of their own.", _a_name).ask(take)

    options = [
        ("The player with no name" if person.name == NO_NAME else person.name, person.name)
        for person in (household.player, *household.others)
    ]
    Pick("Who is playing?", [*options, ("Someone new…", None)]).ask(take)


def ask_for_people(app: Shell, most: int) -> None:
    def read(text: str) -> tuple[str, ...]:
        names = names_in(text)
        if len(names) > most:
            raise InvalidInput(f"up to {most} people can play here, not {len(names)}")
        name_players(names)
        return names

    question = "Who is at this keyboard? Separate the names with commas."
    Ask(question, read, ", ".join(app.people)).ask(app.seat_at_keyboard)
