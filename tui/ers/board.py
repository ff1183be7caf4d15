"""The table of a pile game, for live games and for replays."""

from collections.abc import Mapping
from typing import Final

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.geometry import Offset, Region, Size

from ...common.text.cells import clip
from ...engine.cards import FACE_DOWN
from ...engine.events import Seat
from ...play.narration.ers.deeds import Deeds
from ...play.narration.ers.scene import Scene, Sweep
from ...play.narration.names import Names
from ..widgets.board import Anchor, Board
from ..widgets.card_art import SIZES
from ..widgets.layout import has_room_for_portraits, pile_scale
from ..widgets.panel import Panel
from .pile import Pile
from .seat import Sitter, seat_content

_SIDES: Final = {0: [], 1: [0.5], 2: [0.75, 0.25], 3: [0.8, 0.5, 0.2]}
_MOOD_STYLES: Final = {"good": "bold $good", "bad": "bold $bad", "": "bold"}
_SMALL: Final = Size(18, 3), Size(100, 24)
"""A seat, and the most room that the ring of seats takes."""
_WITH_PORTRAITS: Final = Size(32, 6), Size(156, 42)
_TALL: Final = 9
"""A small seat with a portrait above its cards."""
_WIDE: Final = 42


def _anchors(seats: int) -> list[Anchor]:
    side = _SIDES[(seats - 1) // 2]
    top: list[Anchor] = [(0.5, 0)] if seats % 2 == 0 else []
    return [(0.5, 1), *((0, y) for y in side), *top, *((1, y) for y in reversed(side))]


class ErsBoard(Board):
    def __init__(self, names: Names) -> None:
        super().__init__(names)
        self.pile = Pile()
        self.key_hints: dict[Seat, tuple[str, str]] = {}
        """The flip and slap keys of each person who shares the keyboard."""
        self._situation = Panel(id="situation")
        self._outcome = Panel(id="outcome")
        self._outcome_width = 0
        self.deeds: Mapping[Seat, Deeds] = {}
        self._scene: Scene | None = None

    def compose(self) -> ComposeResult:
        yield from super().compose()
        # These come last, so that a swept pile passes under their words.
        yield from (self.pile, self._situation, self._outcome)

    def on_resize(self) -> None:
        self.scale = pile_scale(self.size)
        seat, widest = _WITH_PORTRAITS if has_room_for_portraits(self.size) else _SMALL
        self.arrange_seats(_anchors(len(self.seats)), seat, widest)
        if seat == _SMALL[0]:
            self._spread_out()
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

    def _spread_out(self) -> None:
        """Small seats grow into the room that the pile and their neighbors leave."""
        taller = {1: _TALL - 3, 2: 3}.get((len(self.seats) - 1) // 2, 0)
        wider = (_WIDE - _SMALL[0].width) // 2
        for box, (across, _) in zip(self.seats.values(), _anchors(len(self.seats)), strict=True):
            growth = (0, wider) * 2 if across == 0.5 else (taller // 2, 0, taller - taller // 2, 0)
            box.spot = box.spot.grow(growth)
            box.place(box.spot)

    def show(self, scene: Scene) -> None:
        self._scene = scene
        if not self.ring:
            return
        self.pile.show(scene.middle)
        for seat, part in scene.seats.items():
            box = self.seats[seat]
            keys = self.key_hints.get(seat)
            sitter = Sitter(
                face=self.names.faces.get(seat),
                feeling=part.feeling,
                style=self.names.styles[seat],
                cards=part.cards,
                cards_in_play=scene.cards_in_play,
                face_up=part.face_up,
                deeds=self.deeds.get(seat, Deeds()),
                keys=keys,
            )
            room = box.spot.shrink((1, 1, 1, 1)).size
            title = self.title_of(seat)
            if keys and room.height == 1:
                title = f"{clip(title, 8)}: {part.cards}"  # The keys take the count's place.
            box.show(title, part.status, part.mood, seat_content(sitter, room, self.look))
        self._situation.put(scene.situation, "bold $gold")
        fits = cell_len(" ".join(scene.outcome)) <= self._outcome_width
        outcome = (" " if fits else "\n").join(scene.outcome)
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
