"""The ways to test yourself, in one place."""

from collections.abc import Iterator
from typing import ClassVar, Final

from ..shell import places
from ..shell.bindings import BACK, bind
from ..shell.hub import Hub
from ..widgets.form import Row

_CHALLENGES: Final = (
    ("Daily deal", "One table a day, the same for everyone.", places.Daily()),
    ("Ladder", "Beat one rival after another, from Doze up to Shark.", places.Ladder()),
    ("Tournament", "A knockout or a league, for 4 to 64 people and bots.", places.Tournaments()),
    ("Trainer", "Your own mistakes again, two drills, and the strategy chart.", places.Trainer()),
)


class ChallengesPage(Hub):
    BINDINGS: ClassVar = [bind("enter", "pass_on", "choose"), BACK]

    def __init__(self, _: places.Challenges) -> None:
        super().__init__("Challenges")

    def rows(self) -> Iterator[Row]:
        return (Row(title, note, self.to(place)) for title, note, place in _CHALLENGES)
