"""Rescues a game whose file could not be written."""

from pathlib import Path

from ..shell import places
from ..shell.shell import Shell
from .ask import Ask, path_in


def save_elsewhere(place: places.SaveAs, app: Shell) -> None:
    game = app.game
    assert game
    question = f"The replay is not saved. {game.save_problem}\nWhich folder should it go to?"
    dialog = Ask(
        question,
        lambda folder: game.save_in(path_in(folder, "the folder")),
        str(Path.home()),
        cancel="don't save",
    )
    dialog.ask(lambda _: place.then(), place.then)
