"""A tournament's entrants and rounds. Its fields are the keys of a saved tournament."""

from collections import Counter
from datetime import datetime
from typing import Annotated, Final, Generic

from msgspec import Meta, Struct

from ....engine.chance import Chance
from ....engine.games import GAMES
from ....engine.player import Name, Occupant, Person, Player
from ....engine.rules import Family, RulesT
from ....settings.settings import Points
from .pods import POD_SIZE, Pod, Rounds, count_pods, draw_pods, pods_by_standing
from .standings import Prizes, Standing, knockout_standings, league_table

ENTRANTS: Final = range(4, 65)
LEAGUE_ROUNDS: Final = range(1, 51)
USUAL_LEAGUE_ROUNDS: Final = 4

LeagueRounds = Annotated[int, Meta(ge=LEAGUE_ROUNDS[0], le=LEAGUE_ROUNDS[-1])]
PodSize = Annotated[int, Meta(ge=2, le=ENTRANTS[-1])]


class Bracket(Struct, Generic[RulesT], kw_only=True, omit_defaults=True):
    format: int
    game: Name
    title: Name
    family: Family
    started: datetime
    seed: int
    league_rounds: LeagueRounds | None = None
    """How many rounds a league has. None for a knockout."""
    points: tuple[Points, ...]
    taking_part: Points
    points_for_pod_of: PodSize | None = None
    """The size of pod that `points` are for, with others in proportion. None pays all alike."""
    rules: RulesT
    entrants: tuple[Player, ...]
    rounds: Rounds

    @property
    def kind(self) -> str:
        return "league" if self.league_rounds else "knockout"

    @property
    def prizes(self) -> Prizes:
        return Prizes(self.points, self.taking_part, self.points_for_pod_of)

    @property
    def finished(self) -> bool:
        latest = self.rounds[-1]
        is_last = len(self.rounds) == self.league_rounds if self.league_rounds else len(latest) == 1
        return is_last and all(pod.order for pod in latest)

    @property
    def champions(self) -> list[Player]:
        """The winners, once it is finished. A league's title can be shared."""
        standings = self.standings() if self.finished else []
        return [self.player(each.entrant) for each in standings if each.place == 1]

    @property
    def people(self) -> list[Player]:
        return [player for player in self.entrants if not player.bot]

    def player(self, entrant: int) -> Player:
        return self.entrants[entrant - 1]

    def is_open_to(self, person: Person) -> bool:
        """Whether this person entered, or no person did."""
        occupants = [*map(Occupant.of, self.entrants)]
        return not any(occupants) or bool(person.seat_among(occupants))

    def has_people(self, pod: Pod) -> bool:
        return any(not self.player(entrant).bot for entrant in pod.entrants)

    def round_name(self, index: int) -> str:
        is_final = not self.league_rounds and len(self.rounds[index]) == 1
        return "Final" if is_final else f"Round {index + 1}"

    @property
    def _pod_limits(self) -> tuple[int, int]:
        """The most seats in a pod, and the most people."""
        game = GAMES[self.family]
        return game.largest_pod, min(game.largest_pod, game.most_people)

    def pods_to_come(self) -> list[int]:
        """How many pods each undrawn round of a knockout will have, if the keyboard allows."""
        counts = [len(self.rounds[-1])]
        while counts[-1] > 1:
            counts.append(count_pods(counts[-1], 0, *self._pod_limits))
        return counts[1:]

    def draw_round(self) -> bool:
        """Draw the next round, if one is due."""
        if self.rounds and (self.finished or not all(pod.order for pod in self.rounds[-1])):
            return False
        chance = Chance(f"{self.seed}/round {len(self.rounds) + 1}")
        field = self._next_field(chance)
        people = [entrant for entrant in field if not self.player(entrant).bot]
        seats, keyboard = self._pod_limits
        if self.league_rounds:
            turns = self._times_in_small_pods()
            pods = pods_by_standing(field, people, seats, chance, keyboard, turns)
        else:
            pods = draw_pods(field, people, seats, chance, keyboard)
        self.rounds += (tuple(Pod(tuple(pod)) for pod in pods),)
        return True

    def begin(self) -> None:
        """Draw the first round, and settle which size of pod a league's points are for."""
        self.draw_round()
        if self.league_rounds:
            # Points for a fifth place or lower are used wherever a pod has such a place.
            largest = max(len(pod.entrants) for pod in self.rounds[0])
            self.points_for_pod_of = max(POD_SIZE, min(len(self.points), largest))

    def _times_in_small_pods(self) -> Counter[int]:
        times = Counter[int]()
        for pods in self.rounds:
            largest = max(len(pod.entrants) for pod in pods)
            times.update(e for pod in pods if len(pod.entrants) < largest for e in pod.entrants)
        return times

    def _next_field(self, chance: Chance) -> list[int]:
        everyone = list(range(1, len(self.entrants) + 1))
        if not self.league_rounds:
            return [pod.order[0] for pod in self.rounds[-1]] if self.rounds else everyone
        # A fresh lot for each round, so that no entrant wins every tie for the higher pod.
        places = {each.entrant: each.place or 0 for each in self.standings()} if self.rounds else {}
        return sorted(chance.shuffled("draw", everyone), key=lambda entrant: places.get(entrant, 0))

    def standings(self, after: int | None = None) -> list[Standing]:
        """The standings, best first. A league's can be had as they were `after` some rounds."""
        if self.league_rounds:
            return league_table(self.rounds[:after], self.prizes, self.seed)
        return knockout_standings(self.rounds, self.prizes, self.seed, self.finished)
