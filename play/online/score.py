"""The evening's score. It is kept by who owns a seat, since names change and are taken again."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final

from ...engine.events import Seat
from ...engine.player import Player, folded
from .invite import new_token

MOST_SCORED: Final = 100

Owner = str
"""One of the host's people, a guest or a bot, for as long as the room is open."""


def person_called(name: str, is_guest: bool) -> Owner:
    return f"{'guest' if is_guest else 'host'}:{folded(name)}"


def owners_of(players: Sequence[Player], guests: Container[Seat] = ()) -> dict[Seat, Owner]:
    """Who owns each seat. Two of one bot are told apart by their order."""
    owners, seen = {}, Counter[str]()
    for seat, player in enumerate(players, 1):
        if player.bot:
            seen[player.bot] += 1
            owners[seat] = f"bot:{player.bot}:{seen[player.bot]}"
        else:
            owners[seat] = person_called(player.name, seat in guests)
    return owners


@dataclass
class Score:
    wins: Counter[Owner] = field(default_factory=Counter)
    names: dict[Owner, str] = field(default_factory=dict)
    """What each of those who have won was last called."""
    leader: Owner | None = None
    """Who won the last game, and so leads in the next."""

    def add_game(self, winners: Mapping[Owner, str]) -> None:
        self.leader = next(iter(winners), None)
        self.wins.update(list(winners))
        self.wins = Counter(dict(self.wins.most_common(MOST_SCORED)))
        names = self.names | dict(winners)
        self.names = {owner: names[owner] for owner in self.wins}

    def move(self, old: Owner, new: Owner, name: str | None = None) -> None:
        """File someone's wins and their lead under `new`, and under `name` if it is given."""
        if old in self.wins:
            last_name = self.names.pop(old)
            self.wins[new], self.names[new] = self.wins.pop(old), name or last_name
        if self.leader == old:
            self.leader = new

    def retire(self, owner: Owner) -> None:
        """Keep the wins of someone who is sent away from whoever takes their name or place."""
        self.move(owner, f"gone:{new_token()}")

    def standings(self, present: Mapping[Owner, str]) -> list[tuple[str, int, bool]]:
        """Each winner's name and wins, and whether someone else now goes by that name."""
        names = {owner: present.get(owner, name) for owner, name in self.names.items()}
        uses = Counter(map(folded, (names | dict(present)).values()))
        return [
            (names[owner], wins, owner not in present and uses[folded(names[owner])] > 1)
            for owner, wins in self.wins.most_common()
        ]
