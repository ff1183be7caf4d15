"""One bot's portrait, and what there is to know about it."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import wrap
from typing import Final

from textual.containers import VerticalScroll
from textual.content import Content

from ...ai.personality import Personality
from ...common.text.cells import fit
from ...common.text.words import shell_command
from ...engine.rules import Family
from ...play.modes.lab.conduct import MOOD_SHARE_OF, Conduct
from ...replays.career.acquaintance import Acquaintance
from ..widgets.card_art import side_by_side, stacked
from ..widgets.panel import Panel
from ..widgets.portrait import PORTRAIT_SIZES, PortraitSize, portrait
from .lab_conduct import conduct_lines

Conducts = Mapping[Family, Conduct]

_LEAST_WIDTH: Final = 46
_TABLE_WIDTH: Final = 56
_TALL: Final = 28
"""The height from which there is room for a large portrait."""
_LATEST_GAMES: Final = 12
_FORM: Final = {
    1: Content.styled("W", "$good"),
    0: Content.styled("=", "$quiet"),
    -1: Content.styled("L", "$bad"),
}


class Profile(VerticalScroll):
    """It scrolls in a small window, once there are many gestures to list."""

    def __init__(self) -> None:
        self._text = Panel()
        super().__init__(self._text)

    def explain(self, text: str) -> None:
        self.border_title = Content()
        self._put([Content(text)])

    def show(
        self, key: str, bot: Personality, known: Acquaintance | None, conducts: Conducts | None
    ) -> None:
        """`conducts` is None until the bot has been measured."""
        title = Content(f"{bot.name}, {bot.style}" if bot.style else bot.name)
        if title.markup != self.border_title:
            self.scroll_home(animate=False)
        self.border_title = title
        width, height = self.content_size
        width = max(_LEAST_WIDTH, width - 1)  # The scroll bar may need a column.
        parts = [
            self._introduction(key, bot, width),
            [*_moods(bot, conducts, width)],
            [*_limits(conducts, min(width, _TABLE_WIDTH))],
            [*_slaps(conducts, width)],
            [_record(known), *_gestures(known)],
        ]
        first, *rest = parts = [part for part in parts if part]
        gap = [Content()] if sum(map(len, parts)) + len(rest) <= height else []
        lines = [*first, *(line for part in rest for line in (*gap, *part))]
        if known and known.remarks and (room := height - len(lines) - 2) > 0:
            lines += [Content(), Content.styled("Lately it has said", "bold")]
            lines += [Content.styled(f"“{each}”", "italic $gold") for each in known.remarks[-room:]]
        self._put(lines)

    def _put(self, lines: Sequence[Content]) -> None:
        self._text.styles.height = max(len(lines), self.content_size.height)
        self._text.put(stacked(lines))

    def _introduction(self, key: str, bot: Personality, width: int) -> list[Content]:
        size: PortraitSize = "large" if self.content_size.height >= _TALL else "small"
        face = portrait(bot.face, "calm", self._text.look, size)
        width -= PORTRAIT_SIZES[size].width + 2
        about = [
            Content(),
            *Content(bot.about).wrap(width)[:3],
            Content.styled(f"In commands: --bots {shell_command([key])}", "$quiet"),
        ]
        about += [Content()] * len(face)
        return [*side_by_side(face, about[: len(face)], gap=2)]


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


def _limits(conducts: Conducts | None, width: int) -> Iterator[Content]:
    if conducts:
        yield from conduct_lines([conducts["syn"]], width)
    else:
        yield Content.styled("Watching it play…", "$quiet")


def _slaps(conducts: Conducts | None, width: int) -> Iterator[Content]:
    """Its measured time to slap, and what makes that differ from the setting."""
    if not conducts or not (slap := conducts["ers"].slap):
        return
    if slap.ms is None:
        yield Content(f"It did not once slap {slap.what} in time.")
        return
    yield Content.assemble(
        f"Slaps {slap.what} in ",
        (f"{slap.ms:.0f} ms", "bold"),
        (f" (reaction_ms {slap.setting_ms})", "$quiet"),
    )
    for reason in slap.reasons():
        yield from map(Content, wrap(reason, width, initial_indent="  ", subsequent_indent="    "))


def _moods(bot: Personality, conducts: Conducts | None, width: int) -> Iterator[Content]:
    """Each mood's face, how much of each game it lasted, and its condition."""
    for mood in bot.moods:
        shares = [
            f"{each.moods[mood.name]:.0%} of {MOOD_SHARE_OF[family]}"
            for family, each in (conducts or {}).items()
            if mood.name in each.moods
        ]
        name = f"{fit(bot.face.line(mood.face), 5)} {mood.name}"
        yield Content.assemble((name, "bold $gold"), f"  {', '.join(shares)}")
        when = wrap(f"when {mood.when}", width, initial_indent="  ", subsequent_indent="    ")
        yield from (Content.styled(line, "$quiet") for line in when)
