"""How the table's text refers to each seat."""

from rich.cells import cell_len, set_cell_size

from ...engine.events import Seat
from ...glyphs import printable
from ...replays.header import Header


def clip(text: str, cells: int) -> str:
    return text if cell_len(text) <= cells else set_cell_size(text, max(0, cells - 1)) + "…"


def fit(text: str, cells: int) -> str:
    return set_cell_size(clip(text, cells), cells)


class Cast:
    def __init__(self, header: Header, me: Seat | None = None) -> None:
        """`me` is spoken to as "you"."""
        self.header = header
        self.people = header.people
        self._you = me or next((s for s in self.people if header.names[s] == "You"), None)
        self.names = {seat: clip(name, 18) for seat, name in header.names.items()}

    @property
    def home(self) -> Seat:
        """The seat at the bottom of the screen."""
        return self.people[0] if self.people else 1

    def is_you(self, seat: Seat | None) -> bool:
        return seat == self._you

    def who(self, seat: Seat) -> str:
        return "You" if self.is_you(seat) else self.names[seat]

    def whom(self, seat: Seat) -> str:
        return "you" if self.is_you(seat) else self.names[seat]

    def does(self, seat: Seat, verb: str) -> str:
        return f"You {verb}" if self.is_you(seat) else f"{self.names[seat]} {verb}s"

    def third_person(self) -> dict[Seat, str]:
        """Names that take "is" and "has"."""
        return {s: "your seat" if name == "You" else name for s, name in self.names.items()}

    def style(self, seat: Seat) -> str:
        player = self.header.seats[seat - 1]
        return printable(str((player.settings or {}).get("style") or ""))
