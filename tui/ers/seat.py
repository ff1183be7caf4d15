"""What is drawn in a seat of a pile game: a face, a stack of cards, and what it has done."""

from functools import lru_cache
from math import ceil, sqrt
from typing import Final, NamedTuple

from textual.content import Content
from textual.geometry import Size

from ...ai.face import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, Face, Feeling
from ...common.text.cells import clip
from ...engine.cards import Card
from ...play.narration.ers.deeds import Deeds
from ...settings.settings import Look
from ..widgets.card_art import chips, side_by_side, stacked
from ..widgets.portrait import one_line, portrait

_BACK: Final = "$card-weave on $card-back"
_ROOM_FOR_STYLE: Final = 28
"""For a portrait with words beside it."""
_ROOM_FOR_DEEDS: Final = 36
"""In a seat of one line."""


class Sitter(NamedTuple):
    face: Face | None
    feeling: Feeling
    style: str
    cards: int
    cards_in_play: int
    face_up: tuple[Card, ...] | None
    deeds: Deeds
    keys: tuple[str, str] | None
    """The flip and slap keys of a person who shares the keyboard."""


@lru_cache(64)
def seat_content(sitter: Sitter, room: Size, look: Look) -> Content:
    """It is cached because a flip changes only one seat, and its frame must be quick."""
    if room.height == 1:
        return _in_one_line(sitter, room.width, look)
    face, feeling = sitter.face, sitter.feeling
    is_wide = room.width >= _ROOM_FOR_STYLE
    has_portrait = is_wide or room.height > PORTRAIT_HEIGHT
    picture = portrait(face, feeling) if face and has_portrait else []
    whole_width = room.width - 2
    bots_width = whole_width - PORTRAIT_WIDTH if is_wide else whole_width
    width = bots_width if picture else whole_width
    head = Content.styled(clip(sitter.style, width), "italic $quiet")
    if face and not picture:
        head = one_line(face, feeling)
    deeds = [Content.styled(words, "$quiet") for words in sitter.deeds.in_words()]
    if sitter.keys:
        head = _keys(sitter.keys)
    # Every stack has a bot's room, so that a person's does not look larger for as many cards.
    hand_width = width if sitter.face_up else bots_width
    lines = [head, _hand(sitter, hand_width, look), *deeds]
    if picture and is_wide:
        return stacked(side_by_side(picture, lines, gap=1))
    if picture:
        indent = (width - PORTRAIT_WIDTH) // 2
        lines[:1] = [row.pad_left(indent) for row in picture]
    return stacked(line.pad_left(0 if sitter.keys else 1) for line in lines[: room.height])


def _in_one_line(sitter: Sitter, width: int, look: Look) -> Content:
    if sitter.keys:
        return _keys(sitter.keys)
    face = one_line(sitter.face, sitter.feeling) + " " if sitter.face else Content()
    if width < _ROOM_FOR_DEEDS:
        face = face if sitter.face_up is None else Content()
        return face + _hand(sitter, width - face.cell_length, look)
    piles, best = sitter.deeds.in_words()
    deeds = Content.styled(
        ", ".join(filter(None, (piles, best.removeprefix("best ")))).rjust(21), "$quiet"
    )
    return face + _hand(sitter, width - face.cell_length - deeds.cell_length, look) + deeds


def _hand(sitter: Sitter, width: int, look: Look) -> Content:
    """The number of cards, and their edges fanned out. The first few cards spread widest."""
    room = width - 3
    if sitter.face_up is not None:
        cards = chips(sitter.face_up[: room // 4], look)
    else:
        share = sitter.cards / max(1, sitter.cards_in_play)
        edges = min(sitter.cards, ceil(room * sqrt(share)))
        cards = Content.styled("▎" * edges, _BACK)
    number = Content.styled(f"{sitter.cards:>2} ", "bold")
    return number + cards + " " * (room - cards.cell_length)


def _keys(keys: tuple[str, str]) -> Content:
    flip, slap = (Content.styled(f"[{key}]", "bold reverse") for key in keys)
    return Content.assemble(flip, "flip ", slap, "slap")
