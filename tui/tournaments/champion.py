"""The poster for a new tournament, and the banner over a finished one."""

from random import Random
from typing import Final

from textual.content import Content
from textual.geometry import Size

from ...common.text.cells import clip
from ..widgets.big_text import big_text
from ..widgets.card_art import centered, side_by_side, stacked
from ..widgets.layout import is_roomy
from .pod_art import TROPHY

WORD: Final = "CHAMPION"
CONFETTI: Final = "★•◆·"
CONFETTI_COLORS: Final = ("$gold", "$good", "$bad", "$ink")
CONFETTI_SHARE: Final = 0.12


def poster(kind: str, sentences: list[str]) -> Content:
    cup = [centered(Content.styled(row, "$gold"), len(TROPHY[0])) for row in TROPHY]
    words = [Content.styled(" ".join(kind.upper()), "bold $gold"), Content()]
    words += map(Content, sentences)
    words += [Content()] * (len(cup) - len(words))
    return stacked(side_by_side(cup, words, gap=4))


def champion_banner(
    victory: str, shared: bool, window: Size, spare_rows: int, ascii_only: bool
) -> list[Content]:
    """The champion's banner. It shrinks to one line if that lets all below it fit."""
    word = f"{WORD}S" if shared else WORD
    if is_roomy(window):
        letters = ["", *big_text(word, 2), ""]
    elif ascii_only:
        letters = ["", " ".join(word)]  # Small block letters need half blocks.
    else:
        letters = big_text(word, 1)
    rows = [Content.styled(row, "bold $gold") for row in letters]
    rows.append(Content.styled(clip(victory, window.width - 4), "bold"))
    if is_roomy(window):
        rows.append(Content())
    if 0 < spare_rows < len(rows):
        rows = [Content.styled(clip(victory, window.width - 4), "bold $gold")]
    clear, scatter = max(row.cell_length for row in rows) + 4, Random(0)
    side = (window.width - clear) // 2
    return [
        _confetti(side, scatter) + centered(row, clear) + _confetti(side, scatter) for row in rows
    ]


def _confetti(width: int, scatter: Random) -> Content:
    return Content().join(
        Content.styled(scatter.choice(CONFETTI), scatter.choice(CONFETTI_COLORS))
        if scatter.random() < CONFETTI_SHARE
        else Content(" ")
        for _ in range(width)
    )
