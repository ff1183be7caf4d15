"""Checks a settings file's format, and brings what earlier releases stored up to date.

Each step is taken where its file is read, so no other code meets the older forms.
"""

from itertools import chain, count
from pathlib import Path
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import replace

from ..common.errors import InvalidInput
from ..common.files import folders, schema
from ..common.files.atomic import read_state, write_state
from ..common.files.strict_yaml import YamlMapping, line_of
from ..engine.player import HOST, NO_NAME, folded, id_by_name
from .household import Household, Member, new_id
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


class _People(Struct):
    """people.json, in which a person was a name and a table of renames."""

    configured: str = NO_NAME
    chosen: str = ""
    renamed: dict[str, str] = {}
    """The present name, by each folded earlier one."""
    members: tuple[str, ...] = ()


def migrated_household(configured: str) -> Household:
    """The first list of players, in which each name has the owner that people.json gave it."""
    people = read_state(folders.data_dir() / "people.json", _People) or _menu_people(configured)
    chosen = people.chosen if folded(people.configured) == folded(configured) else ""
    first = people.renamed.get(folded(NO_NAME), people.renamed.get(folded(configured), configured))
    owners = {folded(NO_NAME): first, folded(HOST): first, folded(first): first, **people.renamed}
    playing = chosen or configured
    members: dict[str, Member] = {}
    for known_as in (first, playing, *people.members, *owners):
        name = owners.get(folded(known_as), known_as)
        earlier = [old for old, new in owners.items() if folded(new) == folded(name)]
        ids = (new_id(), *dict.fromkeys(map(id_by_name, (name, *earlier))))
        members.setdefault(folded(name), Member(name, ids, is_first=not members))
    current = members[folded(owners.get(folded(playing), playing))]
    return Household(tuple(members.values()), current.ids[0], configured)


def _menu_people(configured: str) -> _People:
    """The names in menu.json, where they were kept before people.json."""
    menu = read_state(menu_file(""), _MenuNames) or _MenuNames()
    name = menu.online_name if configured == NO_NAME else ""
    renamed = {folded(old): name for old in (NO_NAME, HOST, name)} if name else {}
    return _People(configured, menu.people[0] if len(menu.people) == 1 else name, renamed)


def share_menu(household: Household) -> None:
    """Give each migrated player a copy of menu.json, whose choices were in force for them all."""
    if menu := read_state(menu_file(""), dict[str, Any]):
        for member in household.members:
            if not member.is_first:
                write_state(menu_file(member.ids[0]), menu)


def menu_file(player_id: str) -> Path:
    """Where a player's choices are kept. The first player's, given as "", are in menu.json."""
    name = f"menus/{folders.safe_name(player_id)}.json" if player_id else "menu.json"
    return folders.data_dir() / name
