"""Asks before seating the plug-in bots that a saved game or tournament names."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import PurePosixPath

from ...ai.plugins.files import file_for, is_file_name
from ...common.errors import InvalidInput
from ...engine.player import Player
from ...play.table.lineup import plugins_among
from .ask import Ask, Confirm

Then = Callable[[frozenset[str]], object]


def once_allowed(players: Iterable[Player], then: Then) -> None:
    """Go on once the plug-ins are allowed: an installed one by a yes, and a file by its path."""
    names = plugins_among(players)
    files = sorted(filter(is_file_name, names))
    if installed := names.difference(files):
        question = f"This loads the plug-in code of {', '.join(sorted(installed))}. Go on?"
        Confirm(question, "load it").ask(lambda _: _ask_for_paths(files, installed, then))
    else:
        _ask_for_paths(files, installed, then)


def _ask_for_paths(files: Sequence[str], allowed: frozenset[str], then: Then) -> None:
    if not files:
        then(allowed)
        return
    name, *others = files

    def read(text: str) -> str:
        if not text.strip().endswith(PurePosixPath(name).name):
            raise InvalidInput(f"the path must end with {name}")
        return file_for(name, [text.strip()]).path

    question = f"This needs the plug-in {name}. To run its code, type that file's path."
    Ask(question, read).ask(lambda path: _ask_for_paths(others, allowed | {path}, then))
