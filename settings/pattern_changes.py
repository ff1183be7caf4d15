"""Checks what config.yaml says about slap patterns, where that depends on other settings."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, Final

from msgspec.structs import replace

from ..common.errors import InvalidInput, Problems, suggest
from ..common.files import schema
from ..common.files.strict_yaml import YamlMapping, line_of
from ..engine.ers.patterns import PATTERNS, PatternName, is_free
from ..engine.ers.rules import MAX_OWN_PATTERNS, ErsRules, pile_rules
from ..engine.rules import Rules
from .changes import changed

_STAND_IN: Final = "x x"
"""Takes the place of a faulty pattern, so that naming it in `slaps` is not a second error."""


def changed_rules(
    rules: Rules, changes: Any, name: str, line: int | None, problems: Problems
) -> Rules:
    """Lays `changes` over `rules`.

    A pile game's `slaps` depend on its other rules, so one fault could hide or cause another.
    Its faults therefore go to `problems`, and the result has only the changes that are valid.
    """
    try:
        return changed(rules, changes, name, line)
    except InvalidInput:
        if not (pile := pile_rules(rules)) or not isinstance(changes, YamlMapping):
            raise
    with problems:
        schema.check(changes, ErsRules, name, line, partial=True)
    valid = _with_valid_changes(replace(pile, slaps=()), changes, name, problems)
    slaps = []
    for pattern, at in _slap_lines(pile, changes, line).items():
        if objection := valid.objection_to(pattern):
            problems.add(InvalidInput(objection, line=at))
        else:
            slaps.append(pattern)
    return replace(valid, slaps=tuple(slaps))


def _with_valid_changes(
    rules: ErsRules, changes: YamlMapping, name: str, problems: Problems
) -> ErsRules:
    """Tries each change but `slaps` by itself, and skips the faulty ones."""
    patterns = {key: ways for key, ways, _ in _names_under(changes, "patterns")}
    with problems:
        stand_ins = dict.fromkeys(filter(is_free, patterns), _STAND_IN)
        _check_room(rules, stand_ins, name, line_of(changes, "patterns"))
        rules = changed(rules, {"patterns": stand_ins}, name, line_of(changes, "patterns"))
    one_by_one = [{key: changes[key]} for key in changes.without("slaps", "patterns")]
    one_by_one += [{"patterns": {key: ways}} for key, ways in patterns.items()]
    for change in one_by_one:
        with suppress(InvalidInput):
            rules = changed(rules, change, name)
    return rules


def _check_room(rules: ErsRules, patterns: Iterable[str], name: str, line: int | None) -> None:
    inherited = len(rules.own_patterns)
    room = MAX_OWN_PATTERNS - len(set(patterns).difference(rules.own_patterns))
    if 0 <= room < inherited:
        message = (
            f"a game can have at most {MAX_OWN_PATTERNS} patterns of your own, so {name}"
            f" can inherit at most {room} beside those it adds, not {inherited}"
        )
        raise InvalidInput(message, line=line)


def _slap_lines(rules: ErsRules, changes: YamlMapping, line: int | None) -> dict[str, int | None]:
    """Each pattern that is on, with the line that defines it, or else the line that names it."""
    named = dict.fromkeys(rules.slaps, line)
    if "slaps" in changes:
        named = {pattern: at for pattern, _, at in _names_under(changes, "slaps")}
    defined = {pattern: at for pattern, _, at in _names_under(changes, "patterns")}
    return {pattern: defined.get(pattern, at) for pattern, at in named.items()}


def check_patterns(user: YamlMapping, games: Iterable[Rules], problems: Problems) -> None:
    """Reports each pattern that no game could make, and each bot's time for an unknown one."""
    pile_games = list(filter(None, map(pile_rules, games)))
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
    """Each valid pattern name under `key`, with its value and line. The schema reports the rest."""
    given = entry.get(key) if isinstance(entry, Mapping) else None
    if isinstance(given, Mapping):
        items = [(text, value, line_of(given, text)) for text, value in given.items()]
    else:
        items = [(text, None, line_of(given, n)) for n, text in enumerate(schema.words_in(given))]
    for text, value, line in items:
        with suppress(InvalidInput):
            yield schema.check(text, PatternName, key), value, line or line_of(entry, key)
