"""The table of Screw Your Neighbor, for live games and for replays."""

from math import inf
from textwrap import wrap
from typing import Final

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Offset, Region, Size

from ...ai.face import Face
from ...engine.cards import FACE_DOWN
from ...engine.events import Seat
from ...engine.syn.view import SynView
from ...narration.names import Names
from ...narration.syn.scene import SeatScene, stage
from ...narration.syn.story import lives_left
from ...text.cells import clip
from ..widgets.board import Anchor, Board
from ..widgets.card_art import SIZES, card_lines, side_by_side, stacked
from ..widgets.layout import hand_scale
from ..widgets.panel import Panel
from ..widgets.portrait import one_line, portrait

_ANCHORS: Final[dict[int, list[Anchor]]] = {
    2: [(0.5, 1), (0.5, 0)],
    3: [(0.5, 1), (0.12, 0), (0.88, 0)],
    4: [(0.5, 1), (0, 0.5), (0.5, 0), (1, 0.5)],
    5: [(0.5, 1), (0, 1), (0.2, 0), (0.8, 0), (1, 1)],
    6: [(0.5, 1), (0, 1), (0, 0), (0.5, 0), (1, 0), (1, 1)],
}
_SEAT_SIZES: Final = {1: Size(25, 7), 2: Size(32, 11), 3: Size(44, 15)}
_STATUS_STYLES: Final = {"active": "bold $gold", "bad": "bold $bad", "good": "bold $good"}


class SynBoard(Board):
    def __init__(self, names: Names) -> None:
        super().__init__(names)
        self._deck = Panel()
        self._shown: tuple[SynView, float, bool] | None = None

    def compose(self) -> ComposeResult:
        yield self._deck
        yield from super().compose()

    def on_resize(self) -> None:
        self.scale = hand_scale(self.size)
        seat = _SEAT_SIZES[self.scale]
        self.arrange_seats(
            _ANCHORS[len(self.seats)], seat, Size(3 * seat.width + 24, 2 * seat.height + 9)
        )
        deck = Region(*self.middle(SIZES[1]), *SIZES[1])
        self._deck.place(deck)
        self._deck.display = not any(box.spot.overlaps(deck) for box in self.seats.values())
        if self._shown:
            self.show(*self._shown)

    def show(self, view: SynView, elapsed: float = inf, all_cards: bool = False) -> None:
        self._shown = view, elapsed, all_cards
        if not self.ring:
            return
        scene = stage(view, self.names, elapsed, all_cards)
        for seat, part in scene.seats.items():
            lives = lives_left(part.lives, view.rules)
            footnote = f"{lives} DEALER" if seat == view.dealer else lives
            self.seats[seat].show(self.title_of(seat), footnote, part.mood, self._seat(seat, part))
        self._deck.put(stacked(card_lines(view.deck or FACE_DOWN, 1, self.look)))
        for card, flight in zip(self.flying, scene.flights, strict=False):
            card.fly(
                flight.card,
                self.scale,
                self._slot(flight.start),
                self._slot(flight.end),
                flight.progress,
            )
        self.land_cards(len(scene.flights))

    def _slot(self, seat: Seat | None) -> Offset:
        return (
            self.seats[seat].spot.offset + Offset(1, 1) if seat else self.middle(SIZES[self.scale])
        )

    def _seat(self, seat: Seat, part: SeatScene) -> Content:
        width, height = SIZES[self.scale]
        card = (
            card_lines(part.card, self.scale, self.look)
            if part.card
            else [Content(" " * width)] * height
        )
        room = _SEAT_SIZES[self.scale].width - width - 3
        notes = list(part.notes)
        tell = wrap(part.tell, room)
        if part.lives == 1 and len(notes) + len(tell) < 2 and not part.mood:
            notes.append("last life!")
        face = self.names.faces.get(seat, Face())
        head = portrait(face, part.feeling) if self.scale > 1 else [one_line(face, part.feeling)]
        heading = [
            Content.styled(clip(self.names.styles[seat], room), "italic $quiet"),
            *head,
            *[Content()] * (self.scale - 1),
        ]
        words = [
            (part.status, _STATUS_STYLES.get(part.mood, "bold")),
            *((note, _STATUS_STYLES["bad"] if part.mood == "bad" else "") for note in notes),
            *((line, "italic $gold") for line in tell),
        ]
        # The gesture is there to be compared with the card, so the rest makes room for it.
        if tell and len(heading) + len(words) > height:
            del heading[0]
        if tell and len(heading) + len(words) > height:
            del words[0]
        text = [
            *heading,
            *(Content.styled(clip(line, room), style) for line, style in words),
            *[Content()] * height,
        ]
        return stacked(side_by_side(card, text[:height], gap=1))
