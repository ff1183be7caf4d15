"""Writes a bot into the user's config.yaml. Nothing else in the app changes that file."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..ai.personality import Personality
from ..engine.errors import InvalidInput
from ..files import schema, strict_yaml
from ..files.atomic import write_atomically
from ..files.yaml_edit import UnsafeLayout, with_entry
from .config import settings_from, user_file
from .inheritance import check_key
from .settings import BASELINES, Settings, overlay
from .starter import starter_text


class NewBot(NamedTuple):
    name: str
    parent: str
    changes: Mapping[str, Any]

    @property
    def yaml(self) -> str:
        """A whole config file that defines it."""
        parent = {} if self.name == self.parent else {"extends": self.parent}
        return strict_yaml.dump({"screwball": 1, "bots": {self.name: {**parent, **self.changes}}})

    @property
    def lines_to_paste(self) -> str:
        """For under `bots`, in a file that exists."""
        return self.yaml.partition("bots:\n")[2]


def name_to_save_as(typed: str, settings: Settings) -> str:
    """Bots are picked without regard to case, so `Otto` means the existing `otto`."""
    check_key(typed, "bots")
    if typed.lower() in BASELINES:
        raise InvalidInput(f"{typed} is a baseline, which never changes; choose another name")
    if typed in settings.bots:
        return typed
    return next((key for key in settings.bots if key.lower() == typed.lower()), typed)


def save_bot(bot: NewBot, settings: Settings) -> Path:
    path = settings.path or user_file()
    try:
        _save(bot, Path(os.path.realpath(path)))  # A link must stay a link.
    except UnsafeLayout as error:
        raise UnsafeLayout(error.message, str(path)) from None
    except InvalidInput as error:
        raise error.at(str(path)) from None
    except OSError as error:
        raise InvalidInput(f"cannot be written: {error.strerror}", str(path)) from None
    return path


def _save(bot: NewBot, path: Path) -> None:
    exists = path.exists()
    if exists and not path.stat().st_mode & 0o222:
        raise InvalidInput("it is read-only, so it has not been changed")
    old = strict_yaml.read_bytes(path) if exists else starter_text(path).encode()
    text = strict_yaml.decode(old)
    document = strict_yaml.parse(text)
    settings_from(document, path)
    edited = with_entry(text, "bots", bot.name, _entry(bot, document))
    settings_from(strict_yaml.parse(edited), path)

    def take_its_place(draft: Path) -> None:
        if exists:
            shutil.copymode(path, draft)
            if strict_yaml.read_bytes(path) != old:
                raise InvalidInput("something else has just changed it; save again")

    write_atomically(path, strict_yaml.encode_like(old, edited), take_its_place)


def _entry(bot: NewBot, document: Any) -> dict[str, Any]:
    if bot.name != bot.parent:
        return {"extends": bot.parent, **bot.changes}
    # A bot cannot extend itself, so the changes go over what the file says of it now.
    bots = strict_yaml.as_mapping((document or {}).get("bots"), "bots", None)
    old = strict_yaml.as_mapping(bots.get(bot.name), bot.name, None)
    parent = {"extends": old["extends"]} if "extends" in old else {}
    typed = schema.check(old.without("extends"), Personality, bot.name, partial=True)
    return {**parent, **schema.plain(overlay(typed, bot.changes))}
