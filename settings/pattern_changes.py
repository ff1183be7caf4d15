"""Checks what config.yaml says about slap patterns, where that depends on other settings."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, Final

from msgspec.structs import replace

from ..common.errors import InvalidInput, suggest
from ..common.files import schema
from ..common.files.problems import Problems
from ..common.files.strict_yaml import YamlMapping, line_of
from ..engine.ers.patterns import PATTERNS, PatternName, is_free
from ..engine.ers.rules import ErsRules
from ..engine.rules import Rules
from .changes import changed

_STAND_IN: Final = "x x"
"""For a pattern that is refused, so that naming it is not a second error."""


def changed_rules(
    rules: Rules, changes: Any, name: str, line: int | None, problems: Problems
) -> Rules:
    """Whatever is sound is laid over `rules`, so that no error hides another or causes one."""
    try:
        return changed(rules, changes, name, line)
    except InvalidInput:
        if not (isinstance(rules, ErsRules) and isinstance(changes, YamlMapping)):
            raise
    with problems:
        schema.check(changes, ErsRules, name, line, partial=True)
    own = list(_names_under(changes, "patterns"))
    sound = replace(rules, slaps=())
    with problems:  # Only their number can be wrong here.
        stand_ins = {key: _STAND_IN for key, _, _ in own if is_free(key)}
        sound = changed(sound, {"patterns": stand_ins}, name, line_of(changes, "patterns"))
    pieces = [{key: changes[key]} for key in changes.without("slaps", "patterns")]
    for piece in pieces + [{"patterns": {key: ways}} for key, ways, _ in own]:
        with suppress(InvalidInput):
            sound = changed(sound, piece, name)
    inherited = [(each, None, line) for each in rules.slaps]
    slaps = list(_names_under(changes, "slaps")) if "slaps" in changes else inherited
    lines = {each: at for each, _, at in slaps + own}
    for each, _, _ in slaps:
        if objection := sound.objection_to(each):
            problems.add(InvalidInput(objection, line=lines[each]))
    return replace(sound, slaps=tuple(each for each, _, _ in slaps if not sound.objection_to(each)))


def check_patterns(user: YamlMapping, games: Iterable[Rules], problems: Problems) -> None:
    """A pattern that is off must be possible in some game, and a bot's must be in one."""
    pile_games = [rules for rules in games if isinstance(rules, ErsRules)]
    for entry in [*_entries(user, "rules"), *_entries(user, "presets")]:
        for name, _, line in _names_under(entry, "patterns"):
            objections = [g.objection_to(name) for g in pile_games if name in g.known_patterns]
            if objections and all(objections):
                problems.add(InvalidInput(objections[0], line=line))
    known = dict.fromkeys([*PATTERNS, *(name for g in pile_games for name in g.own_patterns)])
    for bot in _entries(user, "bots"):
        for name, _, line in _names_under(bot.get("ers"), "pattern_time"):
            if name not in known:
                message = f"pattern_time: no game has a pattern {name!r}; {suggest(name, known)}"
                problems.add(InvalidInput(message, line=line))


def _entries(user: YamlMapping, section: str) -> list[YamlMapping]:
    entries = user[section].values() if isinstance(user.get(section), Mapping) else ()
    return [entry for entry in entries if isinstance(entry, YamlMapping)]


def _names_under(entry: object, key: str) -> Iterator[tuple[str, Any, int | None]]:
    """Each good name in a mapping or a list, with its value and line. The rest are reported."""
    given = entry.get(key) if isinstance(entry, Mapping) else None
    if isinstance(given, Mapping):
        items = [(text, value, line_of(given, text)) for text, value in given.items()]
    else:
        items = [(text, None, line_of(given, n)) for n, text in enumerate(schema.words_in(given))]
    for text, value, line in items:
        with suppress(InvalidInput):
            yield schema.check(text, PatternName, key), value, line or line_of(entry, key)
