"""Resolves `extends`, for the bots and the presets in config.yaml."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, Final, TypeVar

from ..common.errors import InvalidInput, Problems, suggest
from ..common.files import schema
from ..common.files.strict_yaml import YamlMapping, as_mapping, line_of
from ..common.limits import Prose
from ..engine.player import Name

T = TypeVar("T")

MAX_GENERATIONS: Final = 32
UNTYPABLE: Final = r"[,@]|^\s|\s$"
"""Finds what would keep a name out of a list such as `--bots`."""


def resolve_extends(
    section: str,
    layers: Sequence[YamlMapping],
    roots: Mapping[str, T],
    default_parent: str | None,
    extend: Callable[[T, str, YamlMapping, int | None], T],
    problems: Problems,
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
        schema.check_text(key, f"a name in {section}", line)  # Its other errors would print it.
        with problems:
            check_key(key, section, line)
        entries = [as_mapping(layer[key], name, line) for layer in layers if key in layer]
        if "extends" in entries[-1]:
            entries = entries[-1:]  # A new parent makes it a new bot or game, under an old name.
        try:
            parent = parent_of(entries, name, keys, default_parent, line)
            _check_lineage((*children, key), parent, line_of(entries[-1], "extends") or line)
            value = resolve(parent, (*children, key))
        except InvalidInput as error:
            if default_parent is None:
                raise
            problems.add(error)
            value = roots[default_parent]  # So that its own settings are still checked.
        for entry in entries:
            with problems:
                value = extend(
                    value, key, entry.without("extends", *_misspelled_extends(entry)), line
                )
        resolved[key] = value
        return value

    for key in keys:
        with problems:
            resolve(key, ())
    return {key: resolved[key] for key in keys if key in resolved}


def _check_lineage(lineage: tuple[str, ...], parent: str, line: int | None) -> None:
    if parent in lineage:
        loop = " -> ".join([*lineage[lineage.index(parent) :], parent])
        raise InvalidInput(f"`extends` goes round in a loop: {loop}", line=line)
    if len(lineage) > MAX_GENERATIONS:
        raise InvalidInput(f"`extends` goes over {MAX_GENERATIONS} deep", line=line)


def ancestors(key: str, layers: Sequence[Mapping[str, Any]]) -> list[str]:
    """The keys that an entry extends, nearest first. `layers` must have been checked."""
    entries = (layer.get(key) or {} for layer in reversed(layers))
    parent = next((entry["extends"] for entry in entries if "extends" in entry), None)
    if parent is not None:
        parent = key_meant(parent, [each for layer in layers for each in layer]) or parent
    return [] if parent in (None, key) else [str(parent), *ancestors(str(parent), layers)]


def _misspelled_extends(entry: YamlMapping) -> list[str]:
    return get_close_matches("extends", entry.without("extends"), n=1, cutoff=0.7)


def parent_of(
    entries: Sequence[YamlMapping],
    name: str,
    keys: Sequence[str],
    default: str | None,
    line: int | None,
) -> str:
    """The key that an entry extends, which must be one of `keys`."""
    if typos := _misspelled_extends(entries[-1]):
        message = f"unknown key {typos[0]!r} in {name}; did you mean 'extends'?"
        raise InvalidInput(message, line=line_of(entries[-1], typos[0]))
    if "extends" not in entries[0]:
        if default is None:
            raise InvalidInput(f"{name} needs `extends`; choose from {', '.join(keys)}", line=line)
        return default
    line = line_of(entries[0], "extends")
    parent = schema.convert(entries[0]["extends"], Prose, f"{name}.extends", line)
    if (key := key_meant(parent, keys)) is None:
        message = f"{name} extends {parent!r}, which is unknown; {suggest(parent, keys)}"
        raise InvalidInput(message, line=line)
    return key


def key_meant(name: str, keys: Collection[str]) -> str | None:
    """The key with this name. Case does not matter, so `Otto` means `otto`."""
    alike = (key for key in keys if key.lower() == name.lower())
    return name if name in keys else next(alike, None)


def check_key(key: str, section: str, line: int | None = None) -> None:
    schema.check(key, Name, f"a name in {section}", line)
    if re.search(UNTYPABLE, key):
        message = f"{key!r} could not be typed in a list of names; drop its comma, @ or outer space"
        raise InvalidInput(message, line=line)
