"""The felt: seats in a ring that never moves, joined by a track that shows the way play goes."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Offset, Region, Size

from ...common.text.cells import clip
from ...engine.cards import Card
from ...engine.events import Seat
from ...play.narration.names import Names
from .card_art import SIZES, card_lines, stacked
from .layout import SMALLEST_FELT
from .panel import Panel

Anchor = tuple[float, float]
"""A place in the ring, as fractions of its width and height."""

_MOODS: Final = ("active", "good", "bad", "out")


class SeatBox(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.spot = Region()
        self._labels = ("", "")

    def show(self, name: str, footnote: str, mood: str, content: Content) -> None:
        labels = clip(name, self.spot.width - 6), clip(footnote, self.spot.width - 6)
        if labels != self._labels:
            self._labels = labels
            self.border_title, self.border_subtitle = Content(labels[0]), Content(labels[1])
        changes = {each: each == mood for each in _MOODS if self.has_class(each) != (each == mood)}
        if changes:
            self.update_classes(changes)
        self.put(content)


class FlyingCard(Panel):
    def fly(self, card: Card, scale: int, start: Offset, end: Offset, progress: float) -> None:
        eased = progress * progress * (3 - 2 * progress)
        x, y = start.blend(end, eased)
        # Each keeps to its own side of the way, so that two crossing cards are both seen.
        swing = scale * 4 * eased * (1 - eased)
        if start.y == end.y:
            y += round(2 * swing) * (1 if end.x < start.x else -1)
        else:
            x += round(4 * swing) * (1 if end.y > start.y else -1)
        self.place(Region(max(0, x), max(0, y), *SIZES[scale]))
        self.put(stacked(card_lines(card, scale, self.look)))
        self.display = True


class Board(Panel):
    def __init__(self, names: Names) -> None:
        super().__init__()
        self.names = names
        count = len(names.short)
        self.seats = {(names.home - 1 + step) % count + 1: SeatBox() for step in range(count)}
        """Each seat's box, clockwise from the bottom of the screen."""
        self.flying = (FlyingCard(), FlyingCard())
        self.away: Sequence[Seat] = ()
        self.scale = 1
        self.ring = Region()

    def compose(self) -> ComposeResult:
        yield from self.seats.values()
        yield from self.flying

    def title_of(self, seat: Seat) -> str:
        name = self.names.full[seat]
        return f"AWAY {name}" if seat in self.away else name

    def arrange_seats(self, anchors: Sequence[Anchor], seat: Size, widest: Size) -> None:
        """Spread the seats over the felt, but no further apart than `widest`."""
        # In a window that is too small the ring keeps its shape, and is cropped behind the notice.
        width = max(SMALLEST_FELT.width, min(self.size.width, widest.width))
        height = max(SMALLEST_FELT.height, min(self.size.height, widest.height))
        ring = Region(
            (self.size.width - width) // 2, (self.size.height - height) // 2, width, height
        )
        self.ring = ring
        for box, (across, down) in zip(self.seats.values(), anchors, strict=True):
            x, y = round(across * (width - seat.width)), round(down * (height - seat.height))
            box.spot = Region(ring.x + x, ring.y + y, *seat)
            box.place(box.spot)
        self.put(self._track(ring.shrink((seat.height // 2, seat.width // 2) * 2)), "$line")

    def land_cards(self, still_flying: int = 0) -> None:
        for card in self.flying[still_flying:]:
            if card.display:
                card.display = False

    def middle(self, size: tuple[int, int]) -> Offset:
        x, y = self.ring.center
        return Offset(round(x - size[0] / 2), round(y - size[1] / 2))

    def _track(self, loop: Region) -> str:
        left, top, right, bottom = loop.x, loop.y, loop.right - 1, loop.bottom - 1
        cells = [(x, top, "─", "▶") for x in range(left + 1, right)] + [(right, top, "╮", "")]
        cells += [(right, y, "│", "▼") for y in range(top + 1, bottom)] + [(right, bottom, "╯", "")]
        cells += [(x, bottom, "─", "◀") for x in range(right - 1, left, -1)]
        cells += [(left, bottom, "╰", "")]
        cells += [(left, y, "│", "▲") for y in range(bottom - 1, top, -1)] + [(left, top, "╭", "")]
        grid = [[" "] * self.size.width for _ in range(self.size.height)]

        def under_a_seat(cell: tuple[int, int, str, str]) -> bool:
            return any(box.spot.contains(*cell[:2]) for box in self.seats.values())

        for hidden, run in groupby(cells, under_a_seat):
            stretch = [] if hidden else list(run)
            straight = [cell for cell in stretch if cell[3]]
            for cell in stretch:
                x, y, line, arrow = cell
                if 0 <= y < len(grid) and 0 <= x < self.size.width:
                    is_halfway = straight and cell is straight[len(straight) // 2]
                    grid[y][x] = arrow if is_halfway else line
        return "\n".join("".join(row) for row in grid)
