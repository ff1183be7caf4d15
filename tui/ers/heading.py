"""The two lines above a pile game. They always list every pattern that is on."""

from collections.abc import Sequence

from textual.content import Content

from ...engine.ers.view import ErsView
from ...narration.ers.story import pattern_labels
from ...text.cells import clip


def heading(title: str, view: ErsView, facts: Sequence[str], width: int) -> Content:
    labels = pattern_labels(view.rules)
    label = "Slap on: " if labels else "No slapping in this game."
    joiner = ", " if len(labels) <= 7 else " "
    spilled: list[str] = []
    while labels and len(joiner.join(labels)) + len(label) * (not spilled) > max(width, 78):
        spilled.append(labels.pop(0))
    trick = view.tricks + bool(view.pile or not view.tricks)
    status = "  ".join([f"Trick {trick}", *facts])
    patterns = Content.assemble((label, "$quiet"), (joiner.join(spilled or labels), "bold"))
    if spilled:
        first = Content(clip(status, width - patterns.cell_length - 2) + "  ") + patterns
        return first + Content.styled("\n" + joiner.join(labels), "bold")
    name = clip(title.upper(), max(12, width - len(status) - 2))
    return Content.assemble((f"{name}  ", "bold $gold"), status, "\n", patterns)
