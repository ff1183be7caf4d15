"""Draws the felt of a pile game and its seats, for live games and for replays."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import ceil
from typing import Final, NamedTuple

from textual.content import Content
from textual.geometry import Offset, Region, Size

from ...engine.cards import FACE_DOWN
from ...engine.events import Seat
from ...play.narration.ers.scene import Scene, SeatScene, Sweep
from ...play.narration.ers.seat_stats import SeatStats
from ...play.narration.names import Names
from ..widgets import sprites
from ..widgets.board import Board, Obstacle, Piece, laid_out, mood_tag, name_plate, wearing
from ..widgets.card_art import SIZES, inline_cards, stacked
from ..widgets.layout import pile_scale, pile_seat
from ..widgets.panel import Panel, ScreenLook
from ..widgets.pixel_art import pixel_lines
from ..widgets.portrait import PORTRAIT_SIZES, PortraitSize, one_line
from .pile import Arm, Pile

_RISING: Final = " ▁▂▃▄▅▆▇"
_WIDENING: Final = " ▏▎▍▌▋▊▉"
_OWN_SLEEVE: Final = "$gold"


class SeatState(NamedTuple):
    name: str
    part: SeatScene
    cards_in_play: int
    stats: SeatStats
    keys: tuple[str, str] | None
    """The flip and slap keys of a person who shares the keyboard."""
    head: Size
    """The room for the portrait, or for a person's tally."""
    is_person: bool


class ErsBoard(Board):
    def __init__(self, names: Names) -> None:
        super().__init__(names)
        self.pile = Pile()
        self.key_hints: dict[Seat, tuple[str, str]] = {}
        """The flip and slap keys of each person who shares the keyboard."""
        self.stats: Mapping[Seat, SeatStats] = {}
        self._faces = {seat: Panel() for seat in names.faces}
        """Portraits have panels of their own, so that a flip's frame never draws one."""
        self._drawn_faces: dict[Seat, object] = {}
        self._portrait: PortraitSize = "small"
        self._situation = Panel(id="situation")
        self._centre = Region()
        self._scene: Scene | None = None

    def middle_parts(self) -> Iterable[Panel]:
        return *self._faces.values(), self.pile, self._situation

    def obstacles(self) -> list[Obstacle]:
        found = [(self._centre, 100), *([(self._note.spot, 20)] if self._note.display else [])]
        for seat, box in self.seats.items():
            x, y, width, height = box.head
            down_to_name = Region(x, y, box.spot.width, height + 1)
            name_and_count = Region(x, y + height, box.spot.width, 1)
            found += [(box.spot, 2), (down_to_name, 12), (name_and_count, 60)]
            if seat in self._faces or seat in self.key_hints:
                found.append((box.head, 25))
            if seat in self.names.moods:
                tag = Region(x, y + height - 1, width, 1)
                found.append((tag if height > 1 else Region(x, y + 2, box.spot.width, 1), 60))
        return found

    def on_resize(self) -> None:
        self.scale = self.pile.scale = pile_scale(self.size)
        size = pile_seat(self.size, len(self.seats))
        ring = self.fit_ring(Size(2 * size.width + 70, 40))
        self._portrait = "large" if size.width > 30 else "small" if size.height >= 6 else "text"
        head = Size(5, 1) if self._portrait == "text" else PORTRAIT_SIZES[self._portrait]
        seats, on_left = list(self.seats), (len(self.seats) + 1) // 2
        for x, column in (
            (ring.x + 1, seats[:on_left][::-1]),
            (ring.right - size.width, seats[on_left:]),
        ):
            share = ring.height // len(column)
            for index, seat in enumerate(column):
                box, y = self.seats[seat], ring.y + index * share + (share - size.height + 1) // 2
                box.spot = Region(x, y, size.width - 1, size.height)
                box.place(box.spot)
                # In a short seat, the name plate covers the shoulders.
                box.head = Region(x, y, head.width, min(head.height, size.height - 1))
                if seat in self._faces:
                    self._faces[seat].place(box.head)
        self._place_middle(min(ring.width - 2 * size.width, 67))
        self._drawn_faces.clear()
        if self._scene:
            self.show(self._scene)
        self.lay_words_again()

    def _place_middle(self, width: int) -> None:
        self.pile.width, rows = width, SIZES[self.scale][1] + self.scale
        x, y = self.middle((width, rows + 1))
        y = min(y + 1, self.ring.bottom - rows - 1)
        self._kept_for_talk = Region(x, 0, width, y)
        self.pile.place(Region(x, y, width, rows))
        self._situation.place(Region(x, y + rows, width, 1))
        self._centre = Region(x, y, width, rows + 1)

    def show(self, scene: Scene) -> None:
        self._scene = scene
        if not self.ring:
            return
        self.pile.arm = self._arm_of(scene.taker) if scene.taker else None
        self.pile.show(scene.middle)
        for seat, part in scene.seats.items():
            box = self.seats[seat]
            state = SeatState(
                self.name_at(seat),
                part,
                scene.cards_in_play,
                self.stats.get(seat, SeatStats()),
                self.key_hints.get(seat),
                box.head.size,
                seat not in self._faces,
            )
            box.put(seat_content(state, box.spot.size, self.look))
            self._show_face(seat, part)
        self._situation.put(scene.situation, "bold $gold")
        if scene.sweep:
            self._sweep(scene.sweep)
        else:
            self.land_cards()

    def _show_face(self, seat: Seat, part: SeatScene) -> None:
        pose = part.feeling, part.mood, part.tone == "out", seat == self.blinking
        if seat in self._faces and self._drawn_faces.get(seat) != pose:
            self._drawn_faces[seat] = pose
            lines = [one_line(self.names.faces[seat], part.feeling)]
            if self._portrait != "text":
                lines = self.face_of(seat, part.feeling, self._portrait, part.tone)
                if part.mood:  # A short seat then loses the top of the head, and not the tag.
                    lines = wearing(lines, part.mood)[-self.seats[seat].head.height :]
            self._faces[seat].put(stacked(lines))

    def _arm_of(self, seat: Seat) -> Arm:
        """A seat's arm, in its own sleeve and skin, from its own side of the table."""
        colors = face.palette if (face := self.names.faces.get(seat)) else {}
        skin = {letter: colors[letter] for letter in "sS" if letter in colors}
        return Arm(colors.get("c", _OWN_SLEEVE), skin, self.seats[seat].spot.x < self._centre.x)

    def _sweep(self, sweep: Sweep) -> None:
        """Slide the pile to the seat that took it."""
        box = self.seats[sweep.to]
        end = Offset(box.spot.right - SIZES[1][0], min(box.spot.y, self.size.height - SIZES[1][1]))
        self.flying[0].fly(FACE_DOWN, 1, self.middle(), end, sweep.progress)


@lru_cache(64)
def seat_content(state: SeatState, room: Size, look: ScreenLook) -> Content:
    """All of a seat but its face. It is cached, because a flip's frame must be quick."""
    part, (left, rows) = state.part, state.head
    left += 1
    count = Content.styled(f"{part.cards:>3}", "bold")
    status = Content.styled(part.status, "bold $gold" if part.tone == "active" else "$quiet")
    tally = [Content.styled(words, "$quiet") for words in state.stats.in_words()]
    keys = [
        Content.assemble((f"[{key}]", "bold reverse"), move)
        for key, move in zip(state.keys or (), ("flip", "slap"), strict=False)
    ]
    name = name_plate(state.name, part.tone, room.width - 4)
    pieces: list[Piece] = [(Offset(0, rows), [name]), (Offset(room.width - 3, rows), [count])]
    tags = [mood_tag(part.mood, room.width if rows == 1 else left - 1)] if part.mood else []
    if rows == 1:
        pieces.append((Offset(left, 0), [_hand_in_a_line(state, room.width - left, look)]))
        pieces.append((Offset(0, 2), [*tags, Content(" ").join(keys) if keys else status]))
        return laid_out(room, pieces)
    whole_tally = Content(", ").join(tally)
    below = [status, whole_tally if whole_tally.cell_length <= room.width else tally[0]]
    is_short = room.height == rows + 1  # It has no row under the name.
    if state.is_person and (keys or is_short):
        own, below = [*(keys or tally), status], []
        pieces.append(
            (Offset(0, rows - len(own)), [line.truncate(left, ellipsis=True) for line in own])
        )
    elif state.is_person and look.pixels:
        hand = pixel_lines(sprites.arm(left - 1, _OWN_SLEEVE, {}, from_left=True))
        pieces.append((Offset(0, rows - len(hand)), hand))
    if state.is_person:  # So is a bot with no portrait to wear its tag.
        pieces.append((Offset(0, 0), tags))
    stack = _stack(state, Size(room.width - left, rows), look)
    pieces += [(Offset(left, 0), stack), (Offset(0, rows + 1), below)]
    if is_short and not state.is_person and part.tone in ("out", "bad"):
        pieces.append((Offset(left, 0), status.wrap(room.width - left)))
    return laid_out(room, pieces)


def _eighths(state: SeatState, cells: int) -> tuple[int, int]:
    """The whole cells and the eighths that a hand fills. Every seat has the same scale."""
    return divmod(ceil(8 * cells * state.part.cards / max(1, state.cards_in_play)), 8)


def _stack(state: SeatState, room: Size, look: ScreenLook) -> list[Content]:
    """A hand seen from the side, or its first cards if they are face up."""
    if (cards := state.part.face_up) is not None:
        across = (room.width + 1) // 4
        return [
            inline_cards(cards[n * across : (n + 1) * across], look) for n in range(room.height)
        ]
    whole, rest = _eighths(state, room.height)
    edges = Content.styled("═" * room.width, "$card-face on $card-back")
    color = "$card-back" if look.pixels else "$card-weave"  # A thin glyph needs the lighter one.
    top = [Content.styled(_RISING[rest] * room.width, color)] if rest else []
    return [*[Content()] * room.height, *top, *[edges] * whole][-room.height :]


def _hand_in_a_line(state: SeatState, width: int, look: ScreenLook) -> Content:
    if state.part.face_up is not None:
        return inline_cards(state.part.face_up[: width // 4], look)
    whole, rest = _eighths(state, width)
    return Content.styled(("█" * whole + _WIDENING[rest]).rstrip(), "$card-weave")
