"""The color themes. The stylesheets and the card art use only these names."""

from typing import Final

from textual.theme import Theme

_CARDS: Final = {
    "card-face": "#fbfaf5",
    "card-edge": "#b9b6aa",
    "card-black": "#16161d",
    "card-red": "#c8102e",
    "card-blue": "#0b57d0",
    "card-green": "#0a7a2f",
    "card-lit": "#ffe680",
}
_THEMES: Final =   ("felt",    "midnight", "wine",    "paper",   "contrast")  # fmt: skip
_COLORS: Final = {
    "felt":       ("#14603a", "#1b2f57", "#5c1a2b", "#d5d0bd", "#000000"),
    "seat":       ("#0d452a", "#122040", "#41111e", "#e9e4d3", "#000000"),
    "room":       ("#0a2b1c", "#0b1326", "#260a12", "#f4f0e2", "#000000"),
    "rail":       ("#6b4423", "#3b4a6b", "#7a5230", "#a08560", "#ffffff"),
    "line":       ("#3f9468", "#4a68a8", "#a34b61", "#8d8670", "#c0c0c0"),
    "ink":        ("#f2efe4", "#e9eefb", "#f8ece6", "#22201a", "#ffffff"),
    "quiet":      ("#a3c4ae", "#9fb0d6", "#d3a7ae", "#5d5848", "#d8d8d8"),
    "gold":       ("#ffd24d", "#ffcf6e", "#ffd27a", "#7a4b00", "#ffff00"),
    "good":       ("#8ef0a4", "#86e8c0", "#a6e8a0", "#14662b", "#00ff66"),
    "bad":        ("#ff9a8a", "#ff9aa8", "#ffb199", "#b3182b", "#ff7777"),
    "card-back":  ("#8c1c2b", "#5a2a82", "#1d3f5e", "#27497c", "#0000b0"),
    "card-weave": ("#d98a92", "#b590d8", "#7fa8cc", "#9db6dc", "#ffffff"),
}  # fmt: skip


def make_theme(name: str) -> Theme:
    colors = {role: by_theme[_THEMES.index(name)] for role, by_theme in _COLORS.items()}
    return Theme(
        name=f"screwball-{name}",
        dark=name != "paper",
        primary=colors["gold"],
        accent=colors["gold"],
        foreground=colors["ink"],
        background=colors["room"],
        surface=colors["room"],
        panel=colors["seat"],
        success=colors["good"],
        warning=colors["gold"],
        error=colors["bad"],
        variables={
            **_CARDS,
            **colors,
            "scrollbar": colors["line"],
            "scrollbar-background": colors["seat"],
        },
    )
