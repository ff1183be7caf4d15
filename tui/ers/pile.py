"""The middle of a pile game's table. The top card always lands in the same cells."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Final, NamedTuple

from textual.content import Content

from ...common.text.cells import clip, fit
from ...play.narration.ers.scene import (
    Countdown,
    EmptyPile,
    LivePile,
    Middle,
    Paused,
    RaceBars,
    cards_on_show,
)
from ..widgets import sprites
from ..widgets.big_text import banner, big_text
from ..widgets.card_art import (
    SIZES,
    card_lines,
    covered_lines,
    example_lines,
    indent_to_center,
    inline_cards,
    side_by_side,
    stacked,
)
from ..widgets.panel import Panel
from ..widgets.pixel_art import pixel_lines
from ..widgets.report import bar

_OUTCOME_STYLES: Final = {"won": "$good", "late": "$gold", "false": "$bad"}


class Arm(NamedTuple):
    """How to draw the arm of whoever won the pile."""

    sleeve: str
    skin: Mapping[str, str]
    from_left: bool


class Pile(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.scale = 2
        self.width = 43
        self.arm: Arm | None = None
        self.drawn = 0
        """The number of the flip that was last rendered."""
        self._number = 0

    def render(self) -> Content:
        self.drawn = self._number
        return self.content

    def show(self, middle: Middle) -> None:
        match middle:
            case LivePile():
                self._number = middle.number
                self.put(stacked(self._live(middle)))
            case EmptyPile():
                self._center(self._empty(middle))
            case Countdown(number):
                self._center([Content.styled(r, "bold $gold") for r in big_text(str(number), 2)])
            case Paused(heading, advice):
                below = [Content(), *map(Content, advice)] if advice else []
                self._center([Content.styled(heading.upper(), "bold $gold"), *below])
            case RaceBars():
                self._center(self._race(middle))

    def _center(self, lines: Sequence[Content]) -> None:
        above = max(0, SIZES[self.scale][1] - len(lines)) // 2
        centered = [line.pad_left(indent_to_center(line, self.width)) for line in lines]
        self.put(stacked([*[Content()] * above, *centered]))

    def _live(self, pile: LivePile) -> list[Content]:
        width, height = SIZES[self.scale]
        margin = (self.width - width) // 2
        covered = cards_on_show(pile.patterns) - 1
        under = pile.cards[-1 - covered : -1] if self.look.last_three else ()
        edge = min(self.scale * 2, margin // covered)
        blank = Content(" " * (margin - edge * len(under)))
        edges = [(blank,) * height]
        for card in under:
            gap = (Content(" " * edge),)
            edges.append(gap + covered_lines(card, edge, height - 2, self.look) + gap)
        doubled = pile.number % 2 == 0
        top = card_lines(pile.cards[-1], self.scale, self.look, doubled, bool(pile.lit))
        rows = zip_longest(side_by_side(*edges, top), self._notes(pile)[:height])
        lines = [row + Content(" ") + (note or "") for row, note in rows]
        return [*lines, *(line.pad_left(margin) for line in self._thickness(len(pile.cards) - 1))]

    def _thickness(self, cards: int) -> list[Content]:
        """The edges of the cards under the top one, an eighth of a row for every two."""
        whole, rest = divmod(min((cards + 1) // 2, 8 * self.scale), 8)
        width = SIZES[self.scale][0] - 2
        if not self.look.pixels:
            return [Content(" " + "═" * width)] * whole + [Content(" " + "─" * width)] * (rest > 3)
        edges = Content.assemble(" ", ("═" * width, "$card-face on $card-edge"))
        last = Content.assemble(" ", (" ▇▆▅▄▃▂▁"[rest] * width, "$card-edge reverse"))
        return [edges] * whole + [last] * bool(rest)

    def _notes(self, pile: LivePile) -> list[Content]:
        notes = [Content(), Content.styled(f"Pile {len(pile.cards)}", "bold")]
        if self.look.last_three and any(pattern.uses_first_card for pattern in pile.patterns):
            notes.append(Content(f"first: {pile.cards[0].rank_name}"))
        notes.append(Content.styled(f"+{pile.burned} burned" if pile.burned else "", "$quiet"))
        if pile.dead_on_top:
            notes += [Content("dead on top:"), inline_cards(pile.dead_on_top, self.look)]
        if pile.lit:
            title = clip(pile.lit.title, (self.width - SIZES[self.scale][0]) // 2 - 3)
            notes += [Content(), Content.styled(f"◀ {title}!", "bold $gold")]
        return notes

    def _empty(self, pile: EmptyPile) -> list[Content]:
        color = "$good" if pile.to_a_person else "$gold"
        plate = f"bold $room on {color}"
        caption = Content.styled(f" {pile.caption} ", plate)
        if pile.slapped:
            room = (self.width + 1) // (SIZES[self.scale - 1][0] + 1)
            cards = (card_lines(card, self.scale - 1, self.look) for card in pile.slapped)
            row = side_by_side(*cards, gap=1)
            if len(pile.slapped) > room:
                row = example_lines(pile.slapped, self.look, self.width)
            if self.arm and self.look.pixels:
                return [*self._reach(self.arm), *row, caption]
            shout = banner(pile.shout, 1, self.width, self.look.ascii)
            words = (Content.styled(line, f"bold {color}") for line in shout)
            rest = pile.caption.removeprefix(pile.shout).strip()
            return [*words, *row, Content.styled(f" {rest} ", plate)]
        width, height = SIZES[self.scale]
        inner = width - 2
        rows = [f"╭{'╌' * inner}╮", *[f"│{' ' * inner}│"] * (height - 2), f"╰{'╌' * inner}╯"]
        lines = [Content.styled(row, "$line") for row in rows]
        if pile.caption:
            lines[height // 2] = caption
        return lines

    def _reach(self, arm: Arm) -> list[Content]:
        """The arm, from its own edge of the middle to above the cards."""
        length = self.width // 2 + 7
        gap = " " * (self.width - length)
        lines = pixel_lines(sprites.arm(length, *arm))
        return [line + gap if arm.from_left else gap + line for line in lines]

    def _race(self, race: RaceBars) -> list[Content]:
        lines = [Content.styled(f"{race.title} ", "bold") + inline_cards(race.cards, self.look)]
        if len(race.slaps) < 8:
            lines.append(Content())
        slowest = max(1, *(slap.reaction_ms for _, slap in race.slaps))
        for name, slap in race.slaps:
            label = ("▶" if slap is race.current else " ") + fit(name, 8)
            figure = f"{slap.reaction_ms:>4} ms {slap.outcome:<5}"
            style = _OUTCOME_STYLES[slap.outcome]
            if slap.untimed:
                lines.append(Content.assemble(f"{label} ", (f"{slap.outcome:<5}", style)))
            else:
                lines.append(bar(label, slap.reaction_ms / slowest, self.width - 27, figure, style))
        return lines
