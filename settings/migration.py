"""Checks a settings file's format, and brings what earlier releases stored up to date.

Each step is taken where its file is read, so no other code meets the older forms.
"""

from itertools import chain, count
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import replace

from ..common.errors import InvalidInput
from ..common.files import folders, schema
from ..common.files.atomic import read_state
from ..common.files.strict_yaml import YamlMapping, line_of
from ..engine.player import NO_NAME
from .household import Household
from .keys import Keys

VERSION: Final = 1
"""The format of config.yaml, which bot files share."""
_SPARE_LETTERS: Final = ("o", "i", "u")
"""Letters that no screen uses. The first is the default for `show`."""


def check_version(document: YamlMapping) -> None:
    line = line_of(document, "screwball")
    version = schema.convert(document.get("screwball", VERSION), int, "screwball", line)
    if version != VERSION:
        advice = "upgrade Screwball" if version > VERSION else f"write `screwball: {VERSION}`"
        raise InvalidInput(f"this file has format {version}; {advice}", line=line)


def migrated_keys(keys: Keys) -> Keys:
    """Moves `show` to a free key, if config.yaml gives its default to another action."""
    if keys.show != _SPARE_LETTERS[:1]:
        return keys
    taken = replace(keys, show=()).all
    spares = chain(_SPARE_LETTERS, (f"f{number}" for number in count(2)))
    return replace(keys, show=(next(key for key in spares if key not in taken),))


def migrated_menu(menu: dict[str, Any]) -> dict[str, Any]:
    """Splits menu.json's one level for all games, and its one set of rules for Ratscrew."""
    menu = menu | {"pile_level": menu.get("pile_level") or menu.get("level", "normal")}
    if isinstance(house_rules := menu.get("house_rules"), dict):
        menu["house_rules"] = {"ers@5:00": house_rules.get("ers", []), **house_rules}
    return menu


class _MenuNames(Struct):
    people: list[str] = []
    online_name: str = ""


def migrated_household(configured: str) -> Household:
    """Builds the household from the names in menu.json, for a computer with no people.json."""
    household = Household(configured)
    menu = read_state(folders.data_dir() / "menu.json", _MenuNames) or _MenuNames()
    if menu.online_name and configured == NO_NAME:
        household = household.with_new_name(menu.online_name)
    if len(menu.people) == 1:
        household = household.with_player(menu.people[0])
    return household
