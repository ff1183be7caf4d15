"""The table of a pile game, for live games and for replays."""

from math import ceil
from typing import Final

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Offset, Region, Size

from ...engine.cards import FACE_DOWN
from ...engine.events import Seat
from ...telling.ers.scene import Scene, SeatScene, Sweep
from ...telling.names import Names
from ...telling.text import clip
from ..widgets.board import Anchor, Board
from ..widgets.card_art import SIZES, chips, stacked
from ..widgets.layout import pile_scale
from ..widgets.panel import Panel
from .pile import Pile

_SIDES: Final = {0: [], 1: [0.5], 2: [0.75, 0.25], 3: [0.8, 0.5, 0.2]}
_MOOD_STYLES: Final = {"good": "bold $good", "bad": "bold $bad", "old": "$quiet", "": "bold"}


def _anchors(seats: int) -> list[Anchor]:
    side = _SIDES[(seats - 1) // 2]
    top: list[Anchor] = [(0.5, 0)] if seats % 2 == 0 else []
    return [(0.5, 1), *((0, y) for y in side), *top, *((1, y) for y in reversed(side))]


class ErsBoard(Board):
    def __init__(self, names: Names) -> None:
        super().__init__(names)
        self.pile = Pile()
        self.key_hints: dict[Seat, str] = {}
        self._situation = Panel(id="situation")
        self._outcome = Panel(id="outcome")
        self._outcome_width = 0
        self._scene: Scene | None = None

    def compose(self) -> ComposeResult:
        yield from (self.pile, self._situation, self._outcome)
        yield from super().compose()

    def on_resize(self) -> None:
        self.scale = pile_scale(self.size)
        seat = Size(24, 5) if self.scale == 3 else Size(18, 3)
        self.arrange_seats(
            _anchors(len(self.seats)), seat, Size(136, 36) if self.scale == 3 else Size(100, 24)
        )
        self.pile.scale = self.scale
        self.pile.width = middle = min(self.ring.width - 2 * seat.width, 67) - 1
        rows = SIZES[self.scale][1]
        words = max(1, min(3, self.ring.height - 2 * seat.height - rows - 1))
        x, y = self.middle((middle, rows + 1 + words))
        self.pile.place(Region(x, y, middle, rows))
        self._situation.place(Region(x, y + rows, middle, 1))
        outcome = Region(x, y + rows + 1, middle, words)
        wider = outcome.grow((0, 8, 0, 8))
        crowded = any(box.spot.overlaps(wider) for box in self.seats.values())
        outcome = outcome if crowded else wider
        self._outcome.place(outcome)
        self._outcome_width = outcome.width
        if self._scene:
            self.show(self._scene)

    def show(self, scene: Scene) -> None:
        self._scene = scene
        if not self.ring:
            return
        self.pile.show(scene.middle)
        for seat, part in scene.seats.items():
            hand = self._hand(seat, part, scene.cards_in_play)
            self.seats[seat].show(self.title_of(seat), part.status, part.mood, hand)
        self._situation.put(scene.situation, "bold $gold")
        outcome = scene.outcome
        if cell_len(outcome) > self._outcome_width:
            outcome = outcome.replace(": ", ":\n", 1)
        self._outcome.put(outcome, _MOOD_STYLES[scene.outcome_mood])
        if scene.sweep:
            self._sweep(scene.sweep)
        else:
            self.land_cards()

    def _sweep(self, sweep: Sweep) -> None:
        """Slide the pile to the seat that took it."""
        width, height = SIZES[1]
        x, y = self.seats[sweep.to].spot.center
        lowest = self.size.height - height
        end = Offset(round(x - width / 2), min(max(0, round(y - height / 2)), lowest))
        self.flying[0].fly(FACE_DOWN, 1, self.middle(SIZES[1]), end, sweep.progress)

    def _hand(self, seat: Seat, part: SeatScene, cards_in_play: int) -> Content:
        count = Content.styled(f"{part.cards:>2} ", "bold")
        width = self.seats[seat].spot.width - 2 - count.cell_length
        filled = ceil((width - 1) * part.cards / max(1, cards_in_play))
        lines = [Content.assemble(("█" * filled, "$ink"), ("░" * (width - 1 - filled), "$line"))]
        if part.face_up is not None:
            lines.append(chips(part.face_up[: width // 4], self.look))
        elif seat in self.key_hints:
            lines.append(Content.styled(clip(self.key_hints[seat], width), "bold $gold"))
        if self.scale == 2:
            return count + lines[-1]
        style = Content.styled(clip(self.names.styles[seat], width), "italic $quiet")
        return stacked(
            [style.pad_left(3), count + lines[0], *(line.pad_left(3) for line in lines[1:])]
        )
