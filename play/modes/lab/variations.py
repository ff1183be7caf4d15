"""Varies one setting of a contest's first bot, or one of its rules."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from typing import Any, Final

from msgspec import structs

from ....ai.arena.runner import Contest
from ....common.errors import InvalidInput, suggest
from ....common.files import schema
from ....engine.ers.rules import patterns_of
from ....engine.games import GAMES
from ....engine.rules import Rules
from ....settings.changes import changed, nested, overlay

MAX_VALUES: Final = 1001


def full_name(setting: str, rules: Rules) -> str:
    """Spell out a setting: `reaction_ms` is `ers.reaction_ms`, and `lives` is `rules.lives`."""
    first = schema.check_text(setting, "the setting").partition(".")[0]
    if first in GAMES and first != rules.FAMILY:
        raise InvalidInput(
            f"{setting} has no effect on this game; its settings start with {rules.FAMILY}"
        )
    if first in (rules.FAMILY, "rules"):
        return setting
    section = "rules" if first in rules.__struct_encode_fields__ else rules.FAMILY
    return f"{section}.{setting}"


def varied(base: Contest, values: Mapping[str, object]) -> Contest:
    """`base` with settings of its first bot, or of its rules, changed. Keys are full names."""
    changes = as_changes(values)
    rules = changed(base.rules, changes.pop("rules", {}), "rules")
    subject = base.entrants[0]
    if changes and subject.plugin:
        raise InvalidInput(f"{subject.key} is a plug-in, and has no settings to change")
    subject = structs.replace(subject, personality=changed(subject.personality, changes, ""))
    known = [*patterns_of([rules]), *base.entrants[0].personality.ers.pattern_time]
    for name in subject.personality.ers.pattern_time.keys() - known:
        raise InvalidInput(
            f"this game has no pattern {name!r}; {suggest(name, patterns_of([rules]))}"
        )
    return replace(base, rules=rules, entrants=(subject, *base.entrants[1:]))


def real_changes(base: Contest, values: Mapping[str, object]) -> dict[str, object]:
    """The `values` that change something. Stored ones that are no longer valid are dropped."""
    real = {}
    for setting, value in values.items():
        with suppress(InvalidInput):
            if varied(base, {setting: value}) != base:
                real[setting] = value
    return real


def current_value(base: Contest, setting: str) -> Any:
    bot = base.entrants[0].personality
    value: Any = {**schema.plain(bot), "rules": schema.plain(base.rules)}
    patterns = patterns_of([base.rules]).values()
    value["ers"]["pattern_time"] = {each.name: bot.ers.time_for(each) for each in patterns}
    for key in setting.split("."):
        spellings = {schema.spelling(name): name for name in value}
        value = value.get(spellings.get(schema.spelling(key), key), {})
    return value


def parse_values(text: str, setting: str, base: Contest, steps: int = 8) -> list[Any]:
    """`3,5,8`, or `LOW:HIGH[:STEP]`, as checked values of the setting's type."""
    words = _spread(text, setting, base, steps) if ":" in text else text.split(",")
    return list(dict.fromkeys(_checked(word.strip(), setting, base) for word in words))


def _checked(word: str, setting: str, base: Contest) -> Any:
    return current_value(varied(base, {setting: word}), setting)


def _spread(text: str, setting: str, base: Contest, steps: int) -> list[str]:
    parts = text.split(":")
    ends = [_checked(part, setting, base) for part in parts[:2]]
    try:
        low, high = (Decimal(str(end)) for end in ends)
        if len(parts) == 2:
            step = (high - low) / steps or Decimal(1)
            if isinstance(ends[0], int):
                step = Decimal(1) if high - low <= 13 else Decimal(max(1, round(step)))
        else:
            (given,) = parts[2:]
            step = Decimal(given.removesuffix("%")) / (100 if given.endswith("%") else 1)
        if high < low or not step.is_finite() or step <= 0 or (high - low) / step >= MAX_VALUES:
            raise ValueError
    except (ArithmeticError, ValueError):
        raise InvalidInput(
            f"{text!r} is not a range; write LOW:HIGH or LOW:HIGH:STEP,"
            f" with at most {MAX_VALUES} values"
        ) from None
    return [f"{low + step * index:f}" for index in range(int((high - low) / step) + 1)]


def as_changes(values: Mapping[str, object]) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for setting, value in values.items():
        changes = overlay(changes, nested(setting, value))
    return changes
