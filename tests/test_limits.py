"""Every text, list and mapping that a file can hold has a limit."""

import re
from typing import Any

import pytest
from msgspec import Struct, inspect

from screwball.ai.personality import Personality
from screwball.ai.talk.lines import Line
from screwball.common.errors import InvalidInput
from screwball.common.files import schema, strict_yaml
from screwball.engine.games import GAMES
from screwball.replays.header import Header
from screwball.replays.sidenotes import Sidenote, checked_note
from screwball.settings.bot_file import read_bot_file
from screwball.settings.bot_record import BotRecord
from screwball.settings.config import settings_from
from screwball.settings.settings import Preferences
from support.games import DEFAULTS

IN_FILES = [Preferences, Personality, BotRecord, Sidenote]
IN_FILES += [kind for game in GAMES.values() for kind in (Header[game.rules], game.events)]
CHECKED_LATER = {"Mood.set", "Mood.add", "Player.settings"}
"""Their values are read as a bot's styles or as a BotRecord, which are walked too."""


def shapes_in(shape, place=""):
    yield place, shape
    for field in getattr(shape, "fields", ()):
        yield from shapes_in(field.type, f"{shape.cls.__name__}.{field.name}")
    parts = [getattr(shape, name, None) for name in ("type", "item_type", "key_type", "value_type")]
    for part in filter(None, [*parts, *getattr(shape, "types", ())]):
        yield from shapes_in(part, place)


def is_unlimited(shape):
    match shape:
        case inspect.DictType(key_type=inspect.LiteralType()):
            return False  # No key may be set twice.
        case inspect.StrType(pattern=str(pattern)) if re.fullmatch(r"\\A[^*+]+\d\}\\Z", pattern):
            return False
    return isinstance(shape, inspect.AnyType) or getattr(shape, "max_length", 0) is None


def unlimited_in(kinds):
    shapes = (each for kind in kinds for each in shapes_in(inspect.type_info(kind)))
    return {
        place
        for place, shape in shapes
        if is_unlimited(shape) and not (place in CHECKED_LATER and shape == inspect.AnyType())
    }


def test_every_declared_text_list_and_mapping_has_a_limit():
    assert unlimited_in(IN_FILES) == set()


def test_the_walk_finds_what_has_none():
    class New(Struct):
        number: int
        text: str | None
        items: list[int]
        entries: dict[int, int]
        anything: Any

    found = unlimited_in([New])
    assert found == {"New.text", "New.items", "New.entries", "New.anything"}


def test_every_limit_is_enforced():
    shapes = {repr(s): s for kind in IN_FILES for _, s in shapes_in(inspect.type_info(kind))}
    limited = [shape for shape in shapes.values() if getattr(shape, "max_length", None)]
    assert len(limited) > 20
    for shape in limited:
        over = shape.max_length + 1
        value = {
            inspect.StrType: "x" * over,
            inspect.VarTupleType: ["x"] * over,
            inspect.DictType: dict.fromkeys(map(str, range(over))),
        }[type(shape)]
        with pytest.raises(InvalidInput, match=f"limit is {over - 1:,}|to {over - 1} "):
            schema.check_as(value, shape, "it")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("bots: {a: {talk: {won: ['" + "{other}" * 9000 + "']}}}", "63,000 characters"),
        ("bots: {" + ", ".join(f"b{n}: " for n in range(1001)) + "}", "bots has 1,001 items"),
        ("presets: {a: {extends: ers, about: " + "x" * 2001 + "}}", "limit is 2,000"),
        ("presets: {a: {extends: ers, aliases: [" + "x," * 1001 + "]}}", "limit is 1,000"),
    ],
    ids=["line", "bots", "about", "aliases"],
)
def test_a_config_over_a_limit_is_refused(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        settings_from(strict_yaml.parse(text), None)


def test_a_note_has_a_limit():
    assert len(checked_note("x" * 100_000)) == 100_000
    with pytest.raises(InvalidInput, match="the limit is 100,000"):
        checked_note("x" * 100_001)


def test_a_bot_files_size_counts_what_its_aliases_stand_for(tmp_path):
    path = tmp_path / "pal.yaml"
    path.write_text(f"bots:\n  pal:\n    talk:\n      won: [&a {'x' * 1000}{', *a' * 300}]\n")
    with pytest.raises(InvalidInput, match="4: aliases expand past the limit of 256 KiB"):
        read_bot_file(path, DEFAULTS.bots, DEFAULTS.moods)


def test_a_line_of_nothing_but_facts_is_told_from_a_remark_without_a_search():
    line = Line("{other}" * 280 + "!!")
    assert line.could_be("Otto" * 280 + "!!")
    assert not line.could_be("Otto" * 280 + "!?")


@pytest.mark.parametrize(
    ("remark", "could_be"),
    [
        ("Ann, a {b}. Bo.", True),
        ("A, a {b}. B. C.", True),
        (", a {b}. Bo.", False),
        ("Ann, a b. Bo.", False),
        ("Anne, a {b}. .", False),
        ("Ann, a {b}. Bo. Hi", False),
    ],
)
def test_a_remark_has_a_lines_own_words_and_something_for_each_fact(remark, could_be):
    assert Line("{other}, a {b}. {name}.").could_be(remark) == could_be
