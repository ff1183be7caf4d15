"""The middle of a large table: whose turn it is, and the cards in play at full size."""

from collections.abc import Sequence
from typing import Final

from textual.content import Content
from textual.geometry import Offset, Region

from ...ai.face import Face
from ...common.text.cells import clip
from ...common.text.words import listed
from ...engine.cards import FACE_DOWN
from ...engine.events import Seat
from ...engine.syn.view import SynView
from ...play.narration.names import Names
from ...play.narration.syn.scene import Scene, SeatScene, in_the_middle
from ..widgets.big_text import banner
from ..widgets.card_art import SIZES, card_lines, indent_to_center, side_by_side, stacked
from ..widgets.panel import Panel
from ..widgets.portrait import portrait
from .seat_words import seat_words

_BANNER_ROWS: Final = 4
_GAP: Final = 3
_MOST_WORDS: Final = 20


class Middle(Panel):
    def __init__(self, names: Names) -> None:
        super().__init__()
        self.scale = 1
        self._names = names
        self._spot = Region()
        self._banner_rows = 0
        self._seats: Sequence[Seat | None] = ()

    def fit_into(self, room: Region) -> None:
        has_banner = room.height >= SIZES[2][1] + _BANNER_ROWS
        self._banner_rows = _BANNER_ROWS if has_banner else 0
        fitting = (n for n, size in SIZES.items() if size[1] <= room.height - self._banner_rows)
        self.scale = max(fitting, default=1)
        height = SIZES[self.scale][1] + self._banner_rows
        self._spot = Region(room.x, room.y + (room.height - height + 1) // 2, room.width, height)
        self.place(self._spot)

    def slot(self, seat: Seat | None) -> Offset:
        """Where the card is, for one of the two that are on show."""
        width = SIZES[self.scale][0]
        left = (self._spot.width - 2 * width - _GAP) // 2
        across = left + self._seats.index(seat) * (width + _GAP)
        return self._spot.offset + Offset(across, self._banner_rows)

    def show(self, view: SynView, scene: Scene) -> None:
        self._seats = in_the_middle(view, scene)
        width, height = SIZES[self.scale]
        room = min(_MOST_WORDS, (self._spot.width - 2 * width - _GAP) // 2 - 1)
        blocks = []
        for index, seat in enumerate(self._seats[:2]):
            part = scene.seats[seat] if seat else SeatScene(view.deck or FACE_DOWN, 0)
            card = card_lines(part.card, self.scale, self.look) if part.card else None
            words = self._words(seat, part, room, is_first=not index)
            halves = (words, card or [Content(" " * width)] * height)
            blocks.append(side_by_side(*(halves[::-1] if index else halves), gap=1))
        if len(blocks) == 1:
            blocks.append([Content(" " * (room + 1 - _GAP))] * height)
        lines = [*self._banner(view), *side_by_side(*blocks, gap=_GAP)]
        self.put(stacked(line.pad_left(indent_to_center(line, self._spot.width)) for line in lines))

    def _banner(self, view: SynView) -> list[Content]:
        if not self._banner_rows:
            return []
        seats = self._seats if view.reveal else self._seats[:1]
        words = listed([self._names.who(seat) for seat in seats if seat])
        rows = banner(words, 1, self._spot.width, self.look.ascii) if words else []
        style = "bold $bad" if view.reveal and not view.result else "bold $gold"
        return [Content.styled(row, style) for row in [*rows, *[""] * 4][:_BANNER_ROWS]]

    def _words(
        self, seat: Seat | None, part: SeatScene, room: int, is_first: bool
    ) -> list[Content]:
        height = SIZES[self.scale][1]
        name = self._names.short[seat] if seat else "The deck"
        face = self._names.faces.get(seat or 0, Face())
        lines = portrait(face, part.feeling) if self.scale > 1 else []
        lines += [Content.styled(clip(name, room), "bold"), *seat_words(part, room, rows=3)]
        lines = [*lines, *[Content()] * height][:height]
        spare = (max(0, room - line.cell_length) for line in lines)
        pad = Content.pad_left if is_first else Content.pad_right
        return [pad(line, each) for line, each in zip(lines, spare, strict=True)]
