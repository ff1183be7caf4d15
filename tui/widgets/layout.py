"""Every decision that depends on the size of the window.

A scale is the size of card to draw, from 1 to 3. The felt is the part of the window that is left
for the table itself.
"""

from typing import Final

from textual.geometry import Size

SMALLEST_WINDOW: Final = Size(80, 24)
SMALLEST_FELT: Final = Size(80, 15)


def _holds(room: Size, width: int, height: int) -> bool:
    return room.width >= width and room.height >= height


def is_too_small(window: Size) -> bool:
    return not _holds(window, *SMALLEST_WINDOW)


def is_roomy(window: Size) -> bool:
    """Whether pages get the `roomy` class, by which the stylesheets spread things out."""
    return _holds(window, 100, 34)


def margins_around(largest: tuple[int, int], window: Size) -> tuple[int, int]:
    """The margins above and beside a page. A window only a little too large has none."""
    if not is_roomy(window):
        return 0, 0
    return max(1, (window.height - largest[1]) // 2), max(2, (window.width - largest[0]) // 2)


def title_scale(window: Size) -> int:
    return 2 if _holds(window, 132, 34) else 1


def neighbor_seat(felt: Size, seats: int, has_moods: bool) -> Size:
    """The room for each seat of Screw Your Neighbor. Up to six sit three across, and more five."""
    if seats > 6:
        if _holds(felt, 120, 28):
            return Size(min(27, felt.width // 5), 9)
        return Size(16, 5 if has_moods and felt.height >= 17 else 4)
    if _holds(felt, 114, 27):
        return Size(min(45, felt.width // 3), 13)
    return Size(max(26, min(32, felt.width // 3)), max(7, min(9, felt.height // 2)))


def pile_scale(felt: Size) -> int:
    """The scale of one pile in the middle."""
    return 3 if _holds(felt, 118, 28) else 2


def pile_seat(felt: Size, seats: int) -> Size:
    """The room for each seat of a pile game. They sit down both sides of the pile."""
    height = max(felt.height, SMALLEST_FELT.height) // ((seats + 1) // 2)
    return (
        Size(33, min(height, 13))
        if felt.width >= 118 and height >= 10
        else Size(21, min(height, 9))
    )


def has_room_for_races(window: Size) -> bool:
    """Whether the record of slap races fits beside the felt."""
    return _holds(window, 156, 34)


def move_list_width(window: Size, wanted: int) -> int:
    """The columns for the move list beside the felt, or 0 if it fits only in the felt's place.

    It gives up some of them where that leaves the felt room for its largest cards.
    """
    spare = (window.width - felt for felt in (120, SMALLEST_FELT.width + 2))
    return next((min(wanted, columns) for columns in spare if columns >= 42), 0)


def has_room_for_code(window: Size, columns: int, rows: int) -> bool:
    """Whether a QR code fits beside the waiting room's list, above its invite and buttons."""
    return _holds(window, columns + 43, rows + 5)


def has_side_panel(window: Size) -> bool:
    """Whether standings fit beside a bracket, or plots beside the records."""
    return _holds(window, 140, 30)


def has_room_for_long_standings(window: Size) -> bool:
    """Whether twelve players fit in one column, beside the result's plot."""
    return _holds(window, 100, 40)


def has_large_figures(window: Size) -> bool:
    """Whether the records' headline figures fit in block letters."""
    return _holds(window, 140, 40)
