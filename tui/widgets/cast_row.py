"""The players of a finished game, side by side in finishing order."""

from collections.abc import Iterator, Sequence

from textual.content import Content
from textual.geometry import Offset, Size

from ...common.text.cells import clip, fit
from ...engine.events import Remark, Seat
from ...play.narration.ending import Placing
from ...play.narration.names import Names
from . import sprites
from .board import Piece, laid_out
from .bubble import bubble
from .panel import ScreenLook
from .pixel_art import pixel_lines
from .portrait import PORTRAIT_SIZES, PortraitSize, portrait


def cast_row(
    placings: Sequence[Placing],
    winners: Sequence[Seat],
    remarks: Sequence[Remark],
    names: Names,
    room: Size,
    look: ScreenLook,
) -> Content:
    """As many portraits as fit, then the others by name, with the last words under a speaker."""
    is_large = room.height >= 18 and room.width >= 23 * min(len(placings), 5)
    size: PortraitSize = "large" if is_large else "small"
    wide, tall = PORTRAIT_SIZES[size]
    shown = placings[: room.width // (wide + 3)]
    column = min(wide + 8, room.width // len(shown))
    left = (room.width - column * len(shown)) // 2
    pieces: list[Piece] = []
    heads = {}
    for index, (seat, place, name, score) in enumerate(shown):
        x = left + index * column
        heads[seat] = x + (column - wide) // 2
        if face := names.faces.get(seat):
            art = portrait(face, "glad" if seat in winners else "sore", look, size)
        else:
            art = _person(seat in winners, is_large, look)
        pieces.append((Offset(x + (column - art[0].cell_length) // 2, tall - len(art)), art))
        words = (f"{place} {name}", "bold $gold" if seat in winners else "bold"), (score, "$quiet")
        for row, (text, style) in enumerate(words, tall):
            label = Content.styled(clip(text, column), style)
            pieces.append((Offset(x + (column - label.cell_length) // 2, row), [label]))
    rest, across = placings[len(shown) :], room.width // 19
    for index, (seat, place, name, _) in enumerate(rest):
        at = Offset(2 + index % across * 19, tall + 2 + index // across)
        style = "bold $gold" if seat in names.people else ""
        pieces.append((at, [Content.styled(fit(f"{place} {name}", 18), style)]))
    top = tall + 2 + -(-len(rest) // across)
    spoken = [
        (heads.get(each.seat, 0) + wide // 2, names.quote(each) if rest else each.text)
        for each in remarks
    ]
    pieces += _last_words(sorted(spoken), top, room)
    height = max(at.y + len(lines) for at, lines in pieces)
    return laid_out(Size(room.width, min(height, room.height)), pieces)


def _last_words(spoken: Sequence[tuple[int, str]], top: int, room: Size) -> Iterator[Piece]:
    """Bubbles from left to right, each pointing up at its speaker's column."""
    width, rows = room.width // max(2, len(spoken)), max(1, room.height - top - 1)
    lengths = [bubble(words, width - 1, "above", rows, 0)[0].cell_length + 1 for _, words in spoken]
    edge = 0
    for index, (head, words) in enumerate(spoken):
        x = max(edge, min(head - 4, room.width - sum(lengths[index:])))
        yield Offset(x, top), bubble(words, width - 1, "above", rows, head - x)
        edge = x + lengths[index]


def _person(has_won: bool, is_large: bool, look: ScreenLook) -> list[Content]:
    """What stands for a person: a cup for a winner, and otherwise a broken heart."""
    if not look.pixels:
        return [
            Content.styled("★ ★ ★" if has_won else "- - -", "bold $gold" if has_won else "$quiet")
        ]
    picture = sprites.cup() if has_won else sprites.broken_heart()
    return list(pixel_lines(sprites.enlarged(picture, 2) if is_large else picture))
