"""The felt that both games share: seats that never move, flying cards and speech bubbles."""

from collections.abc import Iterable, Iterator, Sequence
from math import hypot
from typing import Final

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Offset, Region, Size

from ...ai.face import Face, Feeling
from ...common.text.cells import clip
from ...engine.cards import Card
from ...engine.events import Remark, Seat
from ...play.narration.names import Names
from ...play.table.updates import MoodInfo
from .bubble import Side, bubble
from .card_art import SIZES, card_lines, stacked
from .layout import SMALLEST_FELT
from .panel import Panel
from .portrait import PortraitSize, portrait

Piece = tuple[Offset, Sequence[Content]]
"""Some lines, and where their top left corner goes."""
Obstacle = tuple[Region, int]
"""A part of the felt, and how bad it is to cover each of its cells."""

_PLATES: Final = {"active": "bold $room on $gold", "bad": "bold $bad", "good": "bold $good"}
_TAG_COLORS: Final = {"calm": "$ink", "glad": "$good", "sore": "$bad", "shocked": "$gold"}
_NOTE_WIDTHS: Final = (27, 40, 78)
_BUBBLE_WIDTHS: Final = (27, 38, 21)
_BUBBLE_LINES: Final = 4


def laid_out(size: Size, pieces: Iterable[Piece]) -> Content:
    """One block of text. A later piece covers an earlier one, and nothing leaves the block."""
    rows = [Content(" " * size.width)] * size.height
    for (x, y), lines in pieces:
        for row, line in enumerate(lines, y):
            if 0 <= row < size.height and line and x < size.width:
                line = line.truncate(size.width - x, ellipsis=True)
                end = x + line.cell_length
                after = rows[row][len(rows[row]) - size.width + end :] if end < size.width else ""
                rows[row] = Content.assemble(rows[row].truncate(x) if x else "", line, after)
    return stacked(rows)


def name_plate(name: str, tone: str, room: int) -> Content:
    """A seat's name. The one whose turn it is has a pointer too, so color is not needed."""
    if tone == "active":
        return Content.styled(f"▶ {clip(name, room - 3)} ", _PLATES[tone])
    return Content.styled(clip(name, room), _PLATES.get(tone, "$quiet" if tone else "bold"))


def mood_tag(mood: MoodInfo, room: int) -> Content:
    """A mood's word, on a dark label that has margins if there is room for them."""
    word = Content(clip(mood.name, room))
    label = word.pad(1, 1) if word.cell_length + 2 <= room else word
    return label.stylize(f"bold italic {_TAG_COLORS[mood.face]} on $room")


def wearing(face: Sequence[Content], mood: MoodInfo) -> list[Content]:
    """A portrait with a mood's tag across its chest."""
    *head, chest = face
    tag = mood_tag(mood, chest.cell_length)
    at = Offset((chest.cell_length - tag.cell_length) // 2, 0)
    return [*head, laid_out(Size(chest.cell_length, 1), [(Offset(), [chest]), (at, [tag])])]


def _distance(one: Region, other: Region) -> float:
    """The columns between their middles. A row is as tall as two columns are wide."""
    (x, y), (other_x, other_y) = one.center, other.center
    return hypot(x - other_x, 2 * (y - other_y))


class SeatBox(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.spot = Region()
        self.head = Region()
        """Where its face is on the felt, for a bubble to point at."""


class Floating(Panel):
    """Something that lies on top of the seats for a while."""

    spot = Region()

    def lay(self, at: Offset, lines: Sequence[Content]) -> Region:
        self.spot = Region(*at, max(line.cell_length for line in lines), len(lines))
        self.place(self.spot)
        self.put(stacked(lines))
        self.display = True
        return self.spot

    def hide(self) -> None:
        if self.display:
            self.display = False

    def fly(self, card: Card, scale: int, start: Offset, end: Offset, progress: float) -> None:
        eased = progress * progress * (3 - 2 * progress)
        x, y = start.blend(end, eased)
        # Each keeps to its own side of the way, so that two crossing cards are both seen.
        swing = scale * 4 * eased * (1 - eased)
        if start.y == end.y:
            y += round(2 * swing) * (1 if end.x < start.x else -1)
        else:
            x += round(4 * swing) * (1 if end.y > start.y else -1)
        self.lay(Offset(max(0, x), max(0, y)), card_lines(card, scale, self.look))


class Board(Panel):
    def __init__(self, names: Names) -> None:
        super().__init__()
        self.names = names
        count = len(names.short)
        self.seats = {(names.home - 1 + step) % count + 1: SeatBox() for step in range(count)}
        """Each seat's box, clockwise from the bottom of the screen."""
        self.flying = (Floating(), Floating())
        self.away: Sequence[Seat] = ()
        self.blinking: Seat | None = None
        self.scale = 1
        self.ring = Region()
        """The part of the felt that the seats are spread over."""
        self.remarks: Sequence[Remark] = ()
        self._bubbles = (Floating(), Floating())
        self._kept_for_talk = Region()
        self._note = Floating()
        self._noted: tuple[Content, Seat | None] = Content(), None

    def compose(self) -> ComposeResult:
        yield from self.seats.values()
        yield from self.middle_parts()
        yield from (self._note, *self._bubbles, *self.flying)

    def middle_parts(self) -> Iterable[Panel]:
        raise NotImplementedError

    def obstacles(self) -> list[Obstacle]:
        """What a bubble should keep off."""
        raise NotImplementedError

    def figure_at(self, seat: Seat) -> Region:
        """What is drawn at a seat, for a bubble to stand beside."""
        return self.seats[seat].spot

    def name_at(self, seat: Seat) -> str:
        name = self.names.full[seat]
        return f"AWAY {name}" if seat in self.away else name

    def face_of(self, seat: Seat, feeling: Feeling, size: PortraitSize, tone: str) -> list[Content]:
        face, blinks = self.names.faces.get(seat, Face()), seat == self.blinking
        return portrait(face, feeling, self.look, size, blinking=blinks, dimmed=tone == "out")

    def fit_ring(self, widest: Size) -> Region:
        """Take the middle of the felt. In a window that is too small, the ring keeps its shape."""
        width = max(SMALLEST_FELT.width, min(self.size.width, widest.width))
        height = max(SMALLEST_FELT.height, min(self.size.height, widest.height))
        left, top = (self.size.width - width) // 2, (self.size.height - height) // 2
        self.ring = Region(left, top, width, height)
        return self.ring

    def land_cards(self, still_flying: int = 0) -> None:
        for card in self.flying[still_flying:]:
            card.hide()

    def middle(self, size: tuple[int, int] = SIZES[1]) -> Offset:
        x, y = self.ring.center
        return Offset(round(x - size[0] / 2), round(y - size[1] / 2))

    def note(self, text: Content, about: Seat | None = None) -> None:
        """Lay words near the seat that they are about, or yours. Empty words clear the note."""
        if not text.is_same(self._noted[0]) or about != self._noted[1]:
            self._noted = text, about
            self._lay_the_note()

    def lay_words_again(self) -> None:
        """Find new places for the bubbles and the note, after the seats have moved."""
        self.say(self.remarks)
        self._lay_the_note()

    def _lay_the_note(self) -> None:
        text, about = self._noted
        self._note.hide()
        if not text or not self.ring:
            return
        ring, figure, pieces = self.ring, self.figure_at(about or self.names.home), []
        for widest in _NOTE_WIDTHS:
            rows = [row.rstrip() for line in text.split() for row in line.wrap(widest - 2)]
            width = max(row.cell_length for row in rows) + 2
            lines = [(" " + row + " " * (width - 1 - row.cell_length)) for row in rows]
            columns = [ring.right - width, ring.x, ring.x + (ring.width - width) // 2]
            columns += [figure.x, figure.right, figure.x - width]
            for y in range(ring.bottom - len(lines), ring.y - 1, -1):
                pieces += [(Offset(x, y), lines) for x in columns]
        obstacles = [*self.obstacles(), (self._kept_for_talk, 10)]
        at, chosen = self.clearest(pieces, obstacles, near=figure)
        self._note.lay(at, [line.stylize_before("on $room") for line in chosen])
        self.say(self.remarks)

    def say(self, remarks: Sequence[Remark]) -> None:
        """Show the last two of these remarks at their speakers, in place of any others."""
        self.remarks = remarks = remarks[-len(self._bubbles) :]
        obstacles = self.obstacles() if remarks and self.ring else []
        for index, panel in enumerate(self._bubbles):
            if index < len(remarks) and self.ring:
                at, lines = self.clearest(self._bubbles_for(remarks[index]), obstacles)
                obstacles.append((panel.lay(at, lines), 30))
            else:
                panel.hide()

    def clearest(
        self, pieces: Iterable[Piece], obstacles: Sequence[Obstacle], near: Region | None = None
    ) -> Piece:
        """The piece that covers least and is nearest, moved onto the felt if need be.

        Of several that are as good, it is the first.
        """

        def placed(piece: Piece) -> tuple[float, Piece]:
            at, lines = piece
            wanted = Region(*at, max(line.cell_length for line in lines), len(lines))
            region = wanted.translate_inside(Region(0, 0, *self.size))
            cost = sum(region.intersection(part).area * weight for part, weight in obstacles)
            is_cut = any(line.plain.rstrip(" ◣").endswith("…") for line in lines)
            far = _distance(region, near) if near else 0
            shift = _distance(region, wanted)  # A bubble that is moved points at the wrong place.
            return cost + far + 400 * is_cut + 8 * shift, (region.offset, lines)

        return min(map(placed, pieces), key=lambda each: each[0])[1]

    def _bubbles_for(self, remark: Remark) -> Iterator[Piece]:
        box = self.seats[remark.seat]
        head, spot, figure = box.head, box.spot, self.figure_at(remark.seat)
        sides: tuple[Side, ...] = ("left", "right", "below", "above")
        if head.height == 1:
            # A seat of a crowd has no room beside it, so the name tells who speaks.
            lines = bubble(self.names.quote(remark), 38, None)
            for y in (self.ring.y, self.ring.y + spot.height):
                yield Offset(self.middle((lines[0].cell_length, 0)).x, y), lines
        for width in _BUBBLE_WIDTHS:
            for side in sides:
                wide = bubble(remark.text, width, side, _BUBBLE_LINES)[0].cell_length
                left = min(head.x, self.size.width - wide)
                tail = head.x + head.width // 2 - left
                lines = bubble(remark.text, width, side, _BUBBLE_LINES, at=tail)
                tall = len(lines)
                at_the_mouth = head.y + max(0, head.height // 2 - tall)
                rows = (at_the_mouth, head.y, spot.bottom - tall, spot.bottom + 1 - tall)
                # One that had to be moved in from the edge would point past its speaker.
                after = [x for x in (head.right, figure.right) if x + wide <= self.size.width]
                before = [x - wide for x in (head.x, figure.x) if x >= wide]
                places = {
                    "left": [(x, y) for y in rows for x in after],
                    "right": [(x, y) for y in rows for x in before],
                    "below": [(left, head.y - tall)],
                    "above": [(left, spot.bottom), (left, head.bottom + 1)],
                }
                yield from ((Offset(*at), lines) for at in places[side])
