"""The table of a pile game, for live games and for replays."""

from math import ceil
from typing import Final

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Offset, Region, Size

from ...ai.face import PORTRAIT_WIDTH
from ...engine.cards import FACE_DOWN
from ...engine.events import Seat
from ...narration.ers.scene import Scene, SeatScene, Sweep
from ...narration.names import Names
from ...text.cells import clip
from ..widgets.board import Anchor, Board
from ..widgets.card_art import SIZES, chips, side_by_side, stacked
from ..widgets.layout import has_room_for_portraits, pile_scale
from ..widgets.panel import Panel
from ..widgets.portrait import one_line, portrait
from .pile import Pile

_SIDES: Final = {0: [], 1: [0.5], 2: [0.75, 0.25], 3: [0.8, 0.5, 0.2]}
_MOOD_STYLES: Final = {"good": "bold $good", "bad": "bold $bad", "": "bold"}
_SMALL: Final = Size(18, 3), Size(100, 24)
"""A seat, and the most room that the ring of seats takes."""
_LARGE: Final = Size(24, 5), Size(136, 36)
_WITH_PORTRAITS: Final = Size(32, 7), Size(156, 42)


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
        self._has_portraits = False
        self._scene: Scene | None = None

    def compose(self) -> ComposeResult:
        yield from super().compose()
        # These come last, so that a swept pile passes under their words.
        yield from (self.pile, self._situation, self._outcome)

    def on_resize(self) -> None:
        self.scale = pile_scale(self.size)
        seat, widest = _SMALL if self.scale == 2 else _LARGE
        self._has_portraits = has_room_for_portraits(self.size)
        if self._has_portraits:
            seat, widest = _WITH_PORTRAITS
        self.arrange_seats(_anchors(len(self.seats)), seat, widest)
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
            title = self.title_of(seat)
            if seat in self.key_hints and self.scale == 2:
                title = f"{clip(title, 8)}: {part.cards}"  # The keys take the count's place.
            self.seats[seat].show(title, part.status, part.mood, hand)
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

    def _hand(self, seat: Seat, part: SeatScene, cards_in_play: int) -> Content:
        face, width = self.names.faces.get(seat), self.seats[seat].spot.width - 2
        if self.scale == 2:
            if seat in self.key_hints:
                return self._keys(seat)
            if part.face_up is not None:
                return _number(part) + self._cards(part, width - 3)
            if face:
                return _count(part, cards_in_play, width - 5) + one_line(face, part.feeling)
            return _count(part, cards_in_play, width)
        beside = portrait(face, part.feeling) if face and self._has_portraits else []
        width -= PORTRAIT_WIDTH if beside else 0
        style = Content.styled(clip(self.names.styles[seat], width - 7), "italic $quiet")
        head = one_line(face, part.feeling) + " " + style if face and not beside else style
        last = self._keys(seat) if seat in self.key_hints else self._cards(part, width - 1)
        lines = [head, _count(part, cards_in_play, width), last]
        if not self._has_portraits:
            return stacked(lines)
        lines = [line.pad_left(1) for line in (Content(), *lines)]
        return stacked(side_by_side(beside, lines) if beside else lines)

    def _cards(self, part: SeatScene, width: int) -> Content:
        return chips((part.face_up or ())[: width // 4], self.look)

    def _keys(self, seat: Seat) -> Content:
        flip, slap = (Content.styled(f"[{key}]", "bold reverse") for key in self.key_hints[seat])
        return Content.assemble(flip, "flip ", slap, "slap")


def _number(part: SeatScene) -> Content:
    return Content.styled(f"{part.cards:>2} ", "bold")


def _count(part: SeatScene, cards_in_play: int, width: int) -> Content:
    count = _number(part)
    room = width - count.cell_length - 2
    filled = ceil(room * part.cards / max(1, cards_in_play))
    return count + Content.assemble(("█" * filled, "$ink"), ("░" * (room - filled), "$line"), " ")
