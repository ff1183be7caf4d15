"""Where the user's files live. `SCREWBALL_HOME` stands in for all of the platform's folders."""

import os
from pathlib import Path

import platformdirs


def _home() -> Path | None:
    home = os.environ.get("SCREWBALL_HOME")
    return Path(home).expanduser() if home else None


def config_dir() -> Path:
    return _home() or platformdirs.user_config_path("screwball", appauthor=False)


def data_dir() -> Path:
    return _home() or platformdirs.user_data_path("screwball", appauthor=False)


def cache_dir() -> Path:
    """For what can be worked out again: solved tables, and the index of replays."""
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("screwball", appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    """After a crash, `path` holds either all of the old bytes or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
