"""The latest races, beside the felt of a large window."""

from collections import deque
from typing import Final

from textual.content import Content

from ...common.text.cells import fit
from ...engine.ers.rules import ErsRules
from ...engine.ers.view import Race
from ...play.narration.names import Names
from ..widgets.card_art import stacked
from ..widgets.panel import Panel
from ..widgets.report import bar

_MOST_RACES: Final = 14
_FULL_BAR_MS: Final = 1000


class RaceRecord(Panel):
    def __init__(self, names: Names, rules: ErsRules) -> None:
        super().__init__(Content.styled("Slap times will show here.", "$quiet"))
        self.border_title = "Races"
        self._names = names
        self._rules = rules
        self._races: deque[Race] = deque(maxlen=_MOST_RACES)

    def add(self, race: Race) -> None:
        """Show a race. Call it between piles, so that nothing moves while a card is live."""
        if not race.slaps[0].pattern or (self._races and self._races[0] == race):
            return
        if self._races and self._races[0].flips == race.flips:
            self._races.popleft()  # A late slap has joined it.
        self._races.appendleft(race)
        if self.display:
            self.draw()

    def draw(self) -> None:
        if self._races:
            self.put(stacked(line for race in self._races for line in self._lines(race)))

    def _lines(self, race: Race) -> list[Content]:
        pattern = self._rules.pattern(race.slaps[0].pattern or "double")
        lines = [Content.styled(pattern.told_on(race.pile), "bold")]
        for slap in race.slaps:
            name, won = fit(self._names.who(slap.seat), 8), slap.outcome == "won"
            figure = f"{slap.reaction_ms:>4} ms{' ★' if won else ''}"
            style = "$good" if won else "$quiet"
            if slap.untimed:
                lines.append(Content.assemble(f"{name} ", (slap.outcome, style)))
            else:
                lines.append(bar(name, slap.reaction_ms / _FULL_BAR_MS, 11, figure, style))
        return [*lines, Content()]
