"""Cards as lines of styled text, in three sizes."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final

from textual.content import Content

from ...engine.cards import FACE_DOWN, JOKER, SUIT_SYMBOLS, Card
from . import sprites
from .big_text import big_text
from .panel import ScreenLook
from .pixel_art import pixel_lines

SIZES: Final = {1: (7, 5), 2: (13, 9), 3: (19, 13)}
"""The columns and rows of a card at each scale."""

_FRAMES: Final = {False: "╭─╮│╰╯", True: "╔═╗║╚╝"}
_FOUR_INKS: Final = {"S": "black", "H": "red", "D": "blue", "C": "green"}

Lines = tuple[Content, ...]


def _ink_color(card: Card, look: ScreenLook) -> str:
    color = _FOUR_INKS.get(card.suit, "blue") if look.four_color else "red" if card.red else "black"
    return f"$card-{color}"


def ink(card: Card, look: ScreenLook, lit: bool = False) -> str:
    return f"bold {_ink_color(card, look)} on {_paper(lit)}"


def _paper(lit: bool) -> str:
    return "$card-lit" if lit else "$card-face"


@lru_cache(512)
def card_lines(
    card: Card, scale: int, look: ScreenLook, doubled: bool = False, lit: bool = False
) -> Lines:
    """A whole card. `doubled` marks it, so that it differs from the one that it lands on."""
    width, height = SIZES[scale]
    if look.pixels:
        return _in_pixels(card, scale, look, doubled, lit)
    inner = width - 2
    top_left, flat, top_right, side, bottom_left, bottom_right = tuple(_FRAMES[doubled])
    if card is FACE_DOWN:
        rows = [f"╭{'─' * inner}╮", *[f"│{'╳' * inner}│"] * (height - 2), f"╰{'─' * inner}╯"]
        return tuple(Content.styled(row, "$card-weave on $card-back") for row in rows)
    style = ink(card, look, lit)
    edge = f"{'$card-black' if doubled else '$card-edge'} on {_paper(lit)}"
    name, suit = str(card), SUIT_SYMBOLS.get(card.suit, "★")
    rank = "*" if card is JOKER else card.rank_name
    if look.ascii and scale != 2:
        # Half blocks have no ASCII form.
        art = [name] if scale == 1 else big_text(rank, 2)
    else:
        art = big_text(rank, scale)
    above = (height - 2 - len(art) + 1) // 2
    face = [row.center(inner) for row in [*[""] * above, *art, *[""] * height][: height - 2]]
    if scale > 1:
        face[0], face[-1] = f" {suit}".ljust(inner), f"{suit} ".rjust(inner)
    foot = suit if scale == 1 else name
    return (
        Content.assemble(
            (top_left, edge), (name, style), (flat * (inner - len(name)) + top_right, edge)
        ),
        *(Content.assemble((side, edge), (row, style), (side, edge)) for row in face),
        Content.assemble(
            (bottom_left + flat * (inner - len(foot)), edge), (foot, style), (bottom_right, edge)
        ),
    )


def _in_pixels(card: Card, scale: int, look: ScreenLook, doubled: bool, lit: bool) -> Lines:
    width, height = SIZES[scale]
    if card is FACE_DOWN:
        return pixel_lines(sprites.card_back(width, 2 * height))
    color = _ink_color(card, look)
    lines = [*pixel_lines(sprites.card_face(card, scale, width, 2 * height, color, _paper(lit)))]

    def write(row: int, column: int, text: str) -> None:
        label = Content.styled(text, ink(card, look, lit))
        lines[row] = lines[row][:column] + label + lines[row][column + len(text) :]

    name = "★" if card is JOKER else str(card)
    if scale == 1:
        write(0, 0, name)
        write(-1, width - 2, SUIT_SYMBOLS.get(card.suit, "★"))
    else:
        write(-2 if doubled else -1, width - 1 - len(name), name)
    if doubled:
        write(1, width - 1, "▐")
    return tuple(lines)


@lru_cache(256)
def covered_lines(card: Card, width: int, height: int, look: ScreenLook) -> Lines:
    """The left edge of a card that shows from under the next one."""
    edge, style = "$card-edge on $card-face", ink(card, look)
    rank = card.rank_name if width > 2 else card.rank_name.replace("10", "T")
    labels = ["★" if card is JOKER else rank, SUIT_SYMBOLS.get(card.suit, "")]
    if look.pixels:
        rows = (label.center(width - 1) for label in ["", *labels, *[""] * height][:height])
        return tuple(Content.assemble((row, style), ("▐", edge)) for row in rows)
    face = (labels + [""] * height)[: height - 2]
    return (
        Content.styled("╭" + "─" * (width - 1), edge),
        *(Content.assemble(("│", edge), (label.ljust(width - 1), style)) for label in face),
        Content.styled("╰" + "─" * (width - 1), edge),
    )


def example_lines(cards: Sequence[Card], look: ScreenLook, room: int) -> list[Content]:
    """Small cards in a row. They overlap if they need more `room` than there is."""
    width, height = SIZES[1]
    if len(cards) * (width + 1) <= room:
        return side_by_side(*(card_lines(card, 1, look) for card in cards), gap=1)
    edges = (covered_lines(card, 4, height, look) for card in cards[:-1])
    return side_by_side(*edges, card_lines(cards[-1], 1, look))


def small_card(card: Card | None, look: ScreenLook) -> Content:
    """A card in three columns of one row."""
    if card is FACE_DOWN:
        return Content.styled("╳╳╳", "$card-weave on $card-back")
    return Content.styled(str(card).rjust(3), ink(card, look)) if card else Content("   ")


def inline_cards(cards: Iterable[Card], look: ScreenLook) -> Content:
    """Cards small enough to sit in a line of text."""
    return Content(" ").join(Content.styled(str(card), ink(card, look)) for card in cards)


def side_by_side(*blocks: Iterable[Content], gap: int = 0) -> list[Content]:
    return [Content(" " * gap).join(row) for row in zip(*blocks, strict=True)]


def stacked(lines: Iterable[Content]) -> Content:
    return Content("\n").join(lines)


def centered(line: Content, width: int) -> Content:
    """Center a line. `Content.center` gives one that misreports its own length."""
    spare = width - line.cell_length
    return Content.assemble(" " * (spare // 2), line, " " * (spare - spare // 2))


def indent_to_center(line: Content, width: int) -> int:
    """The indent that centers a line. It is never negative, or Textual would loop for ever."""
    return max(0, (width - line.cell_length) // 2)
