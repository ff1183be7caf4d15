"""Asks who shares the keyboard, before a game or a tournament."""

from ...common.errors import InvalidInput
from ...common.text.words import names_in
from ...play.table.lineup import name_players
from ..shell.shell import Shell
from .ask import Ask


def ask_for_people(app: Shell, most: int) -> None:
    def read(text: str) -> tuple[str, ...]:
        names = names_in(text)
        if len(names) > most:
            raise InvalidInput(f"up to {most} people can play here, not {len(names)}")
        name_players(names)
        return names

    question = "Who is at this keyboard? Separate the names with commas."
    Ask(question, read, ", ".join(app.people)).ask(app.seat_at_keyboard)
