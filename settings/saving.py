"""Creates and changes the user's config.yaml. Nothing else in the app writes to that file."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Final, NamedTuple

from ..ai.personality import Personality
from ..common.errors import InvalidInput, errors_at, if_refused
from ..common.files import schema, strict_yaml
from ..common.files.atomic import read_state, write_atomically
from ..common.files.lock import wait_for_lock
from ..common.files.strict_yaml import YamlMapping, as_mapping
from ..common.files.yaml_edit import with_value
from ..engine.games import GAMES
from .bot_ids import renew_id
from .changes import difference
from .config import PACKAGED, file_to_save_in, is_packaged, load_settings, settings_from
from .config_schema import config_schema
from .inheritance import ancestors, check_key
from .migration import VERSION
from .settings import BASELINES, Settings

Edit = Callable[[str, Settings], str]
"""Makes the file's new text from its present text and the settings that this gives."""

_NOT_INHERITED: Final = ("name", "about")

SCHEMA_FILE: Final = "screwball.schema.json"
_STARTER: Final = f"""\
# yaml-language-server: $schema=./{SCHEMA_FILE}
# Your Screwball settings. Write only what differs from the defaults.
# `screwball config show --defaults` explains every setting.
screwball: {VERSION}

# player: Sam
# rules:
#   ers: {{slaps: [double, sandwich, marriage]}}
# bots:
#   mine:
#     extends: textbook
#     syn: {{swap_at_or_below: 7}}
#     ers: {{reaction_ms: 520, miss_rate: 0.1, false_slap_rate: 0.02}}
"""


class NameTaken(InvalidInput):
    """The save would overwrite something, and nobody has agreed to that."""


class NewBot(NamedTuple):
    """A bot to be saved, as changes to its parent."""

    name: str
    parent: str
    """The bot that it extends. With its own name here, the changes go over the bot as it is."""
    changes: Mapping[str, Any]

    def with_changes(self, changes: Mapping[str, Any]) -> "NewBot":
        return self._replace(changes=schema.overlay(self.changes, changes))

    @property
    def yaml(self) -> str:
        """A whole config file that defines it."""
        parent = {} if self.name == self.parent else {"extends": self.parent}
        bots = {self.name: {**parent, **self.changes}}
        return strict_yaml.dump({"screwball": VERSION, "bots": bots})

    @property
    def lines_to_paste(self) -> str:
        """The lines to add under `bots` in an existing file."""
        return self.yaml.partition("bots:\n")[2]


def name_to_save_as(typed: str, settings: Settings) -> str:
    """The key for a typed name: that of the bot which already has it, or else the name."""
    check_key(typed, "bots")
    if typed.lower() in BASELINES:
        raise InvalidInput(f"{typed} is a baseline, which never changes; choose another name")
    return settings.bot_key(typed) or typed


def edit_config(edit: Edit, settings: Settings) -> Path:
    """Reads, edits, checks and writes the file in one turn. If any step raises, it is untouched."""
    path = file_to_save_in(settings)
    if is_packaged(path):
        raise InvalidInput("this is the packaged file, which the app never changes", str(path))
    with errors_at(str(path)), if_refused("cannot be written", path), wait_for_lock(path):
        _rewrite(path, edit)
    load_settings(path)  # So that a deleted bot is seen to have gone.
    return path


def _rewrite(path: Path, edit: Edit) -> None:
    found = _contents(path)
    if found is not None and not path.stat().st_mode & 0o222:
        raise InvalidInput("it is read-only, so it has not been changed")
    old = starter_text(path).encode() if found is None else found
    text = strict_yaml.decode(old)
    edited = edit(text, settings_from(strict_yaml.parse(text), path))
    settings_from(strict_yaml.parse(edited), path)

    def check_unchanged() -> None:
        if _contents(path) != found:  # An editor does not wait for its turn.
            raise InvalidInput("something else has just changed it; save again")

    write_atomically(path, strict_yaml.encode_like(old, edited), check_unchanged)


def _contents(path: Path) -> bytes | None:
    return strict_yaml.read_bytes(path) if path.exists() else None


def save_bot(bot: NewBot, settings: Settings, *, overwrite: bool = False) -> Path:
    """Saves a bot. Raises NameTaken if its name is in use by then, unless it may `overwrite`.

    Only a bot that is saved over itself keeps its past.
    """
    path = edit_config(partial(_with_bot, bot, overwrite), settings)
    if (key := name_to_save_as(bot.name, settings)) != bot.parent:
        renew_id(path, key)
    return path


def _with_bot(bot: NewBot, overwrite: bool, text: str, settings: Settings) -> str:
    bot = bot._replace(name=name_to_save_as(bot.name, settings))
    if bot.name in settings.bots and not overwrite:
        raise NameTaken(f"there is already a bot called {bot.name}")
    if bot.parent not in settings.bots:
        raise InvalidInput(f"{bot.name} is made from {bot.parent}, which is not among its bots")
    bots = _bots_in(strict_yaml.parse(text))
    bot = _without_loop(bot, settings, bots)
    written = as_mapping(bots.get(bot.name), bot.name, None)
    settled = schema.check(written.without("extends", "moods"), Personality, bot.name, partial=True)
    meant = {key: settled.get(key, written[key]) for key in written}
    kept = meant
    if bot.name != bot.parent:  # It plays as its new parent does, but is still who it was.
        character = {key: meant[key] for key in meant if key not in ("extends", *GAMES)}
        kept = {"extends": bot.parent, **character}
    entry = _as_written(schema.overlay(kept, bot.changes), meant, written)
    return with_value(text, ("bots", bot.name), entry)


def _as_written(new: Any, meant: Any, written: Any) -> Any:
    """`new`, in the file's own spelling wherever that means the same, as `50%` means 0.5."""
    if new == meant:
        return written
    if not (isinstance(new, dict) and isinstance(written, dict)):
        return new
    spelling = dict(zip(meant, written, strict=True))
    return {
        spelling.get(key, key): _as_written(value, meant.get(key), written.get(spelling.get(key)))
        for key, value in new.items()
    }


def without_loop(bot: NewBot, settings: Settings) -> NewBot:
    """The same bot, with its parent's settings copied in if that parent descends from it."""
    if bot.name not in settings.bots:
        return bot
    with errors_at(str(settings.path)):
        document = strict_yaml.load(settings.path) if settings.path else None
        return _without_loop(bot, settings_from(document, settings.path), _bots_in(document))


def _without_loop(bot: NewBot, settings: Settings, bots: YamlMapping) -> NewBot:
    if bot.name not in ancestors(bot.parent, [_bots_in(strict_yaml.load(PACKAGED)), bots]):
        return bot
    now = schema.plain(settings.bots[bot.name])
    wanted = schema.plain(settings.bots[bot.parent]) | {key: now[key] for key in _NOT_INHERITED}
    return NewBot(bot.name, bot.name, difference(wanted, now)).with_changes(bot.changes)


def _bots_in(document: Any) -> YamlMapping:
    return as_mapping(as_mapping(document, "the file", 1).get("bots"), "bots", None)


def starter_text(path: Path) -> str:
    """The text for a new config file at `path`. This writes the schema beside it."""
    with if_refused("cannot be created", path.parent / SCHEMA_FILE):
        _write_schema(path)
    return _STARTER


def refresh_schema(path: Path) -> None:
    """Keep the schema that a config file points to in step with this release, if that can be."""
    with suppress(OSError):
        if f"$schema=./{SCHEMA_FILE}".encode() in path.read_bytes():
            _write_schema(path)


def _write_schema(config: Path) -> None:
    """Write the schema, unless its name is taken by a file that is not one of the app's schemas."""
    path, described = config.parent / SCHEMA_FILE, config_schema()
    if path.exists() and path.stat().st_size:
        found = read_state(path, dict[str, Any]) or {}
        if found.get("title") != described["title"]:
            return
    write_atomically(path, (json.dumps(described, indent=2) + "\n").encode())
