"""Rescues a game whose file could not be written."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from ...settings.config import typed_path
from .ask import Ask


class Saved(Protocol):
    @property
    def save_problem(self) -> str | None: ...

    def save_in(self, folder: Path) -> None: ...


def save_elsewhere(game: Saved, then: Callable[[], object] | None = None) -> Ask:
    def save(folder: str) -> None:
        game.save_in(typed_path(folder, "the folder"))

    question = f"The replay is not saved. {game.save_problem}\nWhich folder should it go to?"
    return Ask(question, save, str(Path.home()), then, "don't save")
