"""What was last chosen in the menu. It is kept apart from config.yaml, which is only ever read."""

from contextlib import suppress
from pathlib import Path
from typing import Final

import msgspec
from msgspec import Struct, field

from ..files import folders
from ..files.atomic import write_atomically
from .settings import Look

FIVE_MINUTES_OF: Final = "ers"
FIVE_MINUTES: Final = f"{FIVE_MINUTES_OF}@5:00"
"""The menu's timed Ratscrew. No preset can have this name."""


class Choices(Struct):
    game: str = "syn"
    level: str = "normal"
    practice: bool = False
    people: list[str] = field(default_factory=list)
    """Empty for just the player named in config.yaml."""
    bots: dict[str, list[str]] = field(
        default_factory=lambda: {"syn": ["mabel", "otto", "dash"], "ers": ["mabel", "otto"]}
    )
    house_rules: dict[str, list[str]] = field(default_factory=dict)
    """For each game, its changes as `--set` would take them."""
    look: Look | None = None
    look_in_config: Look | None = None
    """What config.yaml said when `look` was chosen. If that is edited, the edit wins."""

    @property
    def preset(self) -> str:
        return FIVE_MINUTES_OF if self.game == FIVE_MINUTES else self.game

    @property
    def changes(self) -> tuple[str, ...]:
        timed = ["time_limit=300"] if self.game == FIVE_MINUTES else []
        return (*timed, *self.house_rules.get(self.preset, ()))

    def look_over(self, configured: Look) -> Look:
        return self.look if self.look and configured == self.look_in_config else configured

    def save(self) -> None:
        with suppress(OSError):
            write_atomically(_file(), msgspec.json.encode(self))


def load_choices() -> Choices:
    try:
        return msgspec.json.decode(_file().read_bytes(), type=Choices)
    except (OSError, ValueError, msgspec.MsgspecError):
        return Choices()


def _file() -> Path:
    return folders.data_dir() / "menu.json"
