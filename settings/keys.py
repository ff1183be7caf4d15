"""Which key does what at the table."""

import re
from collections.abc import Iterator
from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import asdict

from ..engine.errors import InvalidInput, suggest

KeyList = Annotated[tuple[str, ...], Meta(min_length=1, max_length=8)]

_NAMED: Final = (
    "space enter tab backspace delete insert home end pageup pagedown up down left right"
)
_SYN_ONLY: Final = frozenset(["swap", "keep", "hint"])
_PILE_ONLY: Final = frozenset(["flip", "slap"])


class Corner(Struct, frozen=True):
    flip: str
    slap: str


class Keys(Struct, frozen=True):
    swap: KeyList
    keep: KeyList
    hint: KeyList
    flip: KeyList
    slap: KeyList
    skip: KeyList
    finish: KeyList
    slower: KeyList
    faster: KeyList
    mute: KeyList
    log: KeyList
    save_as: KeyList
    help: KeyList
    pause: KeyList
    quit: KeyList
    shared: Annotated[tuple[Corner, ...], Meta(min_length=4, max_length=4)]

    def of(self, setting: str) -> tuple[str, ...]:
        return tuple(map(key_name, getattr(self, setting)))

    @property
    def all(self) -> set[str]:
        keys = [key for name, keys in asdict(self).items() if name != "shared" for key in keys]
        corners = [key for corner in self.shared for key in (corner.flip, corner.slap)]
        return set(map(key_name, keys + corners))

    def first(self, setting: str) -> str:
        """The key that the screen shows for a setting."""
        return self.of(setting)[0]

    def problems(self) -> Iterator[tuple[tuple[str, ...], InvalidInput]]:
        """Unknown keys and clashes, each with the settings involved."""
        uses = [(a, a, key) for a, keys in asdict(self).items() if a != "shared" for key in keys]
        for person, corner in enumerate(self.shared, 1):
            uses += [("shared", f"person {person}'s {a}", key) for a, key in asdict(corner).items()]
        for index, (setting, action, key) in enumerate(uses):
            name = key_name(key)
            if len(name) != 1 and name not in _NAMED.split() and not re.fullmatch(r"f\d\d?", name):
                advice = suggest(name, ["one character", *_NAMED.split()])
                yield (setting,), InvalidInput(f"keys.{setting}: {key!r} is not a key; {advice}")
            for other_setting, other_action, other in uses[:index]:
                if (
                    name == key_name(other)
                    and action != other_action
                    and _meet(setting, other_setting)
                ):
                    clash = f"keys clash: {key!r} is both {other_action} and {action}; change one"
                    yield (setting, other_setting), InvalidInput(clash)


def key_name(key: str) -> str:
    """One spelling for each key, whatever Caps Lock is doing."""
    return "space" if key == " " else key.lower()


def _meet(one: str, other: str) -> bool:
    """Whether some table uses both settings."""
    tables = (_SYN_ONLY, _PILE_ONLY, {"shared"})
    return sum(one in table or other in table for table in tables) < 2
