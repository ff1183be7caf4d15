"""The players who use this computer, which of them is playing, and whose each seat is.

A player is an id, and a name is only its label, so renaming one can move no game.
"""

import secrets
from collections.abc import Iterable, Sequence
from typing import Annotated, Final, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..common.errors import InvalidInput, suggest
from ..common.files import schema
from ..engine.events import Seat
from ..engine.player import HOST, NO_NAME, Name, Occupant, Person, folded, id_as_guest, id_by_name

NAMELESS_IDS: Final = (id_by_name(NO_NAME), id_by_name(HOST))
"""The seats with no id of someone who had given no name. They are the first player's."""
FORMAT: Final = 1
_LONGEST_GUEST_NAME: Final = 90
"""It leaves room for " (guest)" within the limit of a name."""


class Member(Struct, frozen=True, omit_defaults=True):
    """A player in the list."""

    name: Name
    ids: Annotated[tuple[str, ...], Meta(min_length=1)]
    """Their own id, and then those of all other seats that are theirs."""
    former_names: tuple[str, ...] = ()
    is_first: bool = False
    """Whether this was the computer's first player, whose choices are in menu.json."""
    is_guest: bool = False
    """Whether they have only ever sat in over a network."""
    is_removed: bool = False
    """A removed player stays in the file, so that nobody else is given their games."""


def new_id() -> str:
    """A player's id. The letter keeps YAML from reading it as a number."""
    return f"p{secrets.token_hex(6)}"


def player_name(typed: str) -> str:
    """Tidy and check a name that someone has typed for a player."""
    name = " ".join(typed.split())
    if not folded(name):
        raise InvalidInput("Type a name first.")
    if folded(name) in (folded(NO_NAME), folded(HOST)):
        raise InvalidInput(f"{name} is what someone with no name is called. Choose another.")
    if "," in name:
        raise InvalidInput("A name cannot have a comma, since commas separate people at a table.")
    checked: str = schema.check(name, Name, "a name")
    return checked


def _name_as_guest(name: str) -> str:
    """What a guest is called, to tell them from the player who has their name here."""
    return f"{name[:_LONGEST_GUEST_NAME]} (guest)"


class Household(Struct, frozen=True):
    members: tuple[Member, ...] = ()
    current: str = ""
    """The id of the one who is playing."""
    configured: str = NO_NAME
    """What `player` in config.yaml said when it was last read."""
    format: int = FORMAT

    def __post_init__(self) -> None:
        if len({each.ids[0] for each in self.members}) < len(self.members):
            raise ValueError("two players have the same id")

    @property
    def player(self) -> Person:
        """Whom the menu, the drills and the daily deal are for."""
        member = self.holder_of(self.current)
        return self._as_person(member) if member else Person(self.configured)

    @property
    def players(self) -> list[Person]:
        return [self._as_person(each) for each in self.members if not each.is_removed]

    @property
    def is_blank(self) -> bool:
        """Whether it has only the nameless player that every computer starts with."""
        return [each.name for each in self.members] == [NO_NAME]

    def holder_of(self, id: str) -> Member | None:
        return next((each for each in self.members if id in each.ids), None)

    def named(self, name: str) -> Member | None:
        """The player who has this name now."""
        present = (each for each in self.members if not each.is_removed)
        return next((each for each in present if folded(each.name) == folded(name)), None)

    def person(self, name: str) -> Person:
        """The player who has this name now, or else a stranger of that name."""
        member = self.named(name)
        if not member and id_by_name(name) in NAMELESS_IDS:
            first = self.holder_of(NAMELESS_IDS[0])
            member = self.named(NO_NAME) or (first if first and not first.is_removed else None)
        return self._as_person(member) if member else Person(name, taken=self._every_id)

    def guest(self, name: str) -> Person:
        """Whoever sits in over a network under this name, as against its player here."""
        if member := self.holder_of(id_as_guest(name)):
            return self._as_person(member)
        return Person(_name_as_guest(name), (id_as_guest(name),), self._every_id)

    def owners(self, occupants: Sequence[Occupant | None]) -> dict[Seat, Person]:
        """Whose each person's seat is. Nobody has two, so a second is a stranger's."""
        owners = {}
        for seat, occupant in enumerate(occupants, 1):
            if occupant:
                member = self.holder_of(occupant.id)
                person = self._as_person(member) if member else self.person(occupant.name)
                is_theirs = person.seat_among(occupants) == seat
                owners[seat] = person if is_theirs else Person(occupant.name, (occupant.id,))
        return owners

    def is_removed(self, person: Person) -> bool:
        return bool((member := self.holder_of(person.id)) and member.is_removed)

    def present_name(self, name: str) -> str | None:
        """What the player who had this name is called now, or None if they were removed."""
        for each in () if self.named(name) else reversed(self.members):
            if folded(name) in map(folded, (each.name, *each.former_names)):
                return None if each.is_removed else each.name
        return name

    def including(self, names: Iterable[str]) -> Self:
        """With a player for each of these names, typed at this keyboard. A new name makes one."""
        household = self
        for name in names:
            own = NO_NAME if id_by_name(name) in NAMELESS_IDS else name
            member = household.holder_of(household.person(name).id) or Member(own, (new_id(),))
            household = household.with_member(replace(member, is_guest=False))
        return household

    def adding(self, name: str) -> Self:
        self._check_free(name)
        return self.including([name])

    def playing_as(self, name: str) -> Self:
        """With this name's player, who is made if need be, as the one who is playing."""
        household = self.including([name])
        return replace(household, current=household.person(name).id)

    def giving_name(self, name: str) -> Self:
        """After the one who is playing says their name. If they had none, they keep their games."""
        if self.player.name == NO_NAME and self.player.id and not self.person(name).id:
            return self.renaming(NO_NAME, name)
        return self.playing_as(name)

    def renaming(self, old: str, new: str) -> Self:
        member = self._required(old)
        if folded(new) != folded(member.name):
            self._check_free(new)
        former = tuple(dict.fromkeys((*member.former_names, member.name)))
        return self.with_member(replace(member, name=new, former_names=former))

    def merging(self, source: str, target: str) -> Self:
        """With one player's games given to another, who takes their place."""
        gone, kept = self._required(source), self._required(target)
        if gone == kept:
            raise InvalidInput(f"{source} and {target} are one player already")
        whole = replace(
            kept,
            ids=(*kept.ids, *gone.ids),
            former_names=(*kept.former_names, gone.name, *gone.former_names),
            is_guest=kept.is_guest and gone.is_guest,
        )
        rest = tuple(each for each in self.members if each != gone)
        return replace(self, members=rest).with_member(whole)

    def removing(self, name: str) -> Self:
        member = self._required(name)
        household = self.with_member(replace(member, is_removed=True))
        if self.current not in member.ids:
            return household
        here = (each for each in household.members if not each.is_removed and not each.is_guest)
        return household.playing_as(next((each.name for each in here), NO_NAME))

    def with_member(self, member: Member) -> Self:
        """With this player added, or in place of the one who has their id."""
        members = {each.ids[0]: each for each in (*self.members, member)}
        return replace(self, members=tuple(members.values()))

    def joined_by(self, other: "Household") -> Self:
        """With the players of another computer's list. Two of one name are taken to be one."""
        household = self
        for each in other.members:
            if not household.holder_of(each.ids[0]):
                ids = tuple(id for id in each.ids if not household.holder_of(id))
                namesake = None if each.is_removed else household.named(each.name)
                member = namesake or replace(each, ids=(), is_first=False)
                household = household.with_member(replace(member, ids=(*member.ids, *ids)))
        return household

    def finding(self, occupants: Iterable[Occupant]) -> Self:
        """With everyone in these seats, given newest first, made a player or joined to one.

        That fixes who owns the seats that go by name, so it comes before any rename.
        """
        household = self
        # People at this keyboard come first, so that a guest never takes one of their names.
        for occupant in sorted(dict.fromkeys(occupants), key=lambda each: each.is_guest):
            if not household.holder_of(occupant.id):
                household = household.with_member(household._new_owner_of(occupant))
        return household

    def _new_owner_of(self, occupant: Occupant) -> Member:
        """The player of the seat's name, or else a new one, with the seat's id among theirs."""
        id, name, is_guest = occupant
        member = self.holder_of(self.person(name).id)
        if member and is_guest and not member.is_guest:
            name = _name_as_guest(name)
            member = self.named(name)
        if member:
            return replace(member, ids=(*member.ids, id), is_guest=member.is_guest and is_guest)
        is_only_a_name = id in (id_by_name(occupant.name), id_as_guest(occupant.name))
        return Member(name, (new_id(), id) if is_only_a_name else (id,), is_guest=is_guest)

    @property
    def _every_id(self) -> frozenset[str]:
        return frozenset(id for each in self.members for id in each.ids)

    def _as_person(self, member: Member) -> Person:
        return Person(member.name, member.ids, self._every_id)

    def _required(self, name: str) -> Member:
        if not (member := self.named(name)):
            names = [each.name for each in self.players]
            raise InvalidInput(f"there is no player called {name!r}; {suggest(name, names)}")
        return member

    def _check_free(self, name: str) -> None:
        if other := self.named(name):
            raise InvalidInput(f"{other.name} already plays here. Merge the two if they are one.")
