"""The question that a single game and a tournament both ask before the deal."""

from ...engine.errors import InvalidInput
from ...table.lineup import name_players
from ..shell.page import Page
from .ask import Ask


def ask_for_people(page: Page, most: int) -> None:
    choices, player = page.app.choices, page.app.settings.preferences.player

    def accept(text: str) -> None:
        names = [name.strip() for name in text.split(",")] if text.strip() else []
        if len(names) > most:
            raise InvalidInput(f"up to {most} people can play here, not {len(names)}")
        name_players(names)
        choices.people = [] if names == [player] else names

    question = "Who is at this keyboard? Separate the names with commas."
    page.app.push_screen(Ask(question, accept, ", ".join(page.app.people)))
