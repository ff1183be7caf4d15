"""The bots who are seated, drawn beside the set-up's rows."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Size

from ...ai.personality import Personality
from ...common.text.cells import clip
from ..widgets.card_art import centered, side_by_side
from ..widgets.panel import ScreenLook
from ..widgets.portrait import PORTRAIT_SIZES, portrait


def company(bots: Sequence[Personality], room: Size, look: ScreenLook) -> list[Content]:
    """One above another if they fit, or else in pairs. Any that are left over are named."""
    tall = PORTRAIT_SIZES["small"].height
    if len(bots) == 1:
        return [*_introduced(bots[0], look), Content(), Content(bots[0].about)]
    if len(bots) * tall <= room.height:
        return [line for bot in bots for line in _introduced(bot, look)]
    places = 2 * (room.height // (tall + 1))
    if len(bots) > places:
        places = 2 * max(0, (room.height - 2) // (tall + 1))  # The names need two rows.
    blocks = [_named(bot, look) for bot in bots[:places]]
    pairs = (blocks[index : index + 2] for index in range(0, len(blocks), 2))
    lines = [line for pair in pairs for line in side_by_side(*pair, gap=2)]
    if rest := bots[places:]:
        lines.append(Content(f"and {', '.join(bot.name for bot in rest)}"))
    return lines


def _introduced(bot: Personality, look: ScreenLook) -> list[Content]:
    name = Content.styled(clip(bot.name, 15), "bold")
    style = Content.styled(clip(bot.style, 15), "italic $quiet")
    words = [Content(), name, style, *[Content()] * 3]
    return side_by_side(portrait(bot.face, "calm", look, "small"), words, gap=1)


def _named(bot: Personality, look: ScreenLook) -> list[Content]:
    wide = PORTRAIT_SIZES["small"].width
    name = Content.styled(clip(bot.name, wide), "bold")
    return [*portrait(bot.face, "calm", look, "small"), centered(name, wide)]
