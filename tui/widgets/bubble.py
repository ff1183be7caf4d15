"""A remark as a speech bubble, with a tail that points at whoever said it."""

from typing import Final, Literal

from textual.content import Content

from ...common.text.cells import clip

Side = Literal["left", "right", "above", "below"]

_PAPER: Final = "$card-black on $card-face"


def bubble(
    words: str, width: int, speaker: Side | None, most_lines: int = 3, at: int = 2
) -> list[Content]:
    """Lines of one length, at most `width`. `speaker` says where the speaker is, if it has a tail.

    A tail at the side takes one of the columns. One above or below adds a line, at column `at`.
    """
    room = width - 2 - (speaker in ("left", "right"))
    rows = [line.plain.rstrip() for line in Content(words).wrap(room)]
    if len(rows) > most_lines:
        rows[most_lines - 1 :] = [clip(" ".join(rows[most_lines - 1 :]), room)]
    texts = [Content(row) for row in rows]
    inner = max(text.cell_length for text in texts)
    lines = [
        Content.assemble(" ", text, " " * (inner - text.cell_length + 1)).stylize(_PAPER)
        for text in texts
    ]
    if not speaker:
        return lines
    if speaker in ("left", "right"):
        tails = [Content(" ")] * (len(lines) - 1)
        tails.append(Content.styled("◢" if speaker == "left" else "◣", "$card-face"))
        pairs = zip(tails, lines, strict=True)
        return [tail + line if speaker == "left" else line + tail for tail, line in pairs]
    at = max(0, min(at, inner + 1))
    glyph = "◣" if speaker == "above" else "◤"
    tail = Content.assemble(" " * at, (glyph, "$card-face"), " " * (inner + 1 - at))
    return [tail, *lines] if speaker == "above" else [*lines, tail]
