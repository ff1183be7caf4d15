"""What a new config.yaml starts with, and the schema that its first line points editors to."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Final

from ..common.errors import InvalidInput
from ..common.files.atomic import write_atomically
from .config_schema import config_schema

SCHEMA_FILE: Final = "screwball.schema.json"
_STARTER: Final = f"""\
# yaml-language-server: $schema=./{SCHEMA_FILE}
# Your Screwball settings. Write only what differs from the defaults.
# `screwball config show --defaults` explains every setting.
screwball: 1

# player: Sam
# rules:
#   ers: {{slaps: [double, sandwich, marriage]}}
# bots:
#   mine:
#     extends: textbook
#     syn: {{swap_at_or_below: 7}}
#     ers: {{reaction_ms: 520, miss_rate: 0.1, false_slap_rate: 0.02}}
"""


def starter_text(path: Path) -> str:
    """The text for a new config file at `path`. This writes the schema beside it."""
    try:
        _write_schema(path)
    except OSError as error:
        schema_file = str(path.parent / SCHEMA_FILE)
        raise InvalidInput(f"cannot be created: {error.strerror}", schema_file) from None
    return _STARTER


def refresh_schema(path: Path) -> None:
    """Keep the schema that a config file points to in step with this release, if that can be."""
    with suppress(OSError):
        if f"$schema=./{SCHEMA_FILE}".encode() in path.read_bytes():
            _write_schema(path)


def _write_schema(config: Path) -> None:
    text = json.dumps(config_schema(), indent=2) + "\n"
    write_atomically(config.parent / SCHEMA_FILE, text.encode())
