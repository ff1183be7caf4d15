"""Compares what each widget wants to draw with the room that it has."""

from rich.cells import cell_len
from textual.widgets import Static

from screwball.tui.widgets.panel import Panel

VERDICTS = ("outcome", "why", "coach")
"""The ids of the panels that judge a move or a game. Not even an ellipsis may shorten them."""


def cut_text(screen):
    """Each line that is clipped with no ellipsis, and each verdict that is not whole."""
    return [
        f"{type(widget).__name__}#{widget.id or ''} {fault}: {line.strip()}"
        for widget in screen.query("*")
        if isinstance(widget, Panel | Static) and _is_shown(widget)
        for fault, line in _cuts(widget)
    ]


def _is_shown(widget):
    return widget.visible and all(each.display for each in widget.ancestors_with_self)


def _room(widget):
    """What its containers leave of it. One that scrolls hides nothing for good."""
    room = widget.content_region
    for container in widget.ancestors[:-1]:
        if container.allow_vertical_scroll or container.allow_horizontal_scroll:
            break
        room = room.intersection(container.region)
    return room


def _wanted_lines(widget):
    content, width = widget._render(), widget.content_region.width
    if not hasattr(content, "plain"):
        return []
    wraps = widget.styles.text_wrap == "wrap" and width
    return [line.plain.rstrip() for line in (content.wrap(width) if wraps else content.split())]


def _cuts(widget):
    room, is_verdict = _room(widget), widget.id in VERDICTS
    gets_ellipsis = (
        widget.styles.text_overflow == "ellipsis" and room.width == widget.content_region.width
    )
    for row, line in enumerate(_wanted_lines(widget)):
        if not any(map(str.isalnum, line)):
            continue  # It is art, which may run under an edge.
        if row >= room.height:
            yield "has no row for", line
        elif cell_len(line) > room.width and (is_verdict or not gets_ellipsis):
            yield "is too narrow for", line
        elif is_verdict and _is_shortened(line, room.width):
            yield "has shortened", line


def _is_shortened(line, width):
    """An ellipsis that ends a word short of the edge is only a long name's."""
    return line.endswith(" …") or (line.endswith("…") and cell_len(line) >= width - 1)
