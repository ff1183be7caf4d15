"""The two lines above a pile game. They list the patterns that are on."""

from collections.abc import Sequence
from itertools import count
from typing import Final

from textual.content import Content

from ...common.text.cells import clip
from ...engine.ers.view import ErsView
from ...play.narration.ers.story import pattern_labels

_LEAD: Final = "Slap on: "
_LEAST_WIDTH: Final = 78
_LEAST_STATUS: Final = 20
_MOST_WITH_COMMAS: Final = 7


def heading(title: str, view: ErsView, facts: Sequence[str], width: int) -> Content:
    trick = view.tricks + 1 if view.pile else max(1, view.tricks)
    status = "  ".join([f"Trick {trick}", *facts])
    labels = pattern_labels(view.rules)
    room = max(width, _LEAST_WIDTH)
    *above, patterns = _pattern_lines(labels, room)
    shown = len(labels)
    while above and above[0].cell_length > room - _LEAST_STATUS:
        shown -= 1
        *above, patterns = _pattern_lines(
            [*labels[:shown], f"+{len(labels) - shown} in the help"], room
        )
    if above:  # The patterns take the title's room.
        status = clip(status, width - above[0].cell_length - 2)
        return Content.assemble(status, "  ", above[0], "\n", patterns)
    name = clip(title.upper(), max(12, width - len(status) - 2))
    return Content.assemble((f"{name}  ", "bold $gold"), status, "\n", patterns)


def _pattern_lines(labels: Sequence[str], width: int) -> list[Content]:
    """One line or, if that is too long, two, with as many patterns as fit on the second."""
    if not labels:
        return [Content.styled("No slapping in this game.", "$quiet")]
    join = (", " if len(labels) <= _MOST_WITH_COMMAS else " ").join
    lead = Content.styled(_LEAD, "$quiet")
    if len(_LEAD + join(labels)) <= width:
        return [lead + Content.styled(join(labels), "bold")]
    cut = next(n for n in count(1) if len(join(labels[n:])) <= width)
    first = lead + Content.styled(join(labels[:cut]), "bold")
    return [first, Content.styled(join(labels[cut:]), "bold")]
