"""The schema and the app agree on what a good config.yaml is."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from screwball.common.errors import InvalidInput
from screwball.settings.config import PACKAGED, load_settings
from screwball.settings.config_schema import config_schema
from support.commands import screwball
from support.paths import CHECKOUT

SCHEMA = config_schema()
FROZEN = sorted((CHECKOUT / "tests" / "frozen").glob("*/config*.yaml"))


def verdicts(text):
    """Whether the app accepts it, and whether the schema does."""
    Path("mine.yaml").write_text(text, encoding="utf-8")
    try:
        loads = bool(load_settings(Path("mine.yaml")))
    except InvalidInput:
        loads = False
    return loads, Draft202012Validator(SCHEMA).is_valid(yaml.safe_load(text))


def settings_in(shape, path=()):
    """Each named setting's path and schema, leaving out those that only have settings in them."""
    for key, inner in shape.get("properties", {}).items():
        yield from settings_in(inner, (*path, key))
        if "properties" not in inner:
            yield (*path, key), inner


def test_the_command_prints_a_schema_even_when_the_config_is_broken(home):
    (home / "config.yaml").write_text("player: [")
    printed = json.loads(screwball("config", "schema").stdout)
    assert printed["$schema"] == Draft202012Validator.META_SCHEMA["$id"]
    Draft202012Validator.check_schema(printed)


@pytest.mark.parametrize("file", [PACKAGED, *FROZEN], ids=lambda file: file.parent.name)
def test_the_packaged_and_frozen_files_are_accepted(file):
    assert verdicts(file.read_text(encoding="utf-8")) == (True, True)


def test_what_config_show_prints_is_accepted():
    assert verdicts(screwball("config", "show").stdout) == (True, True)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "bots:\nrules:\npresets:\nlook:",
        "player: 007",
        "pace: FAST",
        "talk_rate: 12.5%",
        "bots: {a: {extends: Mabel, syn: {swap_at_or_below: J}, ers: {reaction_ms: 520ms}}}",
        "look: {ascii: 'yes'}",
        "keys: {flip: 5, slap: [Space, F2]}",
        "rules: {ers: {slaps: 'double, top-bottom', time_limit: none, chances: {k: 1}}}",
        "rules: {ers: {slaps: none}}",
        "presets: {slapjack: {decks: 2}, beggar: {extends: syn, lives: 1}}",
        "presets: {a: {extends: syn, aliases: b}, c: {extends: a, lives: 1}}",
        "bots: {a: , b: {extends: a, talk: {won: Hooray}}, otto: {ers: {blind_rate: 100%}}}",
        "bots:\n  a:\n    about: |\n      Two\n      lines",
    ],
)
def test_both_accept(text):
    assert verdicts(text) == (True, True)


@pytest.mark.parametrize(
    "text",
    [
        "- a list",
        "screwball: 2",
        "bot: {}",
        "player: ''",
        'player: "a\\e[31m"',
        "talk_rate: 101%",
        "keys: {slap: spacebar}",
        "keys: {slap: []}",
        "keys: {shared: [{flip: a, slap: b}]}",
        "keys: {shared: [{flip: a}, {flip: b}, {flip: c}, {flip: d}]}",
        "levels: {silly: {gap_ms: 500}}",
        "rules: {poker: {}}",
        "rules: {syn: {decks: 1}}",
        "rules: {ers: {slaps: [double, sandwhich]}}",
        "rules: {ers: {slaps: doubledouble}}",
        "rules: {ers: {chances: {X: 1}}}",
        "presets: {mine: {lives: 2}}",
        "presets: {mine: }",
        "presets: {ers: {extends: ers}}",
        "presets: {mine: {extends: slapjack, lives: 2}}",
        "presets: {slapjack: {lives: 2}}",
        "presets: {slapjack: 5}",
        "presets: {a: {extends: syn}, b: {extends: a, lives: 2, decks: 2}}",
        "bots: {'a,b': {}}",
        "bots: {a: {plugin: ./mine.py}}",
        "bots: {a: {ers: {reaction: 500}}}",
        "bots: {a: {talk: {sneezed: [Achoo]}}}",
        "bots: {textbook: {syn: {swap_at_or_below: 7}}}",
        "bots: {statue: {extends: shark}}",
    ],
)
def test_both_refuse(text):
    assert verdicts(text) == (False, False)


def test_both_draw_the_same_line_for_every_setting():
    own = [each for each in settings_in(SCHEMA) if each[0][0] not in ("bots", "presets", "keys")]
    for path, shape in [*own, *settings_in(SCHEMA["$defs"]["bot"], ("bots", "mine"))]:
        number = shape.get("anyOf", [shape])[0]
        values = [{"a": 1}]
        if "maximum" in number:
            low, high = number["minimum"], number["maximum"]
            values = [low - 1, low, low + 0.5, high, high + 1, "many"]
        for value in values:
            for key in reversed(path):
                value = {key: value}
            app, schema = verdicts(yaml.safe_dump(value))
            assert app == schema, value


def test_a_setting_is_described_with_its_range_and_default():
    lives = SCHEMA["properties"]["rules"]["properties"]["syn"]["properties"]["lives"]
    assert lives["description"] == "How many lost rounds put a player out. From 1 to 9."
    assert lives["default"] == 3
    for shape in (SCHEMA, SCHEMA["$defs"]["bot"], SCHEMA["$defs"]["ers_preset"]):
        assert all(each["description"] for each in shape["properties"].values())


def test_a_new_file_points_to_a_schema_that_is_kept_fresh(home, monkeypatch):
    monkeypatch.setattr("click.edit", lambda filename: None)
    assert screwball("config", "edit").exit_code == 0
    text = (home / "config.yaml").read_text()
    schema_file = home / re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
    printed = json.loads(screwball("config", "schema").stdout)
    assert json.loads(schema_file.read_text()) == printed
    schema_file.write_text(json.dumps({"title": printed["title"]}))
    screwball("config", "edit")
    assert json.loads(schema_file.read_text()) == printed
    assert (home / "config.yaml").read_text() == text


def test_nothing_is_put_beside_a_file_that_points_to_no_schema(monkeypatch):
    monkeypatch.setattr("click.edit", lambda filename: None)
    Path("mine.yaml").write_text("player: Ann")
    assert screwball("config", "edit", "--config", "mine.yaml").exit_code == 0
    assert [each.name for each in Path().iterdir()] == ["mine.yaml"]
