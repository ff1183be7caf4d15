"""Choosing a drill."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, Final, NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from ...ai.face import Face
from ...common.text.dates import day_of
from ...engine.cards import FACE_DOWN, Card, parse_cards
from ...engine.syn.rules import SynRules
from ...play.modes.training.drill_log import Drill, DrillResult, earlier_drills
from ...play.modes.training.drills import usual_patterns
from ...settings.config import default_settings
from ..shell import places
from ..shell.bindings import BACK, bind
from ..shell.page import Page
from ..widgets import layout
from ..widgets.card_art import SIZES, card_lines, covered_lines, side_by_side, stacked
from ..widgets.form import Form, Row
from ..widgets.help import pattern_switch
from ..widgets.panel import Panel, ScreenLook
from ..widgets.portrait import portrait
from ..widgets.report import bar


class Preview(NamedTuple):
    """What is shown beside one of the first rows."""

    drill: Drill | None
    card: str
    """The card in hand, or none for a pile."""
    neighbor: str
    caption: str


_PREVIEWS: Final = (
    Preview("mistakes", "3C", "otto", "What would you do this time?"),
    Preview("slaps", "", "", "Slap!"),
    Preview("decisions", "7H", "shark", "Swap or keep?"),
    Preview(None, "6D", "vera", "How low is too low?"),
)


class TrainerPage(Page):
    STYLES = ("form",)
    BINDINGS: ClassVar = [bind("enter", "pass_on", "choose"), BACK]

    def __init__(self, place: places.Trainer) -> None:
        super().__init__()
        self._chosen = set(place.patterns or usual_patterns(self.app.settings))
        self._patterns = self.app.choices.patterns(self.app.settings)
        self._seed = place.seed
        self._form = Form()
        self._preview = Panel(id="preview")
        self._about = Panel(id="about-drill")
        self._earlier: dict[Drill, list[DrillResult]] = {}

    def body(self) -> ComposeResult:
        yield Panel("Trainer", classes="heading")
        drill = Vertical(self._preview, self._about, id="drill")
        yield Horizontal(self._form, drill, classes="columns")

    def on_screen_resume(self) -> None:
        self._earlier.clear()
        self.redraw()

    def draw(self) -> None:
        rows = [
            Row(
                "Your mistakes",
                "Mistakes from your own games, the costliest first, until they are learned.",
                partial(self.app.go, places.OldMistakes()),
            ),
            Row(
                "Slap drill",
                "One minute. Your weakest patterns come up most.",
                lambda: self.app.go(places.SlapDrill(list(self._chosen), self._seed)),
            ),
            Row(
                "Swap drill",
                "Ten hard Screw Your Neighbor hands, graded by the solver.",
                partial(self.app.go, places.SwapDrill(self._seed)),
            ),
            Row(
                "Strategy chart",
                "When to swap in Screw Your Neighbor, with your own habits laid over it.",
                self._open_chart,
            ),
            Row("Patterns for the slap drill"),
        ]
        for name, pattern in self._patterns.items():
            text = pattern_switch(pattern, name in self._chosen, self.app.look)
            rows.append(Row(text, pattern.description, partial(self._toggle, name)))
        self._form.fill(rows)
        self._draw_drill(self._form.highlighted or 0)

    def _draw_drill(self, row: int) -> None:
        patterns = list(self._patterns.values())
        if row < len(_PREVIEWS):
            preview = _PREVIEWS[row]
            pattern = next((p for p in patterns if p.name in self._chosen), patterns[0])
        else:
            preview = _PREVIEWS[1]
            pattern = patterns[row - len(_PREVIEWS) - 1]
        look = self.app.look
        scale = 1 + self.is_roomy + layout.has_large_figures(self.app.size)
        if preview.card:
            face = default_settings().bots[preview.neighbor].face
            table = swap_preview(parse_cards(preview.card)[0], face, scale, look)
            caption = preview.caption
        else:
            table = pile_preview(pattern.example, max(2, scale), look)
            caption = f"{pattern.title.capitalize()}. {preview.caption}"
        words = Content.styled(caption.center(table[0].cell_length), "bold $gold")
        self._preview.put(stacked([*table, Content(), words]))
        note = self._form.note
        sentence = f"{note[:1].upper()}{note[1:].rstrip('.')}."
        history = self._history(preview.drill) if preview.drill else []
        self._about.put(stacked([Content(sentence), Content(), *history]))

    def _history(self, drill: Drill) -> list[Content]:
        """A bar for each of the latest drills, newest first."""
        if drill not in self._earlier:
            self._earlier[drill] = earlier_drills(drill, self.app.settings.player)
        most, width = (7, 24) if self.is_roomy else (4, 12)
        lines = []
        for each in self._earlier[drill][::-1][:most]:
            asked = each.right + each.wrong + sum(each.missed.values())
            day = day_of(each.finished).rjust(11)
            figure = f"{each.right} of {asked} right"
            lines.append(bar(day, each.right / max(1, asked), width, figure))
        return lines or [Content.styled("Your scores will show here.", "$quiet")]

    def _open_chart(self) -> None:
        rules, player = self.app.settings.rules_of(SynRules), self.app.settings.player.name
        self.app.go(places.Strategy(rules, rules.usual_seats, player))

    def _toggle(self, name: str) -> None:
        self._chosen = (self._chosen ^ {name}) or self._chosen


def pile_preview(cards: Sequence[Card], scale: int, look: ScreenLook) -> list[Content]:
    """The cards of a pattern, with the last on top and lit."""
    under = [covered_lines(card, 2 + scale, SIZES[scale][1], look) for card in cards[:-1]]
    return side_by_side(*under, card_lines(cards[-1], scale, look, lit=True))


def swap_preview(card: Card, rival: Face, scale: int, look: ScreenLook) -> list[Content]:
    """A card in the hand, and the neighbor who holds the other."""
    height = SIZES[scale][1]
    arrows = [Content("←→" if row == height // 2 else "  ") for row in range(height)]
    face = portrait(rival, "calm", look, "small" if scale > 1 else "text")
    above = [Content(" " * face[0].cell_length)] * (height - len(face))
    hands = card_lines(card, scale, look), arrows, card_lines(FACE_DOWN, scale, look)
    return side_by_side(*hands, [*above, *face], gap=1)
