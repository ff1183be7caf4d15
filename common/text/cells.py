"""Fitting text into cells."""

from rich.cells import cell_len, set_cell_size


def clip(text: str, cells: int) -> str:
    return text if cell_len(text) <= cells else set_cell_size(text, max(0, cells - 1)) + "…"


def fit(text: str, cells: int) -> str:
    return set_cell_size(clip(text, cells), cells)
