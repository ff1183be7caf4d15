"""Rescues a game whose file could not be written."""

from collections.abc import Callable
from pathlib import Path

from ...play.session import Session
from ...settings.config import typed_path
from .ask import Ask


def save_elsewhere(session: Session, then: Callable[[], object] | None = None) -> Ask:
    def save(folder: str) -> None:
        session.save_in(typed_path(folder, "the folder"))

    question = f"The replay is not saved. {session.save_problem}\nWhich folder should it go to?"
    return Ask(question, save, str(Path.home()), then, "don't save")
