"""One bot's portrait, and what there is to know about it."""

from collections.abc import Iterator
from typing import Final

from textual.content import Content

from ...ai.personality import Personality
from ...ai.syn.chart_words import a_rank
from ..widgets.bars import bar
from ..widgets.card_art import side_by_side, stacked
from ..widgets.panel import Panel
from ..widgets.portrait import portrait

_BAR: Final = 16


class Profile(Panel):
    def explain(self, text: str) -> None:
        self.border_title = Content()
        self.put(text)

    def show(self, key: str, bot: Personality) -> None:
        self.border_title = Content(f"{bot.name}, {bot.style}" if bot.style else bot.name)
        width = max(20, self.content_size.width - 13)
        about = [*Content(bot.about).wrap(width)[:3], Content.styled(f"--bots {key}", "$quiet")]
        about += [Content()] * 4
        lines = [*side_by_side(portrait(bot.face), about[:4], gap=2), Content(), *_play(bot)]
        self.put(stacked(lines))


def _play(bot: Personality) -> Iterator[Content]:
    syn, ers = bot.syn, bot.ers
    limit = f"{a_rank(syn.swap_at_or_below)} or lower" if syn.swap_at_or_below else "nothing"
    swaps = {"threshold": limit, "solver": "by the solved game", "coin": "by a coin"}[syn.strategy]
    reach = syn.swap_at_or_below / 13 if syn.strategy == "threshold" else 0.5
    yield bar("Swaps  ", reach, _BAR, swaps)
    yield bar(
        "Speed  ", min(1, max(0, (900 - ers.reaction_ms) / 500)), _BAR, f"{ers.reaction_ms} ms"
    )
    yield bar("Misses ", ers.miss_rate, _BAR, f"{ers.miss_rate:.0%} of patterns")
