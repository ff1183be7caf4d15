"""Finds the user's config.yaml, checks it, and lays it over the packaged one."""

import dataclasses
import os
import re
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

from msgspec.structs import replace

from ..ai.personality import Personality
from ..engine.errors import InvalidInput, suggest
from ..engine.games import GAMES
from ..files import folders, schema, strict_yaml
from ..files.strict_yaml import YamlMapping, as_mapping, line_of
from ..replays.header import Name
from .household import load_household
from .inheritance import family_tree
from .settings import BASELINES, Preferences, Preset, Settings, changed

VERSION: Final = 1
PACKAGED: Final = Path(__file__).parent.parent / "config.yaml"
_SECTIONS: Final = ("rules", "presets", "bots")


def user_file() -> Path:
    return folders.config_dir() / "config.yaml"


def is_packaged(path: Path) -> bool:
    """In a clone, the config.yaml at the top is the packaged one."""
    return os.path.realpath(path) == os.path.realpath(PACKAGED)


def file_to_save_in(settings: Settings) -> Path:
    """The app never writes into its own installation or checkout."""
    return settings.path if settings.path and not is_packaged(settings.path) else user_file()


def find_config(explicit: Path | None = None) -> Path | None:
    if explicit:
        return explicit
    local = Path("config.yaml")
    if _is_file(local) and not is_packaged(local) and _is_ours(local):
        return local.absolute()
    return user_file() if os.path.exists(user_file()) else None  # noqa: PTH110


def _is_file(path: Path) -> bool:
    # Before Python 3.14, pathlib raises for a folder that cannot be entered.
    return os.path.isfile(path)  # noqa: PTH113


def _is_ours(path: Path) -> bool:
    """Other programs have a config.yaml too. A broken one of ours must still be reported."""
    text = ""
    try:
        text = strict_yaml.decode(strict_yaml.read_bytes(path), errors="replace")
        document = strict_yaml.parse(text)
    except InvalidInput:
        return bool(re.search(r"""^["']?screwball["']?\s*:""", text, re.M))
    return isinstance(document, dict) and "screwball" in document


def load_settings(explicit: Path | None = None) -> Settings:
    path = find_config(explicit)
    try:
        settings = settings_from(strict_yaml.load(path), path) if path else default_settings()
    except InvalidInput as error:
        default_settings()  # The fault may be the packaged file's.
        raise error.at(str(path), 1 if path and _is_file(path) else None) from None
    return dataclasses.replace(settings, household=load_household(settings.preferences.player))


def default_settings() -> Settings:
    try:
        return settings_from(None, None)
    except InvalidInput as error:
        raise error.at(str(PACKAGED)) from None


def _packaged() -> YamlMapping:
    """In a clone it may be edited while the app runs."""
    return _parsed(strict_yaml.read_bytes(PACKAGED))


@lru_cache(1)
def _parsed(data: bytes) -> YamlMapping:
    return as_mapping(strict_yaml.parse(strict_yaml.decode(data)), "the file", 1)


def settings_from(document: Any, path: Path | None) -> Settings:
    user = as_mapping(document, "the file", 1)
    known = [*Preferences.__struct_fields__, *_SECTIONS]
    version = schema.convert(
        user.get("screwball", VERSION), int, "screwball", line_of(user, "screwball")
    )
    if version != VERSION:
        advice = "upgrade Screwball" if version > VERSION else f"write `screwball: {VERSION}`"
        raise InvalidInput(
            f"this file has format {version}; {advice}", line=line_of(user, "screwball")
        )
    for key in user:
        if key not in known:
            raise InvalidInput(
                f"unknown key {key!r}; {suggest(key, known)}", line=line_of(user, key)
            )
    preferences = _preferences(user)
    replay_dir = folders.data_dir() / "replays"
    if preferences.replay_dir:
        named_in = path if path and "replay_dir" in user else PACKAGED
        replay_dir = named_in.absolute().parent / typed_path(
            preferences.replay_dir, "replay_dir", line_of(user, "replay_dir")
        )
    return Settings(preferences, _presets(user), _bots(user), replay_dir, path)


def typed_path(text: str, name: str, line: int | None = None) -> Path:
    try:
        return Path(schema.check_text(text, name, line)).expanduser()
    except RuntimeError:
        raise InvalidInput(f"{name}: {text!r} names no user's home", line=line) from None


def _preferences(user: YamlMapping) -> Preferences:
    defaults = schema.convert(_packaged().without(*_SECTIONS), Preferences, "")
    preferences = changed(defaults, user.without(*_SECTIONS), "", line_of(user, "keys"))
    for settings, problem in preferences.keys.problems():
        raise problem.at(None, max(line_of(user.get("keys"), each) or 0 for each in settings))
    return preferences


def _presets(user: YamlMapping) -> dict[str, Preset]:
    house = _section(user, "rules")
    for key in house:
        if key not in GAMES:
            raise InvalidInput(
                f"unknown key {key!r} in rules; choose from {', '.join(GAMES)}",
                line=line_of(house, key),
            )
    roots = {}
    for family, kind in GAMES.items():
        rules = schema.convert(_packaged()["rules"][family], kind.rules, family)
        rules = changed(rules, house.get(family, {}), f"rules.{family}", line_of(house, family))
        roots[str(family)] = Preset(family, kind.title, kind.about, rules, kind.aliases)
    for key in _section(user, "presets").keys() & roots.keys():
        message = f"{key} is not a preset; change it under `rules`, or extend it under a new name"
        raise InvalidInput(message, line=line_of(user["presets"], key))

    def extend(parent: Preset, key: str, entry: YamlMapping, line: int | None) -> Preset:
        def label(field: str, kind: Any, default: object) -> Any:
            name = f"presets.{key}.{field}"
            return schema.convert(entry.get(field, default), kind, name, line_of(entry, field))

        same = parent.key == key
        return Preset(
            key,
            label("title", Name, parent.title if same else key),
            label("about", str, parent.about if same else f"{parent.title}, by house rules."),
            changed(
                parent.rules, entry.without("title", "about", "aliases"), f"presets.{key}", line
            ),
            label("aliases", tuple[str, ...], parent.aliases if same else ()),
        )

    return family_tree("presets", _layers(user, "presets"), roots, None, extend)


def _bots(user: YamlMapping) -> dict[str, Personality]:
    textbook = schema.convert(_packaged()["bots"]["textbook"], Personality, "textbook")
    mine = _section(user, "bots")
    started: set[str] = set()

    def extend(parent: Personality, key: str, entry: YamlMapping, line: int | None) -> Personality:
        if key not in started:
            started.add(key)
            parent = replace(parent, name=key, about=f"Based on {parent.name}.")
        return changed(parent, entry, f"bots.{key}", line)

    bots = family_tree("bots", _layers(user, "bots"), {"textbook": textbook}, "textbook", extend)
    for key in mine:
        if key.lower() in BASELINES:
            # A copy of the packaged file repeats the baselines, and that is no change.
            line, baseline = line_of(mine, key), default_settings().bots[key.lower()]
            entry = as_mapping(mine[key], f"bots.{key}", line).without("extends")
            if bots[key] != baseline or changed(baseline, entry, f"bots.{key}", line) != baseline:
                advice = f"write a new bot with `extends: {key.lower()}`"
                raise InvalidInput(
                    f"{key} is a baseline and cannot be redefined; {advice}", line=line
                )
    return bots


def _section(user: YamlMapping, key: str) -> YamlMapping:
    return as_mapping(user.get(key), key, line_of(user, key))


def _layers(user: YamlMapping, section: str) -> tuple[YamlMapping, YamlMapping]:
    return _packaged()[section], _section(user, section)
