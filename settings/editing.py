"""Adds, changes and deletes bots and presets in the user's config.yaml."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ..ai.talk.lines import Lines, as_line
from ..common.errors import InvalidInput
from ..common.files import schema, strict_yaml
from ..common.files.yaml_edit import with_value, without_value
from ..common.text.words import listed
from ..engine.ers.patterns import REMOVED
from ..engine.player import Name
from ..engine.rules import Rules
from .bot_file import BotFile
from .changes import difference
from .config import default_settings, is_packaged_alone, settings_from
from .inheritance import ancestors
from .line_words import unknown_patterns
from .moods import as_written
from .saving import NameTaken, NewBot, edit_config, name_to_save_as, save_bot
from .settings import Preset, Settings


def is_taken(key: str, settings: Settings) -> bool:
    return key.lower() in map(str.lower, settings.every_bot)


def add_bot(file: BotFile, settings: Settings) -> Path:
    """Saves an imported bot as its differences from textbook, a baseline. Raises NameTaken."""
    if is_taken(file.key, settings):
        raise NameTaken(f"there is already a bot called {file.key}")
    key = name_to_save_as(file.key, settings)
    blank = schema.plain(settings.bots["textbook"].child_called(key))
    bot = schema.plain(replace(file.bot, talk=_sayable(file.bot.talk, settings)))
    bot["moods"] = tuple(as_written(file.bot.moods, settings.moods))
    times = bot["ers"]["pattern_time"]  # It may have times for another household's patterns.
    bot["ers"]["pattern_time"] = {name: times[name] for name in times if name in settings.patterns}
    return save_bot(NewBot(key, "textbook", difference(bot, blank)), settings)


def _sayable(talk: Lines, settings: Settings) -> Lines:
    """The lines that are not about another household's patterns."""
    return {
        occasion: tuple(
            line
            for line in lines
            if not unknown_patterns(as_line(line).condition, settings.patterns)
        )
        for occasion, lines in talk.items()
    }


def change_bot(key: str, changes: Mapping[str, Any], settings: Settings) -> Path:
    _check_own_file_is_in_force(settings)
    if set(changes) == {"hidden"}:  # This is the one change that a baseline allows.
        return edit_config(partial(_with_hidden, key, changes["hidden"]), settings)
    return save_bot(NewBot(key, key, changes), settings, overwrite=True)


def _with_hidden(key: str, hidden: bool, text: str, now: Settings) -> str:
    """Hides or shows a bot, and leaves no line that only says what is so without it."""
    if key not in now.bots:
        raise InvalidInput(f"{key} is not in this file")
    path = ("bots", key, "hidden")
    bare = without_value(text, path)
    if settings_from(strict_yaml.parse(bare), now.path).bots[key].hidden != hidden:
        return with_value(text, path, hidden)
    is_needless = key in default_settings().bots and not _written("bots", bare).get(key)
    return without_value(bare, ("bots", key)) if is_needless else bare


def _written(section: str, text: str) -> Mapping[str, Any]:
    return (strict_yaml.parse(text) or {}).get(section) or {}


def delete_bot(key: str, settings: Settings) -> Path:
    """Deletes one of the user's bots, or the user's changes to a packaged one."""
    return _delete("bots", key, key in default_settings().bots, settings)


def delete_preset(key: str, settings: Settings) -> Path:
    """Deletes one of the user's games."""
    return _delete("presets", key, key in default_settings().presets, settings)


def _delete(section: str, key: str, is_packaged: bool, settings: Settings) -> Path:
    _check_own_file_is_in_force(settings)

    def delete(text: str, _: Settings) -> str:
        written = _written(section, text)
        if key not in written:
            raise InvalidInput(f"{key} is not in this file")
        children = [name for name in written if ancestors(name, [written])[:1] == [key]]
        if children and not is_packaged:
            raise InvalidInput(f"{key} cannot be deleted while {listed(children)} is made from it")
        return without_value(text, (section, key))

    return edit_config(delete, settings)


def _check_own_file_is_in_force(settings: Settings) -> None:
    """Refuses an edit that would write over settings that the user has not been shown."""
    if is_packaged_alone(settings):
        raise InvalidInput("--config names the packaged file; start without it to change a bot")


def preset_key(title: str) -> str:
    """The name on the command line of a new game with this title."""
    schema.check(title, Name, "the name")
    if not (key := "-".join(re.findall(r"\w+", title.lower().replace("'", "")))):
        raise InvalidInput("the name needs a letter or a digit")
    if default_settings().game_called(key):
        raise InvalidInput(f"{title} is a packaged game; choose another name")
    return key


def save_preset(preset: Preset, settings: Settings, *, overwrite: bool = False) -> Path:
    """Saves a preset. Raises NameTaken if its name is in use by then, unless it may `overwrite`."""

    def save(text: str, now: Settings) -> str:
        taken = now.game_called(preset.key)
        if taken and not overwrite:
            raise NameTaken(f"there is already a game called {taken.title}")
        family = preset.rules.FAMILY
        rules = _rule_changes(preset.rules, now.presets[family].rules)
        entry = {"extends": family, "title": preset.title, "about": preset.about, **rules}
        if taken and taken.aliases:
            entry["aliases"] = list(taken.aliases)
        return with_value(text, ("presets", taken.key if taken else preset.key), entry)

    return edit_config(save, settings)


def _rule_changes(rules: Rules, parent: Rules) -> dict[str, Any]:
    """How `rules` differ from `parent`. A pattern that it never had needs no removing."""
    new, old = schema.plain(rules), schema.plain(parent)
    if own := new.get("patterns"):
        inherited = old.get("patterns", {})
        new["patterns"] = {k: ways for k, ways in own.items() if ways != REMOVED or k in inherited}
    return {key: value for key, value in difference(new, old).items() if value != {}}
