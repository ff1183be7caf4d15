"""Finds plug-ins without importing them: installed ones, and files whose path a person typed."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from msgspec import Struct

from ...common.errors import InvalidInput
from ...common.files import schema

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


class PluginFile(Struct, frozen=True):
    path: str
    """The absolute path, which means the same in every process."""
    saved_as: str | None = None
    """What a saved game or tournament already calls it."""

    def name_among(self, files: Iterable["PluginFile"]) -> str:
        """The file's name, with only as many folders as tell it from the others.

        This is all that a replay holds, so sharing one gives away no path.
        """
        if self.saved_as:
            return self.saved_as
        others = {file.path for file in files} - {self.path}
        parts = Path(self.path).parts
        endings = (PurePosixPath(*parts[start:]).as_posix() for start in range(len(parts))[::-1])
        return next(end for end in endings if not any(_ends_with(path, end) for path in others))


@cache
def installed() -> dict[str, "EntryPoint"]:
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group="screwball.bots")}


def is_file_name(name: str) -> bool:
    return name.endswith(".py") and name not in installed()


def typed_file(text: str) -> PluginFile:
    """Find the plug-in file at a path that a person typed, without reading it."""
    # No shell expands a `~` that follows a comma.
    path = os.path.abspath(os.path.expanduser(schema.check_text(text, "a plug-in's path")))  # noqa: PTH100, PTH111
    if not os.path.isfile(path):  # noqa: PTH113
        raise InvalidInput(f"there is no plug-in file {text!r}; looked for {path}")
    return PluginFile(path)


def file_for(saved_name: str, typed: Iterable[str]) -> PluginFile:
    """Which of the paths that a person has typed a saved name stands for."""
    paths = {typed_file(text).path for text in typed if is_file_name(text)}
    found = sorted(path for path in paths if _ends_with(path, saved_name))
    if not found:
        raise InvalidInput(
            f"this needs the plug-in bot {saved_name!r};"
            f" give that file's path, as in --plugin ./{saved_name}"
        )
    if len(found) > 1:
        raise InvalidInput(f"{saved_name!r} could be {' or '.join(found)}; name only one")
    return PluginFile(found[0], saved_name)


def _ends_with(path: str, ending: str) -> bool:
    parts = PurePosixPath(ending).parts
    return Path(path).parts[-len(parts) :] == parts
