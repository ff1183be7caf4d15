"""Completes the header of a typed game."""

from functools import cache
from pathlib import Path
from typing import Any, Final

from ...common.errors import InvalidInput, Problems, suggest
from ...common.files import schema, strict_yaml
from ...common.files.strict_yaml import YamlMapping, as_mapping, line_of
from ...common.text.words import slug
from ...engine.games import GAMES, check_seats
from ...engine.player import Player
from ..header import FORMAT, UNDATED, Header

_PACKAGED_CONFIG: Final = Path(__file__).parents[2] / "config.yaml"
_ALWAYS_WRITTEN: Final = {"format", "game", "title", "family", "started", "seed", "rules"}
_NOT_RULES: Final = ("extends", "title", "about", "aliases")


def is_typed(document: object) -> bool:
    """Whether it lacks what Screwball always writes: a whole header, and a time from the start."""
    if not isinstance(document, YamlMapping):
        return False
    document = in_lower_case(document)
    seats, events = document.get("seats"), document.get("events")
    first = events[0] if isinstance(events, list) and events else None
    written = [seat for seat in seats if isinstance(seat, dict)] if isinstance(seats, list) else []
    # A player's own game must not slip out of their records for want of one key.
    is_a_player_s = any("id" in seat for seat in written)
    return (
        not (document.keys() >= _ALWAYS_WRITTEN or is_a_player_s)
        or not written
        or (isinstance(first, dict) and "t" not in first)
    )


def in_lower_case(mapping: dict[str, Any]) -> YamlMapping:
    lowered = YamlMapping({key.lower(): value for key, value in mapping.items()})
    lowered.lines = {key.lower(): line for key in mapping if (line := line_of(mapping, key))}
    return lowered


def typed_header(given: YamlMapping, problems: Problems) -> tuple[Header, bool]:
    """The header, and whether its rules are sound. A faulty key goes to `problems`.

    No event can be read without the game and the seats, so a fault in those is raised.
    """
    given = given.without(*(key for key in given if given[key] is None))
    game = seats = None
    with problems:
        game = _game(given)
    with problems:
        seats = _seats(given)
    if not game or not seats or "events" not in given:
        for key in given.without("events", *Header.__struct_fields__):
            advice = "a game needs `game`, `seats` and `events`"
            problems.add(InvalidInput(f"unknown key {key!r}; {advice}", line=line_of(given, key)))
    if not game or not seats:
        problems.raise_any()
    assert game
    assert seats
    kind = GAMES[game["family"]]
    record = Header[kind.rules]  # type: ignore[name-defined]
    fields = {"format": FORMAT, "started": UNDATED, "seed": 0, **game, "seats": seats}
    for key in given.without("game", "family", "seats", "events"):
        with problems:
            line = line_of(given, key)
            checked = schema.check({key: given[key]}, record, "", line, partial=True)
            if key == "rules":
                checked[key] = schema.overlay(game[key], checked[key])
                schema.convert(checked[key], kind.rules, key, line)
            fields |= checked
    header: Header = schema.build(fields | {"mode": "typed", "guests": ()}, record)
    try:
        check_seats(header.rules, len(seats))
    except InvalidInput as error:
        problems.add(error.at(None, line_of(given, "seats")))
        problems.raise_any()
    return header, "rules" not in given or fields["rules"] is not game["rules"]


def _seats(given: YamlMapping) -> list[Any]:
    line, seats = line_of(given, "seats") or 1, given.get("seats")
    if isinstance(seats, str):
        seats = [name.strip() for name in seats.split(",")]
    if not isinstance(seats, list) or not seats:
        raise InvalidInput("list the players clockwise, as in `seats: [Ann, Bo]`", line=line)
    players = [seat if isinstance(seat, dict) else {"name": seat} for seat in seats]
    return list(schema.check(players, tuple[Player, ...], "seats", line))


def _game(given: YamlMapping) -> dict[str, Any]:
    """The packaged game that `game` names or, for a game of one's own, that `family` does."""
    games = _packaged_games()
    by_name = {slug(name): game for game, names in games for name in names}
    named = [
        (schema.convert(given[key], str, key, line_of(given, key)), line_of(given, key))
        for key in ("game", "family")
        if key in given
    ]
    if not named:
        raise InvalidInput("`game` is missing; write `game: syn` or `game: ers`", line=1)
    (name, line), (family, family_line) = named[0], named[-1]
    if not (base := by_name.get(slug(family))):
        advice = suggest(family, (game["game"] for game, _ in games))
        raise InvalidInput(f"no packaged game is called {family!r}; {advice}", line=family_line)
    if not (game := by_name.get(slug(name))):
        own = schema.convert({"name": name}, Player, "game", line).name
        return base | {"game": own, "title": own}
    if game["family"] != base["family"]:
        raise InvalidInput(f"the family of {name} is {game['family']}", line=family_line)
    return game


@cache
def _packaged_games() -> list[tuple[dict[str, Any], list[str]]]:
    """Each packaged game's part of a header, and the names that it goes by."""
    config = strict_yaml.load(_PACKAGED_CONFIG)
    games: dict[str, tuple[dict[str, Any], list[str]]] = {}
    for family, kind in GAMES.items():
        rules = schema.check(config["rules"][family], kind.rules, family)
        game = {"game": family, "title": kind.title, "family": family, "rules": rules}
        games[family] = game, [family, kind.title, *kind.aliases]
    for key, preset in config["presets"].items():
        parent, _ = games[preset["extends"]]
        own = as_mapping(preset, key, None).without(*_NOT_RULES)
        changes = schema.check(own, GAMES[parent["family"]].rules, key, partial=True)
        rules = schema.overlay(parent["rules"], changes)
        game = parent | {"game": key, "title": preset["title"], "rules": rules}
        games[key] = game, [key, preset["title"], *preset.get("aliases", ())]
    return list(games.values())
