"""Asks before seating the plug-in bots that a saved game or tournament names."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import PurePosixPath

from ...ai.plugins.files import file_for, is_file_name
from ...engine.errors import InvalidInput
from ...replays.header import Player
from ...table.lineup import plugins_among
from ..shell.shell import Shell
from .ask import Ask, Confirm

Then = Callable[[frozenset[str]], object]


def once_allowed(app: Shell, players: Iterable[Player], then: Then) -> None:
    """A yes is enough for an installed plug-in. A file's path must come from the person."""
    names = plugins_among(players)
    files = sorted(filter(is_file_name, names))
    installed = names.difference(files)

    def ask_for_files() -> None:
        _ask_for_paths(app, files, installed, then)

    if installed:
        question = f"This loads the plug-in code of {', '.join(sorted(installed))}. Go on?"
        app.push_screen(Confirm(question, "load it", ask_for_files))
    else:
        ask_for_files()


def _ask_for_paths(app: Shell, files: Sequence[str], allowed: frozenset[str], then: Then) -> None:
    if not files:
        then(allowed)
        return
    name, typed = files[0], set[str]()

    def accept(text: str) -> None:
        if not text.strip().endswith(PurePosixPath(name).name):
            raise InvalidInput(f"the path must end with {name}")
        typed.add(file_for(name, [text.strip()]).path)

    def go_on() -> None:
        if typed:  # Otherwise it was cancelled.
            _ask_for_paths(app, files[1:], allowed | typed, then)

    question = f"This needs the plug-in {name}. To run its code, type that file's path."
    app.push_screen(Ask(question, accept, then=go_on))
