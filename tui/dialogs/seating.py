"""The questions that a single game and a tournament both ask before the deal."""

from typing import Final

from ...engine.errors import InvalidInput
from ...play.lineup import name_players
from ..shell.page import Page
from .ask import Ask

LEVEL_NOTES: Final = {
    "easy": "Slow hands, a gentle rhythm, and plenty of misjudged swaps.",
    "normal": "Bots about as quick as the average person.",
    "hard": "Quick hands, and few mistakes.",
    "brutal": "Very quick hands, and no misjudged swaps.",
    "adaptive": "Bots slap about as fast as you have lately. It is fixed before each game.",
}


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
