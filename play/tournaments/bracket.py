"""A tournament's draw and standings. Its fields are the keys of a saved tournament."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Final, Generic

from msgspec import Struct

from ...engine.chance import Chance
from ...engine.games import most_people
from ...engine.rules import Family
from ...replays.header import Name, Player, RulesT
from ...settings.settings import Points

POD_SIZE: Final = 4
ENTRANTS: Final = range(4, 65)


class Pod(Struct, omit_defaults=True):
    entrants: tuple[int, ...]
    """In seat order. Entrants are numbered from 1."""
    replay: str | None = None
    order: tuple[int, ...] = ()
    """The same entrants, winner first, once the pod is played."""


class Standing(Struct, frozen=True):
    entrant: int
    place: int | None
    """None until that entrant's last round is over."""
    beaten: bool
    round: int
    points: int


class Bracket(Struct, Generic[RulesT], kw_only=True):
    format: int
    game: Name
    title: Name
    family: Family
    started: datetime
    seed: int
    points: tuple[Points, ...]
    taking_part: Points
    rules: RulesT
    entrants: tuple[Player, ...]
    rounds: tuple[tuple[Pod, ...], ...]

    @property
    def finished(self) -> bool:
        return len(self.rounds[-1]) == 1 and bool(self.rounds[-1][0].order)

    def player(self, entrant: int) -> Player:
        return self.entrants[entrant - 1]

    def has_people(self, pod: Pod) -> bool:
        return any(not self.player(entrant).bot for entrant in pod.entrants)

    def round_name(self, index: int) -> str:
        return "Final" if len(self.rounds[index]) == 1 else f"Round {index + 1}"

    def draw_round(self) -> bool:
        """Draw the next round, if one is due."""
        if not self.rounds:
            field = list(range(1, len(self.entrants) + 1))
        elif self.finished or not all(pod.order for pod in self.rounds[-1]):
            return False
        else:
            field = [pod.order[0] for pod in self.rounds[-1]]
        people = [entrant for entrant in field if not self.player(entrant).bot]
        chance = Chance(f"{self.seed}/round {len(self.rounds) + 1}")
        pods = draw_pods(field, people, self.rules.SEATS[-1], chance, most_people(self.rules))
        self.rounds += (tuple(Pod(tuple(pod)) for pod in pods),)
        return True

    def standings(self) -> list[Standing]:
        """By the round reached, then the place in that pod, then the larger pod, then by lot."""
        merit: dict[int, tuple[int, int, int]] = {}
        for number, pods in enumerate(self.rounds, 1):
            for pod in pods:
                for entrant in pod.entrants:
                    behind = pod.order.index(entrant) if pod.order else 0
                    merit[entrant] = number, -behind, len(pod.entrants)
        by_lot = Chance(self.seed).shuffled("standings", sorted(merit))
        standings = []
        for place, entrant in enumerate(sorted(by_lot, key=merit.__getitem__, reverse=True), 1):
            reached = merit[entrant][0]
            settled = self.finished or reached < len(self.rounds)
            prize = self.points[place - 1] if settled and place <= len(self.points) else 0
            standings.append(
                Standing(
                    entrant,
                    place if settled else None,
                    merit[entrant][1] < 0,
                    reached,
                    prize + self.taking_part,
                )
            )
        return standings


def draw_pods(
    field: Sequence[int],
    people: Collection[int],
    seat_limit: int,
    chance: Chance,
    keyboard: int = POD_SIZE,
) -> list[list[int]]:
    """Pods of four, with those left over added at random where there is a seat."""
    count = max(1, len(field) // POD_SIZE)
    while count * seat_limit < len(field) or count * keyboard < len(people):
        count += 1
    drawn = chance.shuffled("draw", field)
    if len(people) > keyboard:
        drawn.sort(key=lambda entrant: entrant not in people)  # So that no pod outgrows a keyboard.
    pods = [drawn[first : count * POD_SIZE : count] for first in range(count)]
    for entrant in drawn[count * POD_SIZE :]:
        roomy = [pod for pod in pods if len(pod) < seat_limit]
        chance.draw(f"left over {entrant}", roomy, 1)[0].append(entrant)
    return [chance.shuffled(f"seats {number}", pod) for number, pod in enumerate(pods)]
