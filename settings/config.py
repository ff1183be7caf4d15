"""Finds the user's config.yaml, checks it, and lays it over the packaged one."""

import dataclasses
import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

from msgspec.structs import replace

from ..ai.personality import Personality
from ..common.errors import InvalidInput, Problems, suggest
from ..common.files import folders, schema, strict_yaml
from ..common.files.schema import typed_path
from ..common.files.strict_yaml import YamlMapping, as_mapping, line_of
from ..common.limits import MOST_ITEMS, Items, Prose
from ..engine.games import GAMES
from ..engine.player import Name
from ..engine.rules import Rules
from . import bot_ids
from .changes import changed, changed_bot
from .inheritance import resolve_extends
from .line_words import check_line_words
from .migration import check_version, migrated_keys
from .moods import NamedMoods, named_moods
from .pattern_changes import changed_rules, check_patterns
from .players_file import load_household
from .settings import BASELINES, Preferences, Preset, Settings

PACKAGED: Final = Path(__file__).parent.parent / "config.yaml"
_SECTIONS: Final = ("rules", "presets", "moods", "bots")
_Sections = tuple[dict[str, Preset], NamedMoods, dict[str, Personality]]


def user_file() -> Path:
    return folders.config_dir() / "config.yaml"


def is_packaged(path: Path) -> bool:
    """Whether `path` is the packaged config.yaml, as the one at the top of a clone is."""
    return os.path.realpath(path) == os.path.realpath(PACKAGED)


def is_packaged_alone(settings: Settings) -> bool:
    """Whether `--config` names the packaged file, so that the user's own is not in force."""
    return settings.path not in (None, file_to_save_in(settings))


def file_to_save_in(settings: Settings) -> Path:
    """The file that edits go to, which is never in the app's installation or checkout."""
    return settings.path if settings.path and not is_packaged(settings.path) else user_file()


def find_config(explicit: Path | None = None) -> Path | None:
    """The user's file: the one named, or ours in the working folder, or the one at home."""
    if explicit:
        return explicit
    local = Path("config.yaml")
    # Before Python 3.14, pathlib raises for a folder that cannot be entered.
    if os.path.isfile(local) and not _is_packaged_or_a_copy(local) and _is_ours(local):  # noqa: PTH113
        return local.absolute()
    return user_file() if os.path.exists(user_file()) else None  # noqa: PTH110


def _is_packaged_or_a_copy(path: Path) -> bool:
    """Whether a config.yaml is the packaged one, or its unedited original in a clone.

    A command that was installed from a clone is often run there, and must not save into it.
    """
    with suppress(OSError):
        if path.with_name("pyproject.toml").exists() and path.read_bytes() == PACKAGED.read_bytes():
            return True
    return is_packaged(path)


def _is_ours(path: Path) -> bool:
    """Whether a config.yaml is Screwball's. A broken one may be, and must then be reported."""
    text = ""
    try:
        text = strict_yaml.decode(strict_yaml.read_bytes(path), errors="replace")
        document = strict_yaml.parse(text)
    except InvalidInput:
        return any(
            line.partition(":")[0].strip("'\" ") == "screwball" for line in text.splitlines()
        )
    return isinstance(document, dict) and "screwball" in document


def load_settings(explicit: Path | None = None) -> Settings:
    path = find_config(explicit)
    problems = Problems()
    try:
        document = strict_yaml.load(path, problems) if path else None
        settings = settings_from(document, path, problems)
    except InvalidInput as error:
        default_settings()  # The fault may be the packaged file's.
        raise error.at(str(path), 1 if path and os.path.isfile(path) else None) from None  # noqa: PTH113
    household, warning = load_household(settings.preferences.player)
    return dataclasses.replace(
        settings, own_bot_ids=_own_bot_ids(document, settings), household=household, warning=warning
    )


def _own_bot_ids(document: Any, settings: Settings) -> dict[str, str]:
    """The identities of the bots that a checked file defines, as against those that it changes."""
    packaged = _packaged()["bots"]
    entries = {key: each or {} for key, each in ((document or {}).get("bots") or {}).items()}
    own = {
        key: {setting: value for setting, value in entry.items() if setting != "name"}
        for key, entry in entries.items()
        if key not in BASELINES and (key not in packaged or "extends" in entry)
    }
    has_history = bot_ids.is_kept() or os.path.exists(settings.replay_dir)  # noqa: PTH110
    if is_packaged_alone(settings) or not (own or has_history):
        return {}
    return bot_ids.ids_in_config(file_to_save_in(settings), own)


def default_settings() -> Settings:
    try:
        return settings_from(None, None)
    except InvalidInput as error:
        raise error.at(str(PACKAGED)) from None


def _packaged() -> YamlMapping:
    """The packaged file, read afresh because in a clone it may be edited while the app runs."""
    return _parsed(strict_yaml.read_bytes(PACKAGED))


@lru_cache(1)
def _parsed(data: bytes) -> YamlMapping:
    return as_mapping(strict_yaml.parse(strict_yaml.decode(data)), "the file", 1)


@lru_cache(1)
def _packaged_sections(_data: bytes) -> _Sections:
    """Caches what is packaged, since the settings are read again before every game."""
    problems = Problems()
    built = _sections(as_mapping(None, "the file", 1), problems)
    problems.raise_any()
    return built


def _sections(user: YamlMapping, problems: Problems) -> _Sections:
    packaged_moods = named_moods({}, _packaged()["moods"], problems)
    moods = named_moods(packaged_moods, _section(user, "moods", problems), problems)
    return _presets(user, problems), moods, _bots(user, moods, problems)


def settings_from(document: Any, path: Path | None, problems: Problems | None = None) -> Settings:
    """Lays a parsed file over the packaged one. Raises all its errors at once, with `problems`."""
    problems = problems or Problems()
    user = as_mapping(document, "the file", 1)
    check_version(user)
    known = [*Preferences.__struct_fields__, *_SECTIONS]
    for key in (strays := [key for key in user if key not in known]):
        message = f"unknown key {key!r}; {suggest(key, known)}"
        problems.add(InvalidInput(message, line=line_of(user, key)))
    preferences = _preferences(user.without(*strays, *_SECTIONS), problems)
    replay_dir = folders.data_dir() / "replays"
    if preferences.replay_dir:
        named_in = path if path and "replay_dir" in user else PACKAGED
        with problems:
            typed = typed_path(preferences.replay_dir, "replay_dir", line_of(user, "replay_dir"))
            replay_dir = named_in.absolute().parent / typed
    if user.keys().isdisjoint(_SECTIONS):
        presets, moods, bots = _packaged_sections(strict_yaml.read_bytes(PACKAGED))
    else:
        presets, moods, bots = _sections(user, problems)
    check_patterns(user, (preset.rules for preset in presets.values()), problems)
    settings = Settings(preferences, dict(presets), dict(bots), replay_dir, path, moods=moods)
    check_line_words(user.get("bots"), bots, settings.patterns, problems)
    problems.raise_any()
    return settings


def _preferences(user: YamlMapping, problems: Problems) -> Preferences:
    preferences = schema.convert(_packaged().without(*_SECTIONS), Preferences, "")
    for key in user:
        with problems:
            preferences = changed(preferences, {key: user[key]}, "", line_of(user, key))
    preferences = replace(preferences, keys=migrated_keys(preferences.keys))
    for settings, problem in preferences.keys.problems():
        line = max(line_of(user.get("keys"), each) or 0 for each in settings)
        problems.add(problem.at(None, line))
    return preferences


def _presets(user: YamlMapping, problems: Problems) -> dict[str, Preset]:
    house = _section(user, "rules", problems)
    mine = _section(user, "presets", problems)
    for key in house.keys() - GAMES.keys():
        message = f"unknown key {key!r} in rules; choose from {', '.join(GAMES)}"
        problems.add(InvalidInput(message, line=line_of(house, key)))
    roots = {}
    for family, kind in GAMES.items():
        rules = schema.convert(_packaged()["rules"][family], kind.rules, family)
        line = line_of(house, family)
        with problems:
            rules = changed_rules(rules, house.get(family, {}), f"rules.{family}", line, problems)
        roots[str(family)] = Preset(family, kind.title, kind.about, rules, kind.aliases)
    for key in mine.keys() & roots.keys():
        message = f"{key} is not a preset; change it under `rules`, or extend it under a new name"
        problems.add(InvalidInput(message, line=line_of(mine, key)))

    def extend(parent: Preset, key: str, entry: YamlMapping, line: int | None) -> Preset:
        def label(field: str, kind: Any, default: object) -> Any:
            with problems:
                name = f"presets.{key}.{field}"
                return schema.convert(entry.get(field, default), kind, name, line_of(entry, field))
            return default

        same = parent.key == key
        title = label("title", Name, parent.title if same else key)
        about = label("about", Prose, parent.about if same else f"{parent.title}, by house rules.")
        aliases = label("aliases", Items[Prose], parent.aliases if same else ())
        own_rules = entry.without("title", "about", "aliases")
        if parent.rules.FAMILY in house and _is_packaged_preset(key, entry):
            rules = _packaged_preset_on(parent.rules, own_rules, key, house, problems)
        else:
            rules = changed_rules(parent.rules, own_rules, f"presets.{key}", line, problems)
        return Preset(key, title, about, rules, aliases)

    return resolve_extends("presets", (_packaged()["presets"], mine), roots, None, extend, problems)


def _is_packaged_preset(key: str, entry: YamlMapping) -> bool:
    return entry.lines is getattr(_packaged()["presets"].get(key), "lines", None)


def _packaged_preset_on(
    rules: Rules, changes: YamlMapping, key: str, house: YamlMapping, problems: Problems
) -> Rules:
    """Lays a packaged preset over house rules. A clash is reported where those are written."""
    family, clashes = rules.FAMILY, Problems()
    try:
        rules = changed_rules(rules, changes, f"presets.{key}", None, clashes)
        clashes.raise_any()
    except InvalidInput as error:
        line = line_of(house[family], "patterns") or line_of(house, family)
        message = f"the packaged game {key} builds on rules.{family}, and {error.message}"
        problems.add(InvalidInput(message, line=line))
    return rules


def _bots(user: YamlMapping, moods: NamedMoods, problems: Problems) -> dict[str, Personality]:
    textbook = schema.convert(_packaged()["bots"]["textbook"], Personality, "textbook")
    mine = _section(user, "bots", problems)
    started: set[str] = set()

    def extend(parent: Personality, key: str, entry: YamlMapping, line: int | None) -> Personality:
        if key not in started:
            started.add(key)
            parent = parent.child_called(key)
        return changed_bot(parent, entry, moods, f"bots.{key}", line)

    layers = (_packaged()["bots"], mine)
    bots = resolve_extends("bots", layers, {"textbook": textbook}, "textbook", extend, problems)
    for key in bots.keys() & mine.keys():
        if key.lower() in BASELINES:
            with problems:
                bots[key] = _unchanged_baseline(key, bots[key], mine)
    characters = {key: bot for key, bot in bots.items() if key not in BASELINES}
    return characters | {key: bots[key] for key in BASELINES}


def _unchanged_baseline(key: str, bot: Personality, mine: YamlMapping) -> Personality:
    """Refuses a change to a baseline. Hiding one is allowed, and so is repeating its settings."""
    line = line_of(mine, key)
    baseline = default_settings().bots[key.lower()]
    entry = as_mapping(mine[key], f"bots.{key}", line).without("extends")
    written = changed_bot(baseline, entry, default_settings().moods, f"bots.{key}", line)
    if any(replace(each, hidden=baseline.hidden) != baseline for each in (bot, written)):
        advice = f"write a new bot with `extends: {key.lower()}`"
        raise InvalidInput(f"{key} is a baseline and cannot be redefined; {advice}", line=line)
    return written


def _section(user: YamlMapping, key: str, problems: Problems) -> YamlMapping:
    with problems:
        section = as_mapping(user.get(key), key, line_of(user, key))
        schema.check_length(section, MOST_ITEMS, key, line_of(user, key))
        return section
    return as_mapping(None, key, None)
