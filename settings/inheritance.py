"""`extends`, for the bots and the presets in config.yaml."""

import re
from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from typing import Final, TypeVar

from ..engine.errors import InvalidInput, suggest
from ..files import schema
from ..files.strict_yaml import YamlMapping, as_mapping, line_of
from ..replays.header import Name

T = TypeVar("T")

MAX_GENERATIONS: Final = 32
UNTYPABLE: Final = r"[,@]|^\s|\s$"
"""Finds what would keep a name out of a list such as `--bots`."""


def family_tree(
    section: str,
    layers: Sequence[YamlMapping],
    roots: Mapping[str, T],
    default_parent: str | None,
    extend: Callable[[T, str, YamlMapping, int | None], T],
) -> dict[str, T]:
    """Build every entry on its parent. A later layer's entry is laid over an earlier one's.

    `extend` is given what has been built so far, the entry's key, its changes and its line.
    """
    keys = list(dict.fromkeys([*roots, *(key for layer in layers for key in layer)]))
    resolved = dict(roots)

    def resolve(key: str, children: tuple[str, ...]) -> T:
        if key in resolved:
            return resolved[key]
        name, line = f"{section}.{key}", line_of(layers[-1], key)
        check_key(key, section, line)
        entries = [as_mapping(layer[key], name, line) for layer in layers if key in layer]
        if "extends" in entries[-1]:
            entries = entries[-1:]  # A new parent makes it a new bot or game, under an old name.
        parent = _parent(entries, name, keys, default_parent, line)
        lineage, at = (*children, key), line_of(entries[-1], "extends") or line
        if parent in lineage:
            loop = " -> ".join([*lineage[lineage.index(parent) :], parent])
            raise InvalidInput(f"`extends` goes round in a loop: {loop}", line=at)
        if len(lineage) > MAX_GENERATIONS:
            raise InvalidInput(f"`extends` goes over {MAX_GENERATIONS} deep", line=at)
        value = resolve(parent, lineage)
        for entry in entries:
            value = extend(value, key, entry.without("extends"), line)
        resolved[key] = value
        return value

    return {key: resolve(key, ()) for key in keys}


def ancestors(key: str, layers: Sequence[YamlMapping]) -> list[str]:
    """Those that an entry names through `extends`, nearest first. `layers` have been checked."""
    entries = (layer.get(key) or {} for layer in reversed(layers))
    parent = next((entry["extends"] for entry in entries if "extends" in entry), None)
    return [] if parent in (None, key) else [str(parent), *ancestors(str(parent), layers)]


def _parent(
    entries: Sequence[YamlMapping],
    name: str,
    keys: Sequence[str],
    default: str | None,
    line: int | None,
) -> str:
    for typo in get_close_matches("extends", entries[-1].without("extends"), n=1, cutoff=0.7):
        message = f"unknown key {typo!r} in {name}; did you mean 'extends'?"
        raise InvalidInput(message, line=line_of(entries[-1], typo))
    if "extends" not in entries[0]:
        if default is None:
            raise InvalidInput(f"{name} needs `extends`; choose from {', '.join(keys)}", line=line)
        return default
    line = line_of(entries[0], "extends")
    parent = schema.convert(entries[0]["extends"], str, f"{name}.extends", line)
    if parent not in keys:
        message = f"{name} extends {parent!r}, which is unknown; {suggest(parent, keys)}"
        raise InvalidInput(message, line=line)
    return parent


def check_key(key: str, section: str, line: int | None = None) -> None:
    schema.check(key, Name, f"a name in {section}", line)
    if re.search(UNTYPABLE, key):
        message = f"{key!r} could not be typed in a list of names; drop its comma, @ or outer space"
        raise InvalidInput(message, line=line)
