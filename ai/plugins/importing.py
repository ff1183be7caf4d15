"""Imports a plug-in's class. Only the plug-in's own process does this."""

import sys
from importlib.metadata import EntryPoint
from pathlib import Path
from types import ModuleType
from typing import Any, Final

from ...common.errors import BotError
from ...plugin import Bot
from .blame import Culprit

_MODULE: Final = "screwball_bot"
"""Not the file's own name, which may be that of a library, as `random.py` is."""


def import_bot(culprit: Culprit) -> Any:
    """The class, or a BotError if a file does not define exactly one."""
    if not culprit.is_file:
        return EntryPoint("", culprit.source, "").load()
    return _only_bot(_run(Path(culprit.source)), culprit)


def _run(path: Path) -> ModuleType:
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__ = str(path)
    sys.path.append(str(path.parent))  # Last, so that the files beside it hide no library.
    # Cached bytecode could hide a quick edit, and would litter the folder.
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module


def _only_bot(module: ModuleType, culprit: Culprit) -> type[Bot] | BotError:
    classes = (each for each in vars(module).values() if isinstance(each, type))
    bots = {each for each in classes if issubclass(each, Bot) and each.__module__ == _MODULE}
    if len(bots) == 1:
        return bots.pop()
    found = ", ".join(sorted(bot.__name__ for bot in bots)) or "none"
    return culprit.did(f"must define one subclass of screwball.plugin.Bot, but defines {found}")
