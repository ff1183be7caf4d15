"""Reads moods as people write them: by name, or with what differs from the mood of that name."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Final

from msgspec.structs import asdict, replace

from ..ai.facts import NO_MOOD, TABLE_FACTS
from ..ai.moods import MAX_MOODS, Mood, types_of_settings
from ..ai.personality import STYLES
from ..common.declarations import NumberType
from ..common.errors import InvalidInput, Problems, suggest
from ..common.files import schema
from ..common.files.strict_yaml import YamlMapping, as_mapping, line_of
from ..engine.events import MoodName

NamedMoods = Mapping[str, Mood]

MAX_NAMED_MOODS: Final = 200
SETTINGS: Final = {
    key: shape for style in STYLES.values() for key, shape in types_of_settings(style).items()
}
"""The type of every setting that a mood can change. No name is in both games."""
AMOUNTS: Final[dict[str, Any]] = {
    key: replace(shape, ge=-span, le=span)
    for key, shape in SETTINGS.items()
    if isinstance(shape, NumberType) and (span := (shape.le or 0) - (shape.ge or 0))
}
"""The type of what a mood can add to each number: as much as its whole range, either way."""
_WORD: Final = re.compile(r"\w[\w -]*")
_RESERVED: Final = (NO_MOOD, "and", "or", "not", *STYLES)


def named_moods(known: NamedMoods, written: YamlMapping, problems: Problems) -> dict[str, Mood]:
    """The known moods, with a file's `moods` section laid over them."""
    moods = dict(known)
    if len(written) > MAX_NAMED_MOODS:
        message = f"moods has {len(written)} entries, and the limit is {MAX_NAMED_MOODS}"
        problems.add(InvalidInput(message, line=line_of(written, next(iter(written)))))
        return moods
    for key in written:
        line = line_of(written, key)
        with problems:
            name = mood_name(key, "a name in moods", line)
            entry = as_mapping(written[key], f"moods.{name}", line)
            moods[name] = _mood(name, entry, known, f"moods.{name}", line)
    return moods


def moods_of_bot(written: Any, known: NamedMoods, where: str, line: int | None) -> tuple[Mood, ...]:
    """A bot's list of moods, each of them whole."""
    if isinstance(written, dict) and written:
        raise InvalidInput(f"{where} must be a list, such as [nervous, smug]", line=line)
    if isinstance(written, str):
        written = (
            [] if written.lower() == NO_MOOD else [name.strip() for name in written.split(",")]
        )
    if len(written := written or []) > MAX_MOODS:
        raise InvalidInput(f"{where} has {len(written)}, and the limit is {MAX_MOODS}", line=line)
    moods: dict[str, Mood] = {}
    problems = Problems()
    for index, item in enumerate(written):
        at = line_of(written, index) or line
        with problems:
            entry = as_mapping(item if isinstance(item, dict) else {"name": item}, where, at)
            name = mood_name(entry.get("name"), f"{where}.name", at)
            if name in moods:
                raise InvalidInput(f"{where} has {name} twice; keep one", line=at)
            moods[name] = _mood(name, entry.without("name"), known, f"{where}.{name}", at)
    problems.raise_any()
    return tuple(moods.values())


def as_written(moods: Iterable[Mood], known: NamedMoods) -> list[Any]:
    """A bot's moods for config.yaml, with only what differs from the known ones."""
    return [_as_written(mood, known) for mood in moods]


def _as_written(mood: Mood, known: NamedMoods) -> Any:
    if mood == known.get(mood.name):
        return mood.name
    usual = asdict(known.get(mood.name) or Mood(mood.name, ""))
    own = {key: value for key, value in asdict(mood).items() if value != usual[key]}
    if _filled_in(mood.name, own, known) != mood:
        own = asdict(mood)
    return {"name": mood.name, **own}


def mood_name(written: object, where: str, line: int | None = None) -> str:
    name: str = schema.check(written, MoodName, where, line)
    name = name.strip().casefold()
    if not _WORD.fullmatch(name) or not set(name.split()).isdisjoint(_RESERVED):
        raise InvalidInput(f"a mood cannot be called {name!r}; choose a plain word", line=line)
    return name


def _mood(name: str, entry: YamlMapping, known: NamedMoods, where: str, line: int | None) -> Mood:
    if "name" in entry:
        raise InvalidInput(f"{where} is named by its key; remove `name`", line=line)
    given = schema.check(entry, Mood, where, line, partial=True)
    if name not in known and "when" not in given:
        advice = f"give it a `when`, or {suggest(name, known)}"
        raise InvalidInput(f"{where}: there is no mood called {name!r}; {advice}", line=line)
    problems = Problems()
    for key, read in (("set", _new_value), ("add", _amount)):
        for setting, value in given.get(key, {}).items():
            at = line_of(entry[key], setting) or line
            with problems:
                if setting not in SETTINGS:
                    message = f"unknown setting {setting!r} in {where}.{key}"
                    raise InvalidInput(f"{message}; {suggest(setting, SETTINGS)}", line=at)
                given[key][setting] = read(setting, value, f"{where}.{key}", at)
    mood = _filled_in(name, given, known)
    with problems:
        _check_condition(mood, where, line_of(entry, "when") or line)
    problems.raise_any()
    return mood


def _filled_in(name: str, given: Mapping[str, Any], known: NamedMoods) -> Mood:
    """A mood with what it leaves out taken from the known one of its name.

    One that says both when it holds and what it changes takes nothing, since its writer may never
    have heard of the other.
    """
    if name not in known or ("when" in given and ("set" in given or "add" in given)):
        return Mood(name, **given)
    added = {key: by for key, by in known[name].add.items() if key not in given.get("set", ())}
    return replace(replace(known[name], add=added), **given)


def _new_value(setting: str, value: object, where: str, line: int | None) -> Any:
    style = next(each for each in STYLES.values() if setting in each.__struct_fields__)
    return schema.check({setting: value}, style, where, line, partial=True)[setting]


def _amount(setting: str, value: object, where: str, line: int | None) -> Any:
    if setting not in AMOUNTS:
        raise InvalidInput(f"{where}: {setting} is not a number; put it under `set`", line=line)
    return schema.check_as(value, AMOUNTS[setting], f"{where}.{setting}", line)


def _check_condition(mood: Mood, where: str, line: int | None) -> None:
    try:
        if not mood.condition.tests:
            raise InvalidInput("it is empty; write one such as `lives is 1 or cards < 8`")
        facts = (test.fact for test in mood.condition.tests)
        if fact := next((each for each in facts if each not in TABLE_FACTS), None):
            raise InvalidInput(f"a mood cannot ask for {fact}, only for {', '.join(TABLE_FACTS)}")
        mood.condition.check()
    except InvalidInput as error:
        raise InvalidInput(f"{where}.when: {error.message}", line=line) from None
