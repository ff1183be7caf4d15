"""The game's name in large letters, between two cards."""

from textual.content import Content
from textual.geometry import Size

from ...engine.cards import parse_cards
from .big_text import big_text
from .card_art import card_lines, side_by_side
from .layout import title_scale
from .panel import ScreenLook


def title_lines(look: ScreenLook, window: Size) -> list[Content]:
    scale = title_scale(window)
    cards = [card_lines(card, scale, look) for card in parse_cards("AS KH")]
    plain = look.ascii and scale == 1  # Half blocks have no ASCII form.
    words = ["S C R E W B A L L"] if plain else big_text("SCREWBALL", scale)
    width, height = len(words[0]), len(cards[0])
    rows = [*[""] * ((height - len(words) + 1) // 2), *words, *[""] * height][:height]
    name = [Content.styled(row.ljust(width), "bold $gold") for row in rows]
    return side_by_side(cards[0], name, cards[1], gap=3)
