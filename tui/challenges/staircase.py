"""The ladder as a flight of steps, with a rival standing on each."""

from collections.abc import Callable, Sequence
from typing import Final

from textual import events
from textual.content import Content

from ...ai.pixels import SMALL
from ...play.modes.ladder import RungProgress, next_up
from ..widgets.card_art import side_by_side, stacked
from ..widgets.panel import Panel, ScreenLook
from ..widgets.portrait import portrait

_STEP_WIDTH: Final = SMALL + 1
_LOWEST_STEP: Final = 2


def rival_portrait(standing: RungProgress, look: ScreenLook) -> list[Content]:
    """A rival's portrait, which is sore once beaten and in shadow while locked."""
    face = standing.rung.rival.personality.face
    return portrait(
        face, "sore" if standing.passed else "calm", look, "small", dimmed=not standing.open
    )


class Staircase(Panel):
    """Shows as many steps as fit, around the chosen one."""

    def __init__(self, choose: Callable[[int], object]) -> None:
        super().__init__()
        self._choose = choose
        self._standings: Sequence[RungProgress] = ()
        self._chosen = 0

    def show(self, standings: Sequence[RungProgress], chosen: int) -> None:
        self._standings = standings
        self._chosen = chosen
        self.refresh()

    @property
    def _in_view(self) -> range:
        count = min(len(self._standings), self.size.width // _STEP_WIDTH)
        first = max(0, min(self._chosen - count // 2, len(self._standings) - count))
        return range(first, first + count)

    @property
    def _indent(self) -> int:
        return (self.size.width - len(self._in_view) * _STEP_WIDTH) // 2

    def on_click(self, event: events.Click) -> None:
        step = (event.x - self.gutter.left - self._indent) // _STEP_WIDTH
        if 0 <= step < len(self._in_view):
            self._choose(self._in_view[step])

    def render(self) -> Content:
        rise = self.size.height - SMALL // 2 - _LOWEST_STEP - 1
        last = max(1, len(self._in_view) - 1)
        steps = [
            self._step(index, _LOWEST_STEP + max(0, rise) * place // last)
            for place, index in enumerate(self._in_view)
        ]
        return stacked(row.pad_left(self._indent) for row in side_by_side(*steps))

    def _step(self, index: int, height: int) -> list[Content]:
        standing = self._standings[index]
        ink = "$good" if standing.passed else "$ink" if standing.open else "$quiet"
        style = "bold $room on $gold" if index == self._chosen else f"{ink} on $seat"
        name = f"{index + 1} {standing.rung.rival.personality.name}"
        state = "★ passed" if standing.passed else standing.rung.level_in_words
        words = [name, state, *[""] * height]
        is_next = standing is next_up(list(self._standings))
        rows = [
            Content.styled("You are here" if is_next else "", "bold"),
            *rival_portrait(standing, self.look),
            *(Content.styled(each.center(_STEP_WIDTH - 1), style) for each in words[:height]),
        ]
        rows = [*[Content()] * self.size.height, *rows][-self.size.height :]
        return [row + " " * (_STEP_WIDTH - row.cell_length) for row in rows]
