"""A labelled bar, drawn in text."""

from textual.content import Content


def bar(label: str, fraction: float, width: int, figure: str, style: str = "$gold") -> Content:
    filled = round(max(0, min(1, fraction)) * width)
    return Content.assemble(
        f"{label} ", ("█" * filled, style), ("░" * (width - filled), "$line"), f" {figure}"
    )
