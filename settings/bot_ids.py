"""Gives each bot that is not packaged an identity, which its seat carries into every replay.

The identities are in bots.json, by where each bot is defined. A bot keeps its own for as long as
it stays there, however it is tuned. One that is seen to have gone never gives its identity back.
A seat with no id goes by its key, so the first bot found with a key has that key as its identity.
"""

import os
import platform
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from ..common.errors import InvalidInput
from ..common.files import folders
from ..common.files.atomic import cache_key, read_state, write_state
from ..common.files.lock import wait_for_lock
from ..engine.player import Player


class _Known(Struct, frozen=True):
    id: str
    sketch: str
    """A digest of its definition, by which it is recognized under a new key or in a moved file."""


class _Register(Struct):
    places: dict[str, dict[str, _Known]] = {}
    """The bots in each file or package, by key."""
    given: list[str] = []
    """Every identity that any bot has had."""

    def see(self, place: str, sketches: Mapping[str, str]) -> None:
        """Bring a place up to date with the bots that it has now."""
        is_new = place not in self.places
        before = self._moved_here(sketches) if is_new else self.places[place]
        gone = {each.sketch: each.id for key, each in before.items() if key not in sketches}
        now = {}
        for key, sketch in sketches.items():
            kept = before[key].id if key in before else gone.pop(sketch, None)
            now[key] = _Known(kept or self._give(place, key, may_have_a_past=is_new), sketch)
        self.places[place] = now

    def renew(self, place: str, key: str) -> None:
        if known := self.places.get(place, {}).get(key):
            self.places[place][key] = replace(known, id=self._give(place, key, False))

    def _moved_here(self, sketches: Mapping[str, str]) -> dict[str, _Known]:
        """The bots of a file that is no longer where it was, if these are just the same."""
        for place, bots in self.places.items():
            is_same = sketches == {key: each.sketch for key, each in bots.items()}
            path = place.partition(" ")[2]
            if bots and is_same and Path(path).is_absolute() and not os.path.exists(path):  # noqa: PTH110
                return self.places.pop(place)
        return {}

    def _give(self, place: str, key: str, may_have_a_past: bool) -> str:
        # Not left to chance, so that it is the same next time even if it cannot be saved.
        is_free = may_have_a_past and key not in self.given
        self.given.append(key if is_free else marked(key, _computer(), place, len(self.given)))
        return self.given[-1]


def marked(key: str, *facts: object) -> str:
    """An identity for a bot with this key, which differs if any of the facts does."""
    return f"{key[:80]}#{cache_key(ascii(facts))[:8]}"


def ids_in_config(path: Path, entries: Mapping[str, object]) -> dict[str, str]:
    """The identity of each of the bots that a config file now defines, by key."""
    return _ids_at(_config_place(path), entries)


def id_of_file(path: Path, contents: object) -> str:
    """The identity of the bot or the plug-in in a file of its own."""
    key = _as_text(path.name)[-100:]
    place = f"file {_as_text(os.path.realpath(path.parent), path.name)}"
    return _ids_at(place, {key: contents})[key]


def id_of_installed(key: str, entry_point: str) -> str:
    return _ids_at(f"installed {key}={entry_point}", {key: entry_point})[key]


def _ids_at(place: str, definitions: Mapping[str, object]) -> dict[str, str]:
    sketches = {key: cache_key(each) for key, each in definitions.items()}
    register = _changed(lambda each: each.see(place, sketches))
    return {key: each.id for key, each in register.places[place].items()}


def renew_id(config: Path, key: str) -> None:
    """Note that another bot has taken this one's place."""
    _changed(lambda each: each.renew(_config_place(config), key))


def is_kept() -> bool:
    return os.path.exists(_file())  # noqa: PTH110


def as_friends_know_it(player: Player) -> Player:
    """A seat for a guest's copy, where a bot from this computer must not pass for one of theirs."""
    if player.bot and player.id:
        return replace(player, id=marked(player.bot, _computer(), player.id))
    return player


def _changed(change: Callable[[_Register], None]) -> _Register:
    stored = _read()
    register = deepcopy(stored)
    change(register)
    if register != stored:
        with suppress(InvalidInput), wait_for_lock(_file()):
            register = _read()  # Another window may have had its turn.
            change(register)
            write_state(_file(), register)
    return register


def _read() -> _Register:
    return read_state(_file(), _Register) or _Register()


def _config_place(path: Path) -> str:
    """The usual config.yaml has no path here, so that a home folder can be moved."""
    real = os.path.realpath(path)
    is_usual = real == os.path.realpath(folders.config_dir() / "config.yaml")
    return "config" if is_usual else f"config {_as_text(real)}"


def _as_text(*parts: str) -> str:
    return os.fsencode(Path(*parts)).decode(errors="replace")


def _computer() -> object:
    return platform.node(), folders.data_dir()


def _file() -> Path:
    return folders.data_dir() / "bots.json"
