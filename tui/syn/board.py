"""The table of Screw Your Neighbor, for live games and for replays."""

from math import inf
from typing import Final

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Offset, Region, Size

from ...ai.face import Face
from ...common.text.cells import clip
from ...engine.cards import FACE_DOWN
from ...engine.events import Seat
from ...engine.syn.view import SynView
from ...play.narration.names import Names
from ...play.narration.syn.scene import SeatScene, stage
from ...play.narration.syn.story import lives_left
from ..widgets.board import Anchor, Board
from ..widgets.card_art import SIZES, card_lines, side_by_side, small_card, stacked
from ..widgets.layout import crowd_scale, hand_scale
from ..widgets.panel import Panel
from ..widgets.portrait import one_line, portrait
from .middle import Middle
from .seat_words import seat_words

_ANCHORS: Final[dict[int, list[Anchor]]] = {
    2: [(0.5, 1), (0.5, 0)],
    3: [(0.5, 1), (0.12, 0), (0.88, 0)],
    4: [(0.5, 1), (0, 0.5), (0.5, 0), (1, 0.5)],
    5: [(0.5, 1), (0, 1), (0.2, 0), (0.8, 0), (1, 1)],
    6: [(0.5, 1), (0, 1), (0, 0), (0.5, 0), (1, 0), (1, 1)],
}
_SEAT_SIZES: Final = {0: Size(16, 5), 1: Size(25, 7), 2: Size(32, 11), 3: Size(44, 15)}


class SynBoard(Board):
    def __init__(self, names: Names) -> None:
        super().__init__(names)
        self._deck = Panel()
        self._middle = None if len(self.seats) in _ANCHORS else Middle(names)
        self._shown: tuple[SynView, float, bool] | None = None

    def compose(self) -> ComposeResult:
        yield self._middle or self._deck
        yield from super().compose()

    def on_resize(self) -> None:
        if self._middle:
            self._arrange_crowd(self._middle)
        else:
            self._arrange_few()
        if self._shown:
            self.show(*self._shown)

    def _arrange_crowd(self, middle: Middle) -> None:
        self.scale = crowd_scale(self.size)
        seat = _SEAT_SIZES[self.scale]
        widest = Size(5 * seat.width + 40, 2 * seat.height + 19)
        self.arrange_seats(_round_the_edge(len(self.seats)), seat, widest)
        middle.fit_into(self.ring.shrink((seat.height, seat.width) * 2))

    def _arrange_few(self) -> None:
        self.scale = hand_scale(self.size)
        seat = _SEAT_SIZES[self.scale]
        self.arrange_seats(
            _ANCHORS[len(self.seats)], seat, Size(3 * seat.width + 24, 2 * seat.height + 9)
        )
        deck = Region(*self.middle(SIZES[1]), *SIZES[1])
        self._deck.place(deck)
        self._deck.display = not any(box.spot.overlaps(deck) for box in self.seats.values())

    def show(self, view: SynView, elapsed: float = inf, all_cards: bool = False) -> None:
        self._shown = view, elapsed, all_cards
        if not self.ring:
            return
        scene = stage(view, self.names, elapsed, all_cards)
        for seat, part in scene.seats.items():
            lives = lives_left(part.lives, view.rules, room=9 if self.scale else 3)
            lives = "BUS" if part.rides_bus else lives
            footnote = f"{lives} DEALER" if seat == view.dealer else lives
            self.seats[seat].show(self.title_of(seat), footnote, part.mood, self._seat(seat, part))
        if self._middle:
            self._middle.show(view, scene)
        else:
            self._deck.put(stacked(card_lines(view.deck or FACE_DOWN, 1, self.look)))
        for card, flight in zip(self.flying, scene.flights, strict=False):
            card.fly(
                flight.card,
                self._middle.scale if self._middle else self.scale,
                self._slot(flight.start),
                self._slot(flight.end),
                flight.progress,
            )
        self.land_cards(len(scene.flights))

    def _slot(self, seat: Seat | None) -> Offset:
        if self._middle:
            return self._middle.slot(seat)
        return (
            self.seats[seat].spot.offset + Offset(1, 1) if seat else self.middle(SIZES[self.scale])
        )

    def _seat(self, seat: Seat, part: SeatScene) -> Content:
        if not self.scale:
            return self._small_seat(seat, part)
        width, height = SIZES[self.scale]
        card = (
            card_lines(part.card, self.scale, self.look)
            if part.card
            else [Content(" " * width)] * height
        )
        room = _SEAT_SIZES[self.scale].width - width - 3
        face = self.names.faces.get(seat, Face())
        head = portrait(face, part.feeling) if self.scale > 1 else [one_line(face, part.feeling)]
        heading = [
            Content.styled(clip(self.names.styles[seat], room), "italic $quiet"),
            *head,
            *[Content()] * (self.scale - 1),
        ]
        words = seat_words(part, room, rows=height - 1)
        # The gesture is there to be compared with the card, so the rest makes room for it.
        if part.tell and len(heading) + len(words) > height:
            del heading[0]
        if part.tell and len(heading) + len(words) > height:
            del words[0]
        text = [
            *heading,
            *words,
            *[Content()] * height,
        ]
        return stacked(side_by_side(card, text[:height], gap=1))

    def _small_seat(self, seat: Seat, part: SeatScene) -> Content:
        room = _SEAT_SIZES[0].width - 2
        face = one_line(self.names.faces.get(seat, Face()), part.feeling)
        top = Content.assemble(small_card(part.card, self.look), " ", face, " ")
        if top.cell_length + len(part.status) <= room:
            return top + stacked(seat_words(part, room, warns=False)[:3])
        return stacked([top, *seat_words(part, room, rows=1, warns=False)[:2]])


def _round_the_edge(seats: int) -> list[Anchor]:
    """One seat at each side, and up to five along the bottom and the top."""

    def row(count: int, down: int) -> list[Anchor]:
        step = 0.25 if count == 5 else 0.3
        return [(0.5 + step * (place - (count - 1) / 2), down) for place in range(count)]

    bottom = row(5 if seats > 10 else 3, 1)[::-1]
    home = len(bottom) // 2
    return [*bottom[home:], (0, 0.5), *row(seats - len(bottom) - 2, 0), (1, 0.5), *bottom[:home]]
