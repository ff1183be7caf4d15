"""The question that a single game and a tournament both ask before the deal."""

from ...engine.errors import InvalidInput
from ...table.lineup import name_players
from ..shell.shell import Shell
from .ask import Ask


def ask_for_people(app: Shell, most: int) -> None:
    def read(text: str) -> list[str]:
        names = [name.strip() for name in text.split(",")] if text.strip() else []
        if len(names) > most:
            raise InvalidInput(f"up to {most} people can play here, not {len(names)}")
        name_players(names)
        return names

    def seat(names: list[str]) -> None:
        app.choices.people = names if names[1:] else []
        app.choices.save()
        household = app.settings.household
        if not household.player.seat_among(names):
            app.set_household(household.with_player(names[0] if names else ""))

    question = "Who is at this keyboard? Separate the names with commas."
    Ask(question, read, ", ".join(app.people)).ask(seat)
