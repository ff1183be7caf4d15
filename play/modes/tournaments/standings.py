"""Who is ahead in a tournament, and what parts those who look level."""

from fractions import Fraction
from itertools import groupby
from typing import Final

from msgspec import Struct

from ....engine.chance import Chance
from .pods import Pod, Rounds

BY_LOT: Final = "lot"
BY_POD_SIZE: Final = "pod size"
BY_WINS: Final = "wins"


class Standing(Struct, frozen=True, kw_only=True):
    entrant: int
    place: int | None
    """The place, shared by equal results. None while still in a knockout's latest round."""
    drawn_place: int | None
    """In a knockout, the place after a lot has parted every tie."""
    round: int
    """The last round that the entrant was drawn in."""
    finishes: tuple[int, ...]
    """The place in each pod played."""
    points: int
    split_by: str = ""
    """What parted this entrant from another whose result looks the same."""

    @property
    def wins(self) -> int:
        return self.finishes.count(1)


class Prizes(Struct, frozen=True):
    points: tuple[int, ...]
    taking_part: int
    pod_size: int | None = None
    """The size of pod that `points` are for. With None, every pod is paid alike."""

    def for_place(self, place: int | None) -> int:
        prize = self.points[place - 1] if place and place <= len(self.points) else 0
        return prize + self.taking_part

    def in_pod(self, pod: Pod, entrant: int) -> int:
        """An entrant's points. First and last get the same in any pod; others fall between."""
        place = pod.place_of(entrant)
        if not self.pod_size:
            return self.for_place(place)
        whole, part = divmod(Fraction((place - 1) * (self.pod_size - 1), len(pod.entrants) - 1), 1)
        above = self.for_place(whole + 1)
        below = self.for_place(whole + 2)
        return round(above + (below - above) * part)


def league_table(rounds: Rounds, prizes: Prizes, seed: int) -> list[Standing]:
    """Rank a league by points, then by pods won. Those still level share a place."""
    finishes: dict[int, list[int]] = {e: [] for pod in rounds[0] for e in pod.entrants}
    earned = dict.fromkeys(finishes, 0)
    for pods in rounds:
        for pod in pods:
            for entrant in pod.order:
                finishes[entrant].append(pod.place_of(entrant))
                earned[entrant] += prizes.in_pod(pod, entrant)
    merit = {e: (earned[e], places.count(1)) for e, places in finishes.items()}
    table = []
    for entrant in sorted(_by_lot(seed, list(merit)), key=merit.__getitem__, reverse=True):
        points, wins = merit[entrant]
        place = 1 + sum(other > (points, wins) for other in merit.values())
        split = any(p == points and w != wins for p, w in merit.values())
        table.append(
            Standing(
                entrant=entrant,
                place=place,
                drawn_place=place,
                round=len(rounds),
                finishes=tuple(finishes[entrant]),
                points=points,
                split_by=BY_WINS if split else "",
            )
        )
    return table


def knockout_standings(rounds: Rounds, prizes: Prizes, seed: int, finished: bool) -> list[Standing]:
    """Rank a knockout by the round reached, then the place in that pod, then the larger pod.

    Those still level share a place, unless they would get different points: then a lot decides.
    """
    merit: dict[int, tuple[int, int, int]] = {}
    finishes: dict[int, list[int]] = {e: [] for pod in rounds[0] for e in pod.entrants}
    last_pod: dict[int, Pod] = {}
    for number, pods in enumerate(rounds, 1):
        for pod in pods:
            for entrant in pod.entrants:
                behind = pod.order.index(entrant) if pod.order else 0
                merit[entrant], last_pod[entrant] = (number, -behind, len(pod.entrants)), pod
                if pod.order:
                    finishes[entrant].append(behind + 1)
    ranked = sorted(_by_lot(seed, list(merit)), key=merit.__getitem__, reverse=True)
    standings: list[Standing] = []
    for (reached, ahead, size), group in groupby(ranked, merit.__getitem__):
        level, first = list(group), len(standings) + 1
        settled = finished or reached < len(rounds)
        needs_lot = len({prizes.for_place(first + n) for n in range(len(level))}) > 1
        sizes_differ = any(m[:2] == (reached, ahead) and m[2] != size for m in merit.values())
        for drawn, entrant in enumerate(level, first):
            by_lot = needs_lot or last_pod[entrant].is_level(entrant)
            split_by = BY_LOT if by_lot else BY_POD_SIZE if sizes_differ else ""
            standings.append(
                Standing(
                    entrant=entrant,
                    place=(drawn if needs_lot else first) if settled else None,
                    drawn_place=drawn if settled else None,
                    round=reached,
                    finishes=tuple(finishes[entrant]),
                    points=prizes.for_place(drawn if settled else None),
                    split_by=split_by if settled else "",
                )
            )
    return standings


def _by_lot(seed: int, entrants: list[int]) -> list[int]:
    return Chance(seed).shuffled("standings", sorted(entrants))
