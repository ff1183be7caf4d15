"""Lays changes over a record, whether they come from a file, from `--set` or from the app."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Final, TypeVar

from msgspec.structs import replace

from ..ai.face import Face
from ..ai.personality import Personality
from ..ai.pixels import Grid
from ..ai.talk.lines import Line
from ..ai.talk.occasions import OCCASIONS
from ..common.errors import InvalidInput, Problems, errors_at
from ..common.files import schema, strict_yaml
from ..common.files.strict_yaml import as_mapping, line_of
from .moods import NamedMoods, moods_of_bot

T = TypeVar("T")

_UNCLOSED_QUOTATION: Final = re.compile(f"[{''.join(schema.CURLY_QUOTES)}][^”“»]*(?<!\u2019)")


def changed(record: T, changes: Mapping[str, Any], name: str, line: int | None = None) -> T:
    """A copy of `record` with `changes` checked and laid over it."""
    checked = schema.check(changes, type(record), name, line, partial=True)
    with errors_at(line=line):
        return schema.build(schema.overlay(schema.plain(record), checked), type(record))


def nested(path: str, value: object) -> dict[str, Any]:
    """Turns a dotted path into mappings: `a.b` and 1 make `{a: {b: 1}}`."""
    if path.count(".") >= strict_yaml.MAX_DEPTH:
        raise InvalidInput(f"the key is nested past the limit of {strict_yaml.MAX_DEPTH} levels")
    key, dot, rest = path.partition(".")
    return {key: nested(rest, value) if dot else value}


def parse_assignment(text: str) -> dict[str, Any]:
    key, equals, value = text.partition("=")
    if not equals:
        raise InvalidInput(f"{text!r} has no value; write KEY=VALUE, such as lives=5")
    key = schema.check_text(key.strip(), "the key")
    return nested(key, strict_yaml.parse(schema.check_text(value, key)))


def difference(new: dict[str, Any], old: dict[str, Any]) -> dict[str, Any]:
    """The changes that make `new` from `old`."""
    return {
        key: difference(value, old.get(key, {})) if isinstance(value, dict) else value
        for key, value in new.items()
        if value != old.get(key)
    }


def changed_bot(
    bot: Personality,
    changes: Mapping[str, Any],
    known: NamedMoods,
    name: str,
    line: int | None = None,
) -> Personality:
    """A copy of `bot` with `changes` checked and laid over it. They may name `known` moods."""
    problems = Problems()
    if "moods" in changes:
        where, at = f"{name}.moods".lstrip("."), line_of(changes, "moods") or line
        with problems:
            bot = replace(bot, moods=moods_of_bot(changes["moods"], known, where, at))
        changes = as_mapping(changes, name, line).without("moods")
    for problem in _talk_errors(changes.get("talk"), f"{name}.talk".lstrip(".")):
        problems.add(problem.at(None, line))
    for key in ("talk", "mannerisms"):
        for problem in _split_quotations(changes.get(key), f"{name}.{key}".lstrip(".")):
            problems.add(problem)
    with problems:
        face, bot = bot.face, changed(bot, changes, name, line)
        bot = replace(bot, face=_face_to_show(bot.face, face, changes.get("face") or {}))
    problems.raise_any()
    return bot


def _face_to_show(new: Face, old: Face, written: Mapping[str, Any]) -> Face:
    """A new text face, or a borrowed picture, takes the place of the picture that was inherited."""
    if "pixels" in written:
        return new
    if written.get("picture"):
        fine = new.fine_pixels if "fine_pixels" in written else Grid()
        return replace(new, pixels=Grid(), fine_pixels=fine)
    if new.text != old.text:
        return replace(new, picture="text", colors={}, pixels=Grid(), fine_pixels=Grid())
    return new


def _talk_errors(talk: object, name: str) -> Iterator[InvalidInput]:
    """The errors in a bot's `say` and `when` lines. Wrong shapes are left to the schema."""
    by_occasion = {str(occasion): occasion for occasion in OCCASIONS}
    for key, lines in talk.items() if isinstance(talk, dict) else ():
        occasion = by_occasion.get(schema.spelling(key))
        if not occasion or not isinstance(lines, list | tuple):
            continue
        for written in lines:
            if isinstance(written, dict) and isinstance(written.get("say"), str):
                line = Line(written["say"], str(written.get("when") or ""))
                for part, problem in line.problems(occasion):
                    message = f"{name}.{key}: {problem.message}"
                    yield InvalidInput(message, line=line_of(written, part))


def _split_quotations(lists: object, name: str) -> Iterator[InvalidInput]:
    """An error for each item in brackets that was cut at a comma, as its quotes are curly."""
    for key, items in lists.items() if isinstance(lists, dict) else ():
        for index, item in enumerate(items) if isinstance(items, list) else ():
            line = line_of(items, index)
            is_open = isinstance(item, str) and _UNCLOSED_QUOTATION.fullmatch(item)
            if is_open and line and line == line_of(items, index + 1):
                cause = f"a comma cuts {item[:40]!r} short, since its quotes are curly"
                yield InvalidInput(f'{name}.{key}: {cause}; type straight ones (")', line=line)
