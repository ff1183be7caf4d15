"""Draws the felt of Screw Your Neighbor, for live games and for replays."""

from collections.abc import Iterable, Mapping
from math import inf
from typing import Final

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Offset, Region, Size

from ...engine.cards import FACE_DOWN
from ...engine.events import Seat
from ...engine.syn.view import SynView
from ...play.narration.names import Names
from ...play.narration.syn.scene import Scene, SeatScene, in_the_middle, stage
from ..widgets import sprites
from ..widgets.board import Board, Floating, Obstacle, SeatBox, wearing
from ..widgets.card_art import SIZES, card_lines, stacked
from ..widgets.key_bar import Chip, KeyBar
from ..widgets.layout import neighbor_seat
from ..widgets.panel import Panel
from ..widgets.pixel_art import pixel_lines
from ..widgets.portrait import one_line
from .seat import SeatLabels, SeatPlan, draw_seat, hearts

Anchor = tuple[float, float]
"""A place in the ring, as fractions of its width and height."""

_ANCHORS: Final[dict[int, list[Anchor]]] = {
    2: [(0.5, 1), (0.5, 0)],
    3: [(0.5, 1), (0.12, 0), (0.88, 0)],
    4: [(0.5, 1), (0, 0.5), (0.5, 0), (1, 0.5)],
    5: [(0.5, 1), (0, 1), (0.2, 0), (0.8, 0), (1, 1)],
    6: [(0.5, 1), (0, 1), (0, 0), (0.5, 0), (1, 0), (1, 1)],
}
_IN_THE_MIDDLE: Final = Size(24, 9)


class SynBoard(Board):
    def __init__(self, names: Names) -> None:
        super().__init__(names)
        self.gesture_records: Mapping[tuple[Seat, str], str] = {}
        """What the player has seen each seat's gestures mean."""
        self._deck = Panel()
        self._close_ups = [SeatBox() for _ in range(0 if len(self.seats) in _ANCHORS else 2)]
        """Where a crowd's seats in play are shown again, if the seats themselves are tiny."""
        self._in_close_up: list[Seat | None] = []
        self._plans: dict[Seat, SeatPlan] = {}
        self._hearts = {seat: Floating() for seat in self.seats}
        self._shown: tuple[SynView, float, bool] | None = None

    def middle_parts(self) -> Iterable[Panel]:
        return self._deck, *self._close_ups, *self._hearts.values()

    def on_resize(self) -> None:
        count = len(self.seats)
        size = neighbor_seat(self.size, count, bool(self.names.moods))
        across = 3 if count in _ANCHORS else 5
        ring = self.fit_ring(Size(across * size.width + 12, max(20, 2 * size.height + 10)))
        anchors = _ANCHORS.get(count) or _round_the_edge(count)
        for (seat, box), (x, y) in zip(self.seats.items(), anchors, strict=True):
            has_face = seat in self.names.faces
            is_taller = (
                seat == self.names.home and not has_face and 10 < 2 * size.height < ring.height
            )
            own = Size(size.width, size.height + is_taller)
            at = Offset(round(x * (ring.width - own.width)), round(y * (ring.height - own.height)))
            plan = SeatPlan.of(own, has_face)
            if x > 0.5 and has_face and plan.scale:
                plan = plan.mirrored()  # Its card is then toward the middle of the table.
            self._plans[seat] = plan
            box.spot = Region(*(ring.offset + at), *own)
            box.head = plan.head.translate(box.spot.offset)
            box.place(box.spot)
        self.scale = min(plan.scale for plan in self._plans.values())
        rows = min(_IN_THE_MIDDLE.height, ring.height - 2 * size.height)
        x, y = self.middle((2 * _IN_THE_MIDDLE.width, rows))
        for index, box in enumerate(self._close_ups):
            box.spot = Region(x + index * _IN_THE_MIDDLE.width, y, _IN_THE_MIDDLE.width, rows)
            box.place(box.spot)
            box.display = not self.scale
        self._deck.place(self._deck_spot)
        is_covered = any(box.spot.overlaps(self._deck_spot) for box in self.seats.values())
        self._deck.display = bool(self.scale) and not is_covered
        if self._shown:
            self.show(*self._shown)
        self.lay_words_again()

    @property
    def _deck_spot(self) -> Region:
        return Region(*self.middle(), *SIZES[1])

    def figure_at(self, seat: Seat) -> Region:
        plan, spot = self._plans[seat], self.seats[seat].spot
        return plan.head.union(plan.card).grow((0, 1, 0, 1)).translate(spot.offset)

    def obstacles(self) -> list[Obstacle]:
        found = [(box.spot, 6) for box in self._close_ups if box.display]
        if self._deck.display:
            found.append((self._deck_spot, 4))
        for seat, plan in self._plans.items():
            card = 40 if seat in self.names.people else 7
            parts = (plan.head, 8), (plan.card, card), (plan.plate, 9), (plan.words, 3)
            at = self.seats[seat].spot.offset
            found += [(part.translate(at), weight) for part, weight in (*parts, (plan.status, 3))]
            if seat in self.names.moods:
                found.append((plan.tag.translate(at), 20))
        floating = (each for each in (*self._hearts.values(), self._note) if each.display)
        return [*found, *((each.spot, 20) for each in floating)]

    def show(self, view: SynView, elapsed: float = inf, all_cards: bool = False) -> None:
        self._shown = view, elapsed, all_cards
        if not self.ring:
            return
        scene = stage(view, self.names, elapsed, all_cards)
        for seat, part in scene.seats.items():
            self.seats[seat].put(self._seat(seat, part, self._plans[seat], view))
        if not self.scale:
            self._show_close_ups(view, scene)
        self._deck.put(stacked(card_lines(view.deck or FACE_DOWN, 1, self.look)))
        for card, flight in zip(self.flying, scene.flights, strict=False):
            start, end = self._slot(flight.start), self._slot(flight.end)
            card.fly(flight.card, self.scale or 1, start, end, flight.progress)
        self.land_cards(len(scene.flights))
        for heart in self._hearts.values():
            heart.hide()
        for seat, part in scene.seats.items():
            if part.lost_a_life and self.look.pixels and self.scale:
                self._break_a_heart(seat)

    def _seat(self, seat: Seat, part: SeatScene, plan: SeatPlan, view: SynView) -> Content:
        lives = hearts(
            part.lives, view.rules.lives, part.lost_a_life, 5 if plan.scale else 3, self.look
        )
        record = self.gesture_records.get((seat, part.tell))
        labels = SeatLabels(
            self.name_at(seat),
            Content.styled("BUS", "bold $gold") if part.rides_bus else lives,
            seat == view.dealer,
            f"{part.tell}: {record}" if record else part.tell,
        )
        face = []
        if own := self.names.faces.get(seat):
            face = [one_line(own, part.feeling)]
            if plan.scale:
                face = self.face_of(seat, part.feeling, plan.portrait, part.tone)
                face = wearing(face, part.mood) if part.mood else face
        return draw_seat(plan, part, labels, face, self.look)

    def _close_up_plan(self, seat: Seat | None) -> SeatPlan:
        return SeatPlan.of(self._close_ups[0].spot.size, seat in self.names.faces)

    def _show_close_ups(self, view: SynView, scene: Scene) -> None:
        self._in_close_up = list(in_the_middle(view, scene)[:2])
        for box in self._close_ups[len(self._in_close_up) :]:
            box.put("")
        for box, seat in zip(self._close_ups, self._in_close_up, strict=False):
            plan = self._close_up_plan(seat)
            if seat:
                box.put(self._seat(seat, scene.seats[seat], plan, view))
            else:
                labels = SeatLabels("The deck", Content(), False, "")
                box.put(
                    draw_seat(plan, SeatScene(view.deck or FACE_DOWN, 0), labels, [], self.look)
                )

    def _slot(self, seat: Seat | None) -> Offset:
        """Where a seat's card is, or the deck."""
        if not self.scale and seat in self._in_close_up:
            box = self._close_ups[self._in_close_up.index(seat)]
            return box.spot.offset + self._close_up_plan(seat).card.offset
        return (
            self.seats[seat].spot.offset + self._plans[seat].card.offset if seat else self.middle()
        )

    def _break_a_heart(self, seat: Seat) -> None:
        """Put a broken heart beside someone who has just lost a life."""
        lines = pixel_lines(sprites.broken_heart())
        spot, figure = self.seats[seat].spot, self.figure_at(seat)
        card = self._plans[seat].card.translate(spot.offset)
        places = [
            (figure.x - lines[0].cell_length, card.y + 1),
            (figure.right, card.bottom - len(lines)),
            (card.x - 1, spot.y - len(lines)),
            (card.x - 1, spot.bottom),
        ]
        pieces = ((Offset(*at), lines) for at in places)
        self._hearts[seat].lay(*self.clearest(pieces, self.obstacles()))


class Curtain(Vertical):
    """Hides the felt while the keyboard is passed on.

    Its button is far from the table's, where a click meant for one of those cannot land.
    """

    def __init__(self) -> None:
        super().__init__(id="curtain")
        self._words = Panel(id="passing")
        self._button = KeyBar(buttons=True)

    def compose(self) -> ComposeResult:
        yield from (self._words, self._button)

    def call_for(self, name: str, key: str, enabled: bool) -> None:
        lead = Content.styled(f"Pass the keyboard to {name}.", "bold $gold")
        self._words.put(lead + "\n\nEveryone else: look away.")
        self._button.offer([Chip((key,), f"I am {name}: show my card", enabled)])


def _round_the_edge(seats: int) -> list[Anchor]:
    """One seat at each side, and up to five along the bottom and the top."""

    def row(count: int, down: int) -> list[Anchor]:
        step = 0.25 if count == 5 else 0.3
        return [(0.5 + step * (place - (count - 1) / 2), down) for place in range(count)]

    bottom = row(5 if seats > 10 else 3, 1)[::-1]
    home = len(bottom) // 2
    return [*bottom[home:], (0, 0.5), *row(seats - len(bottom) - 2, 0), (1, 0.5), *bottom[:home]]
