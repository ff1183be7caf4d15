"""Rescues a game whose file could not be written."""

from collections.abc import Callable
from pathlib import Path

from ...engine.errors import InvalidInput
from ...play.session import Session
from ...settings.config import typed_path
from .ask import Ask


def save_elsewhere(session: Session, then: Callable[[], object] | None = None) -> Ask:
    def save(folder: str) -> None:
        session.recorder.start_in(typed_path(folder, "the folder"), session.match.game.log)
        if session.recorder.problem:
            raise InvalidInput(session.recorder.problem)

    question = f"The replay is not saved. {session.recorder.problem}\nWhich folder should it go to?"
    return Ask(question, save, str(Path.home()), then, "don't save")
