"""What the lab's bot really does, in few rows: its swap limits, or why it slaps when it does."""

from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Final

from textual.content import Content

from ...common.text.cells import fit
from ...play.modes.lab.conduct import Conduct

_LEAST_LABEL: Final = 12
_ROOMY_COLUMN: Final = 8


def conduct_lines(conducts: Sequence[Conduct], width: int) -> Iterator[Content]:
    """The last of `conducts`, with what differs from the first marked."""
    if not conducts:
        return
    before, after = conducts[0], conducts[-1]
    if after.limits:
        yield from _limits(before, after, width)
    elif (slap := after.slap) and (reasons := [*slap.reasons()]):
        yield Content.styled(f"Why its time is not {slap.setting_ms} ms", "$quiet")
        for reason in reasons:
            yield from map(Content, wrap(reason, width, subsequent_indent="  "))


def _limits(before: Conduct, after: Conduct, width: int) -> Iterator[Content]:
    """A row for each mood and a column for each place. A large table shows its first few seats."""
    were = {row.label: row.cells for row in before.limits}
    rows = [("Swaps up to", [Content.styled(place, "$quiet") for place in after.places])]
    for row in after.limits:
        pairs = zip(were.get(row.label, row.cells), row.cells, strict=True)
        rows.append((row.label, [_cell(was, now) for was, now in pairs]))
    least = _ROOMY_COLUMN if width - len(after.places) * _ROOMY_COLUMN >= 2 * _LEAST_LABEL else 0
    columns = zip(*(cells for _, cells in rows), strict=True)
    widths = dict(enumerate(max(least, 1 + max(map(len, column))) for column in columns))
    while width - sum(widths.values()) < _LEAST_LABEL and len(widths) > 2:
        del widths[list(widths)[-2]]
    for number, (label, cells) in enumerate(rows):
        title = Content.styled(fit(label, width - sum(widths.values())), "" if number else "$quiet")
        padded = (cells[place].pad_left(room - len(cells[place])) for place, room in widths.items())
        yield Content.assemble(title, *padded)


def _cell(was: str, now: str) -> Content:
    if was == now:
        return Content(now)
    return Content.assemble((f"{was}→", "$quiet"), (now, "bold $gold"))
