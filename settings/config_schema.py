"""The JSON Schema of config.yaml, worked out from the declarations that the checks use."""

from typing import Any, Final, Literal

from ..ai.moods import MAX_MOODS, Mood
from ..ai.personality import STYLES, Personality
from ..common.files import json_schema, schema
from ..common.files.json_schema import Schema
from ..common.limits import Items, Prose
from ..engine.ers.patterns import PATTERNS
from ..engine.events import MoodName
from ..engine.games import GAMES
from ..engine.player import Name
from .config import default_settings
from .inheritance import UNTYPABLE
from .keys import FUNCTION_KEY, NAMED_KEYS
from .migration import VERSION
from .moods import AMOUNTS
from .settings import BASELINES, Preferences, Settings

_KEY: Final[Schema] = {
    "anyOf": [
        {"type": "string", "minLength": 1, "maxLength": 1},
        {"type": "integer", "minimum": 0, "maximum": 9},
        {"type": "string", "pattern": f"^{FUNCTION_KEY}$"},
        json_schema.one_word_of(NAMED_KEYS),
    ]
}


def config_schema() -> Schema:
    """The whole schema. It knows only the packaged bots and presets, so it suits everyone."""
    packaged = default_settings()
    preferences = json_schema.of_record(Preferences, schema.plain(packaged.preferences))
    sections = preferences["properties"]
    sections["screwball"]["const"] = VERSION
    for setting in sections["keys"]["properties"].values():
        setting["allOf"] = [_ref("keys")]
    sections |= {"rules": _rules(packaged), "presets": _presets(packaged), "bots": _bots(packaged)}
    sections["moods"] = _moods(packaged)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Screwball's config.yaml",
        "description": "Laid over the packaged settings, so it needs only what differs.",
        **preferences,
        "$defs": {
            "keys": _real_keys(),
            "bot": _bot(packaged),
            "mood": _mood(),
            "preset": _preset(packaged),
            **{f"{family}_preset": _preset_of(family, packaged) for family in GAMES},
        },
    }


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _real_keys() -> Schema:
    """The schema of a key's name, alone, in a list or in a corner of the keyboard."""
    nested = {"items": _ref("keys"), "additionalProperties": _ref("keys")}
    return {"if": {"type": ["array", "object"]}, "then": nested, "else": _KEY}


def _described(description: str, shape: Schema) -> Schema:
    return {"description": description, **shape}


def _rules(packaged: Settings) -> Schema:
    games = {
        str(family): _described(
            f"The house rules of {game.title}, which its presets inherit.",
            json_schema.of_record(game.rules, schema.plain(packaged.presets[family].rules)),
        )
        for family, game in GAMES.items()
    }
    # Until it has patterns of its own, any other name is a slip.
    only_packaged = json_schema.of_type(tuple[Literal[tuple(PATTERNS)], ...])  # type: ignore[misc]
    games["ers"] |= {
        "if": {"required": ["patterns"]},
        "else": {"properties": {"slaps": only_packaged}},
    }
    return _described("Each game's house rules.", json_schema.mapping(games))


def _named(description: str, packaged: dict[str, Schema], others: Schema) -> Schema:
    names = json_schema.of_type(Name) | {"not": {"type": "string", "pattern": UNTYPABLE}}
    shape = json_schema.mapping(packaged) | {"additionalProperties": others, "propertyNames": names}
    return _described(description, shape)


def _extends(description: str, packaged: list[str]) -> Schema:
    """The schema of `extends`. It takes any name, and lists the packaged ones for completion."""
    return _described(description, {"anyOf": [{"enum": packaged}, json_schema.of_type(Name)]})


def _presets(packaged: Settings) -> Schema:
    presets = {}
    for key, preset in packaged.presets.items():
        if key not in GAMES:
            same_game = _ref(f"{preset.rules.FAMILY}_preset")
            shape = {"if": {"required": ["extends"]}, "then": _ref("preset"), "else": same_game}
            presets[key] = _described(preset.about, shape)
    new = {"type": "object", "required": ["extends"], "allOf": [_ref("preset")]}
    section = _named("Games by name, as in `screwball play slapjack`.", presets, new)
    section["propertyNames"]["allOf"] = [{"not": {"enum": list(GAMES)}}]
    return section


def _preset(packaged: Settings) -> Schema:
    """The schema of a preset: the rules of either game, or of its parent if that is packaged."""
    by_parent = []
    for family in GAMES:
        parents = [key for key, each in packaged.presets.items() if family == each.rules.FAMILY]
        extends_one = {"properties": {"extends": {"enum": parents}}, "required": ["extends"]}
        by_parent.append({"if": extends_one, "then": _ref(f"{family}_preset")})
    return {"anyOf": [_ref(f"{family}_preset") for family in GAMES], "allOf": by_parent}


def _preset_of(family: str, packaged: Settings) -> Schema:
    rules = json_schema.of_record(type(packaged.presets[family].rules))
    labels = {
        "extends": _extends("The game or preset that it starts from.", list(packaged.presets)),
        "title": _described("Its name on the screen.", json_schema.of_type(Name)),
        "about": _described("A line about it, for the menu.", json_schema.of_type(Prose)),
        "aliases": _described("Other names that it answers to.", json_schema.of_type(Items[Prose])),
    }
    return json_schema.mapping(labels | rules["properties"])


def _bots(packaged: Settings) -> Schema:
    bots = {key: _described(bot.about, _ref("bot")) for key, bot in packaged.bots.items()}
    for key in BASELINES:
        bots[key]["description"] += " It is a baseline, which can be extended but not changed."
        fixed = _unchanged({"extends": "textbook", **schema.plain(packaged.bots[key])})
        fixed["properties"]["hidden"] = {}
        bots[key]["allOf"] = [fixed]
    return _named("Bots by name, as in `--bots otto`.", bots, _ref("bot"))


def _bot(packaged: Settings) -> Schema:
    extends = _extends("The bot that it starts from. Without one, textbook.", list(packaged.bots))
    settings = json_schema.of_record(Personality)["properties"]
    by_name = {"anyOf": [{"enum": list(packaged.moods)}, json_schema.of_type(MoodName)]}
    mood = {"anyOf": [by_name, {"type": "object", "required": ["name"], "allOf": [_ref("mood")]}]}
    moods = {"type": ["array", "string", "null"], "items": mood, "maxItems": MAX_MOODS}
    settings["moods"] = _described(settings["moods"]["description"], moods)
    return json_schema.mapping({"extends": extends, **settings})


def _moods(packaged: Settings) -> Schema:
    moods = {
        name: _described(f"It holds when {mood.when}.", _ref("mood"))
        for name, mood in packaged.moods.items()
    }
    return _named("Moods that any bot can have by name.", moods, _ref("mood"))


def _mood() -> Schema:
    mood = json_schema.of_record(Mood)
    settings: Schema = {}
    for style in STYLES.values():
        settings |= json_schema.of_record(style)["properties"]
    amounts = {
        key: _described(setting["description"], {"type": ["number", "string"]})
        for key, setting in settings.items()
        if key in AMOUNTS
    }
    mood["properties"]["set"] |= json_schema.mapping(settings)
    mood["properties"]["add"] |= json_schema.mapping(amounts)
    return mood


def _unchanged(value: Any) -> Schema:
    if isinstance(value, dict):
        return json_schema.mapping({key: _unchanged(each) for key, each in value.items()})
    return {"const": value}
