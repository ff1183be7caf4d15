"""One seat of Screw Your Neighbor: a portrait, a card, a name with its hearts, and a few words."""

from collections.abc import Sequence
from typing import Final, NamedTuple, Self

from textual.content import Content
from textual.geometry import Offset, Region, Size

from ...common.text.cells import clip
from ...play.narration.syn.scene import SeatScene
from ..widgets.board import Piece, laid_out, mood_tag, name_plate
from ..widgets.card_art import SIZES, card_lines, small_card
from ..widgets.panel import ScreenLook
from ..widgets.portrait import PORTRAIT_SIZES, PortraitSize

_STATUS_STYLES: Final = {"active": "bold $gold", "bad": "bold $bad", "good": "bold $good"}
_WITH_PORTRAITS: Final[tuple[tuple[PortraitSize, int], ...]] = (("large", 2), ("small", 1))
_DEALER: Final = Content.styled("DEALER", "$gold")


class SeatPlan(NamedTuple):
    """Where each part goes in a seat of some size. A card of scale 0 fits in a line of text."""

    size: Size
    portrait: PortraitSize
    scale: int
    head: Region
    card: Region
    status: Region
    plate: Region
    words: Region
    is_mirrored: bool = False

    @classmethod
    def of(cls, size: Size, has_face: bool) -> Self:
        """The plan with the largest art that fits."""
        width, height = size
        for portrait, scale in _WITH_PORTRAITS:
            head, card = PORTRAIT_SIZES[portrait], Size(*SIZES[scale])
            both = head.width + 1 + card.width
            if both > width or head.height >= height:
                continue
            if not has_face:
                return cls._for_a_person(size, portrait)
            left = min(2, (width - both) // 2) if width < both + 10 else (width - both) // 2
            at = Offset(left + head.width + 1, 1)
            return cls(
                size,
                portrait,
                scale,
                Region(left, 0, *head),
                Region(*at, *card),
                Region(at.x, 0, width - at.x, 1),
                Region(left, head.height, width - left, 1),
                Region(left, head.height + 1, width - left, height - head.height - 1),
            )
        plate, status = Region(0, 0, width - 1, 1), Region(0, 2, width - 1, 1)
        words = Region(0, 3, width - 1, height - 3)
        return cls(size, "text", 0, Region(4, 1, 5, 1), Region(0, 1, 3, 1), status, plate, words)

    @property
    def tag(self) -> Region:
        """Where a bot's mood shows."""
        head = self.head
        return Region(head.x, head.bottom - 1, head.width, 1) if self.scale else self.status

    def mirrored(self) -> Self:
        """The same seat with its card to the left of its face, and its text set to the right."""

        def flipped(part: Region) -> Region:
            return Region(self.size.width - part.right, part.y, *part.size)

        parts = map(flipped, (self.head, self.card, self.status, self.plate, self.words))
        head, card, status, plate, words = parts
        return self._replace(
            head=head, card=card, status=status, plate=plate, words=words, is_mirrored=True
        )

    @classmethod
    def _for_a_person(cls, size: Size, portrait: PortraitSize) -> Self:
        fits = (n for n, (w, h) in SIZES.items() if h < size.height and w + 12 <= size.width)
        scale = max(fits, default=1)
        card = Size(*SIZES[scale])
        left = max(0, min((size.width - card.width) // 2, size.width - card.width - 13))
        top = size.height - card.height - 1 if scale > 1 else 1
        beside = Region(left + card.width + 1, top + 1, size.width - left - card.width - 1, 1)
        words = Region(beside.x, top + 2, beside.width, card.height - 2)
        plate = Region(left, top + card.height, size.width - left, 1)
        at = Region(left, top, *card)
        return cls(size, portrait, scale, at, at, beside, plate, words)


class SeatLabels(NamedTuple):
    name: str
    hearts: Content
    deals: bool
    gesture: str


def hearts(lives: int, most: int, just_lost: bool, room: int, look: ScreenLook) -> Content:
    """A heart for each life, a cross for one that has just gone, and an outline for the rest."""
    full, empty = "*o" if look.ascii else "♥♡"
    if max(most, lives) > room:
        return Content.styled(f"{full}{lives}", "bold $bad")
    cross = "✗" * (just_lost and lives < most)
    gone = empty * (most - lives - len(cross))
    return Content.assemble((full * lives + cross, "bold $bad"), (gone, "$quiet"))


def draw_seat(
    plan: SeatPlan, part: SeatScene, labels: SeatLabels, face: Sequence[Content], look: ScreenLook
) -> Content:
    marks = [labels.hearts, *([_DEALER] if labels.deals and plan.scale else [])]
    after = Content(" ").join(marks)
    plate = name_plate(labels.name, part.tone, plan.plate.width - after.cell_length - 1)
    # A portrait wears its mood's tag. Any other seat has it among its words.
    first, *rest = _lines(part, labels.gesture, plan.words.size, is_worn=bool(face and plan.scale))
    texts = (
        (plan.plate, [Content.assemble(plate, " ", after)]),
        (plan.status, [first]),
        (plan.words, rest),
    )
    pieces: list[Piece] = [(plan.head.offset, face)]
    for room, lines in texts:
        pieces.append((room.offset, _set_right(lines, room.width) if plan.is_mirrored else lines))
    if not plan.scale:
        pieces.append((plan.card.offset, [small_card(part.card, look)]))
        pieces.append((Offset(plan.head.right, 1), [_DEALER] if labels.deals else []))
    elif part.card:
        pieces.append((plan.card.offset, card_lines(part.card, plan.scale, look)))
    return laid_out(plan.size, pieces)


def _set_right(lines: Sequence[Content], width: int) -> list[Content]:
    trimmed = (line.rstrip() for line in lines)
    return [" " * (width - line.cell_length) + line for line in trimmed]


def _lines(part: SeatScene, gesture: str, room: Size, is_worn: bool) -> list[Content]:
    """The line for the status, and those that fit in the `room` for words."""
    status = Content.styled(part.status, _STATUS_STYLES.get(part.tone, "$quiet"))
    if is_worn or not part.mood:
        return [status, *_words(part, gesture, room)]
    tag = mood_tag(part.mood, room.width)
    if room.height > 1:
        return [tag, status, *_words(part, gesture, room - (0, 1))]
    beside = Content(" ").join([mood_tag(part.mood, Content(part.mood.name).cell_length), status])
    if beside.cell_length <= room.width:
        return [beside, *_words(part, gesture, room)]
    return [tag, *([status] if part.status else _words(part, gesture, room))]


def _words(part: SeatScene, gesture: str, room: Size) -> list[Content]:
    """The notes and the gesture. The gesture has first call on the rows, until the showdown."""
    notes = Content.styled(", ".join(part.notes), _STATUS_STYLES.get(part.tone, ""))
    told = Content.styled(gesture, "$gold")
    first, second = (notes, told) if part.tone == "bad" else (told, notes)
    lines = first.wrap(room.width) if first else []
    if len(lines) > room.height > 0:
        rest = " ".join(line.plain.strip() for line in lines[room.height - 1 :])
        lines[room.height - 1 :] = [Content.styled(clip(rest, room.width), "$gold")]
    more = second.wrap(room.width) if second else []
    return [*lines, *(more if len(lines) + len(more) <= room.height else [])][: room.height]
