"""One bot's portrait, and what there is to know about it."""

from collections.abc import Iterator
from typing import Final

from textual.content import Content

from ...ai.personality import Personality
from ...common.text.cells import fit
from ...common.text.words import shell_command
from ...engine.cards import a_rank
from ...replays.career.acquaintance import Acquaintance
from ..widgets.card_art import side_by_side, stacked
from ..widgets.panel import Panel
from ..widgets.portrait import PORTRAIT_SIZES, PortraitSize, portrait
from ..widgets.report import bar

_BAR: Final = 16
_LATEST_GAMES: Final = 12
_FORM: Final = {
    1: Content.styled("W", "$good"),
    0: Content.styled("=", "$quiet"),
    -1: Content.styled("L", "$bad"),
}


class Profile(Panel):
    def explain(self, text: str) -> None:
        self.border_title = Content()
        self.put(text)

    def show(self, key: str, bot: Personality, known: Acquaintance | None) -> None:
        self.border_title = Content(f"{bot.name}, {bot.style}" if bot.style else bot.name)
        size: PortraitSize = "large" if self.content_size.height >= 28 else "small"
        face = portrait(bot.face, "calm", self.look, size)
        width = max(20, self.content_size.width - PORTRAIT_SIZES[size].width - 2)
        about = [
            Content(),
            *Content(bot.about).wrap(width)[:3],
            Content.styled(f"In commands: --bots {shell_command([key])}", "$quiet"),
        ]
        about += [Content()] * len(face)
        lines = [*side_by_side(face, about[: len(face)], gap=2), *_play(bot)]
        lines += [Content(), _record(known), *_gestures(known)]
        if known and known.remarks and (room := self.content_size.height - len(lines) - 2) > 0:
            lines += [Content(), Content.styled("Lately it has said", "bold")]
            lines += [Content.styled(f"“{each}”", "italic $gold") for each in known.remarks[-room:]]
        self.put(stacked(lines))


def _record(known: Acquaintance | None) -> Content:
    if not known or not known.past.outcomes:
        return Content.styled("You have not finished a game together yet.", "$quiet")
    past = known.past
    standing = {1: "You lead", 0: "You are level at", -1: "You trail"}
    lead = (past.wins > past.losses) - (past.wins < past.losses)
    form = Content(" ").join(_FORM[outcome] for outcome in past.outcomes[-_LATEST_GAMES:])
    return Content.assemble((f"{standing[lead]} {past.wins}–{past.losses}.  ", "bold"), form)


def _gestures(known: Acquaintance | None) -> Iterator[Content]:
    """The gestures seen, and the cards behind them. The person must judge which are tells."""
    seen = sorted(known.gestures.items() if known else (), key=lambda each: -each[1].total())
    if seen:
        yield Content.styled(f"{'What you have seen':<24} High  Low  Neither", "$quiet")
    for how, cards in seen:
        yield Content(f"{fit(how, 24)} {cards['high']:>4} {cards['low']:>4} {cards[None]:>8}")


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
