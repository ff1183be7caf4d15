"""The people who use this computer: which of them is playing, and what they used to be called."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from ..common.files import folders
from ..common.files.atomic import read_state, write_state
from ..engine.events import Seat
from ..engine.player import HOST, NO_NAME, Person, folded


class Household(Struct, frozen=True):
    configured: str = NO_NAME
    """The `player` in config.yaml."""
    chosen: str = ""
    """Who was last said in the app to be playing. Editing `player` takes its place."""
    renamed: dict[str, str] = {}
    """The present name, by each folded earlier one."""
    members: tuple[str, ...] = ()
    """Everyone who has been the player."""

    @property
    def player(self) -> Person:
        """Whom the menu, the drills and the daily deal are for."""
        return self.person(self.chosen or self.configured)

    @property
    def others(self) -> list[Person]:
        people = {person.key: person for person in map(self.person, self.members)}
        return [person for key, person in people.items() if key != self.player.key]

    def person(self, name: str) -> Person:
        """The person with this name. Games played with no name go to whoever first gave one."""
        owner = self.renamed.get(folded(self.configured), self.configured)
        owner = self.renamed.get(folded(NO_NAME), owner)
        names = {folded(NO_NAME): owner, folded(HOST): owner, folded(owner): owner, **self.renamed}
        name = names.get(folded(name), name)
        return Person(name, tuple(old for old, new in names.items() if folded(new) == folded(name)))

    def people_among(self, names: Sequence[str | None]) -> dict[Seat, Person]:
        """The person in each seat whose name is not None. Nobody gets two seats."""
        people = {}
        for seat, name in enumerate(names, 1):
            if name:
                person = self.person(name)
                people[seat] = person if person.seat_among(names) == seat else Person(name)
        return people

    def with_player(self, name: str) -> Self:
        members = dict.fromkeys(filter(None, (*self.members, self.player.name, name)))
        return replace(self, chosen=name, members=tuple(members))

    def with_new_name(self, name: str) -> Self:
        """Renames the player, whose games go with the new name."""
        old = self.player
        renamed = self.renamed | dict.fromkeys([old.key, *old.other_names], name)
        return replace(self, chosen=name, renamed=renamed | {folded(name): name})

    def save(self) -> None:
        write_state(_file(), self)


def load_household(configured: str) -> Household | None:
    if saved := read_state(_file(), Household):
        is_edited = folded(saved.configured) != folded(configured)
        return replace(saved, configured=configured, chosen="" if is_edited else saved.chosen)
    return None


def _file() -> Path:
    return folders.data_dir() / "people.json"
