"""Varies a setting of a contest's first bot, of one of that bot's moods, or of the rules.

Each has a full name: `ers.reaction_ms`, `moods.nervous.reaction_ms` or `rules.lives`.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, Final

from msgspec import inspect, structs

from ....ai.arena.runner import Contest
from ....ai.moods import Mood, types_of_settings
from ....ai.personality import STYLES, Personality
from ....common.errors import InvalidInput, suggest
from ....common.files import schema
from ....engine.ers.rules import patterns_of
from ....engine.games import GAMES
from ....engine.rules import Rules
from ....settings.changes import changed, nested
from ....settings.moods import AMOUNTS, SETTINGS, NamedMoods, as_written, moods_of_bot

IN_MOOD: Final = "moods."
"""How the full name of a mood's setting starts."""


def full_name(setting: str, rules: Rules) -> str:
    """Spell out a setting: `reaction_ms` is `ers.reaction_ms`, and `lives` is `rules.lives`."""
    first, _, rest = schema.check_text(setting, "the setting").partition(".")
    if first in GAMES and first != rules.FAMILY:
        raise InvalidInput(
            f"{setting} has no effect on this game; its settings start with {rules.FAMILY}"
        )
    if first in (rules.FAMILY, "rules") or setting.startswith(IN_MOOD):
        return setting
    has_parts = (*rules.__struct_encode_fields__, "pattern_time")
    if rest in SETTINGS or (rest and schema.spelling(first) not in map(schema.spelling, has_parts)):
        return IN_MOOD + setting
    section = "rules" if first in rules.__struct_encode_fields__ else rules.FAMILY
    return f"{section}.{setting}"


def varied(base: Contest, values: Mapping[str, object]) -> Contest:
    """`base` with settings of its first bot, or of its rules, changed. Keys are full names."""
    changes = as_changes(values)
    rules = changed(base.rules, changes.pop("rules", {}), "rules")
    subject = base.entrants[0]
    if changes and subject.plugin:
        raise InvalidInput(f"{subject.key} is a plug-in, and has no settings to change")
    changes.pop("moods", None)
    bot = changed(subject.personality, changes, "")
    bot = structs.replace(bot, moods=_varied_moods(base, values))
    known = {*patterns_of([rules]), *_timed_patterns(subject.personality)}
    for name in _timed_patterns(bot) - known:
        raise InvalidInput(
            f"this game has no pattern {name!r}; {suggest(name, patterns_of([rules]))}"
        )
    subject = structs.replace(subject, personality=bot)
    return replace(base, rules=rules, entrants=(subject, *base.entrants[1:]))


def changes_to_save(
    base: Contest, values: Mapping[str, object], known: NamedMoods
) -> dict[str, Any]:
    """The `values` as config.yaml has them. A change to one mood brings the whole list of moods."""
    changes = as_changes(values)
    if changes.pop("moods", None):
        moods = _varied_moods(base, values)
        if moods != base.entrants[0].personality.moods:
            changes["moods"] = as_written(moods, known)
    return changes


def mood_numbers(base: Contest) -> dict[str, Any]:
    """The numbers that the first bot's moods have in this game: each one's full name and type."""
    bot, family = base.entrants[0].personality, base.rules.FAMILY
    in_play = {mood.name for mood in bot.moods_in[family]}
    numbers = {}
    for mood in (mood for mood in bot.moods if mood.name in in_play):
        for key, shape in types_of_settings(STYLES[family]).items():
            if key in AMOUNTS and key in mood.set | mood.add:
                numbers[f"{IN_MOOD}{mood.name}.{key}"] = AMOUNTS[key] if key in mood.add else shape
    return numbers


def numbers_called(base: Contest, keys: Iterable[str]) -> dict[str, Any]:
    """These settings of the first bot, and of the moods that have them, each with its type."""
    own = {f"{base.rules.FAMILY}.{key}": SETTINGS[key] for key in keys}
    endings = tuple(name.removeprefix(base.rules.FAMILY) for name in own)
    return own | {name: each for name, each in mood_numbers(base).items() if name.endswith(endings)}


def is_amount(base: Contest, setting: str) -> bool:
    """Whether a setting is what a mood adds, rather than a value in its own right."""
    return setting.startswith(IN_MOOD) and _part_for(*_in_mood(base, setting)) == "add"


def _timed_patterns(bot: Personality) -> set[str]:
    in_moods = (name for mood in bot.moods for name in mood.set.get("pattern_time", ()))
    return {*bot.ers.pattern_time, *in_moods}


def _part_for(mood: Mood, key: str) -> str:
    """Where a mood keeps a setting. A number that it does not have yet goes under `add`."""
    return "add" if key in AMOUNTS and (key in mood.add or key not in mood.set) else "set"


def _in_mood(base: Contest, setting: str) -> tuple[Mood, str]:
    """The first bot's mood that a full name means, and the rest of that name."""
    subject, family = base.entrants[0], base.rules.FAMILY
    name, _, path = setting.removeprefix(IN_MOOD).partition(".")
    moods = {mood.name: mood for mood in subject.personality.moods}
    if not (mood := moods.get(name.casefold())):
        advice = suggest(name, moods) if moods else "it has no moods"
        raise InvalidInput(f"{subject.key} has no mood called {name!r}; {advice}")
    if all(each.name != mood.name for each in subject.personality.moods_in[family]):
        raise InvalidInput(
            f"{subject.key} is never {mood.name} in this game; that needs `{mood.when}`"
        )
    key, dot, rest = path.partition(".")
    key = {schema.spelling(each): each for each in SETTINGS}.get(schema.spelling(key), key)
    own = STYLES[family].__struct_fields__
    if not key:
        raise InvalidInput(f"{mood.name} is a mood; name a setting in it, as {mood.name}.{own[1]}")
    if key not in SETTINGS:
        raise InvalidInput(f"unknown setting {key!r} in {mood.name}; {suggest(key, own)}")
    if key not in own:
        raise InvalidInput(f"{mood.name}.{key} has no effect on this game")
    return mood, key + dot + rest


def _varied_moods(base: Contest, values: Mapping[str, object]) -> tuple[Mood, ...]:
    moods = {mood.name: mood for mood in base.entrants[0].personality.moods}
    for setting in (setting for setting in values if setting.startswith(IN_MOOD)):
        usual, path = _in_mood(base, setting)
        change = nested(f"{_part_for(usual, path)}.{path}", values[setting])
        written = schema.overlay(schema.plain(moods[usual.name]), change)
        (mood,) = moods_of_bot([written], {}, "moods", None)
        amounts = {key: amount for key, amount in mood.add.items() if amount or key in usual.add}
        moods[mood.name] = structs.replace(mood, add=amounts)
    return tuple(moods.values())


def real_changes(base: Contest, values: Mapping[str, object]) -> dict[str, object]:
    """The `values` that change something. Stored ones that are no longer valid are dropped."""
    real = {}
    for setting, value in values.items():
        with suppress(InvalidInput):
            if varied(base, {setting: value}) != base:
                real[setting] = value
    return real


def current_value(base: Contest, setting: str) -> Any:
    """A setting's value. For one that a mood adds to, it is the amount."""
    bot = base.entrants[0].personality
    if setting.startswith(IN_MOOD):
        mood, path = _in_mood(base, setting)
        if _part_for(mood, path) == "add":
            return mood.add.get(path, 0 if isinstance(SETTINGS[path], inspect.IntType) else 0.0)
        bot = structs.replace(bot, syn=mood.applied_to(bot.syn), ers=mood.applied_to(bot.ers))
        setting = f"{base.rules.FAMILY}.{path}"
    value: Any = {**schema.plain(bot), "rules": schema.plain(base.rules)}
    patterns = patterns_of([base.rules]).values()
    value["ers"]["pattern_time"] = {each.name: bot.ers.time_for(each) for each in patterns}
    for key in setting.split("."):
        spellings = {schema.spelling(name): name for name in value}
        value = value.get(spellings.get(schema.spelling(key), key), {})
    return value


def as_changes(values: Mapping[str, object]) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for setting, value in values.items():
        changes = schema.overlay(changes, nested(setting, value))
    return changes
