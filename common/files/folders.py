"""Where the user's files live. `SCREWBALL_HOME` stands in for all of the platform's folders."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs


def _home() -> Path | None:
    home = os.environ.get("SCREWBALL_HOME")
    # pathlib would raise for a `~name` that is nobody's.
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111


def _as_others_see_it(folder: Path) -> Path:
    """The path that another program can open.

    Windows moves what the Microsoft Store's Python writes under AppData into a private folder.
    Only a folder that exists can be followed there.
    """
    if sys.platform == "win32":
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            return folder.resolve()
    return folder


def config_dir() -> Path:
    return _home() or _as_others_see_it(platformdirs.user_config_path("screwball", appauthor=False))


def data_dir() -> Path:
    return _home() or _as_others_see_it(platformdirs.user_data_path("screwball", appauthor=False))


def cache_dir() -> Path:
    """The folder for what can be worked out again: solved tables, and the index of replays."""
    home = _home()
    return (
        home / "cache"
        if home
        else _as_others_see_it(platformdirs.user_cache_path("screwball", appauthor=False))
    )


def safe_name(name: str, otherwise: str = "game") -> str:
    """A form of `name` that every platform allows in a file's name."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:30] or otherwise
