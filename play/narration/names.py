"""How the table's text refers to each seat."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Self

from ...ai.face import Face, Feeling
from ...common.text.cells import clip
from ...engine.events import Remark, Seat
from ...engine.player import NO_NAME, does, folded
from ..table.updates import MoodInfo, TableInfo


class Names:
    def __init__(self, table: TableInfo, here: Sequence[Seat] | None = None) -> None:
        """`here` are the people at this screen, if known. One alone is spoken to as "you"."""
        self.people = table.people if here is None else tuple(here)
        self.full = {seat: info.name for seat, info in enumerate(table.seats, 1)}
        self.short = {seat: clip(name, 18) for seat, name in self.full.items()}
        self.faces = table.faces
        self.moods = table.moods
        self._taken_over = table.people if table.mode == "takeover" else ()
        called_you = next((seat for seat in self.people if self.full[seat] == NO_NAME), None)
        self._you = here[0] if here and len(here) == 1 else called_you
        for seat, name in self.full.items():
            if folded(name) == folded(NO_NAME) and seat != self._you:
                self.short[seat] = f"Seat {seat}"  # Or one sentence would have two of you.

    @property
    def home(self) -> Seat:
        """The seat at the bottom of the screen."""
        return self.people[0] if self.people else 1

    def clipped(self, cells: int) -> Self:
        """The same names, cut shorter for a narrow place."""
        twin = copy(self)
        twin.short = {seat: clip(name, cells) for seat, name in self.short.items()}
        return twin

    def is_you(self, seat: Seat | None) -> bool:
        return seat == self._you

    def who(self, seat: Seat) -> str:
        return "You" if self.is_you(seat) else self.short[seat]

    def whom(self, seat: Seat) -> str:
        return "you" if self.is_you(seat) else self.short[seat]

    def does(self, seat: Seat, verb: str) -> str:
        return does(self.who(seat), verb)

    def was(self, seat: Seat) -> str:
        """The form of the verb that goes with `who` and `whom`."""
        return "were" if self.is_you(seat) else "was"

    def quote(self, remark: Remark) -> str:
        return f"{self.short[remark.seat]}: “{remark.text}”"

    def face(self, seat: Seat, feeling: Feeling) -> str:
        return self.faces.get(seat, Face()).line(feeling)

    def mood(self, seat: Seat, moods: Mapping[Seat, str | None]) -> MoodInfo | None:
        """A seat's mood, if any. Someone who takes over from a bot does not take on its mood."""
        if not (name := moods.get(seat)) or seat in self._taken_over:
            return None
        return next(
            (each for each in self.moods.get(seat, ()) if each.name == name), MoodInfo(name)
        )

    def third_person(self) -> dict[Seat, str]:
        """Names that take "is" and "has"."""
        return {seat: "your seat" if name == "You" else name for seat, name in self.short.items()}
