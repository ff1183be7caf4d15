"""The color themes. The stylesheets and the card art use only these names."""

from typing import Final

from textual.theme import Theme

_ByRole = dict[str, tuple[str, ...]]
"""Each role's color in each of the themes."""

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


# Left to round the colors above, a terminal turns green to teal and loses lines in the felt.
_WITH_256_COLORS: Final[_ByRole] = {
    "felt":       ("#005f00", "#00005f", "#5f0000", "#d7d7af", "#000000"),
    "seat":       ("#262626", "#262626", "#262626", "#e4e4e4", "#000000"),
    "room":       ("#121212", "#121212", "#121212", "#eeeeee", "#000000"),
    "rail":       ("#875f00", "#5f5f87", "#875f00", "#af875f", "#ffffff"),
    "line":       ("#5faf5f", "#5f87d7", "#d75f5f", "#87875f", "#c0c0c0"),
    "quiet":      ("#afd7af", "#afafd7", "#d7afaf", "#4e4e4e", "#d8d8d8"),
    "ink":        ("#eeeeee", "#eeeeee", "#eeeeee", "#1c1c1c", "#ffffff"),
    "card-face":  ("#ffffff", "#ffffff", "#ffffff", "#ffffff", "#ffffff"),
    "card-black": ("#000000", "#000000", "#000000", "#000000", "#000000"),
}  # fmt: skip
_WITH_16_COLORS: Final[_ByRole] = {
    "felt":       ("#000000", "#0000aa", "#000000", "#ffffff", "#000000"),
    "seat":       ("#000000", "#000000", "#000000", "#ffffff", "#000000"),
    "room":       ("#000000", "#000000", "#000000", "#ffffff", "#000000"),
    "rail":       ("#00aa00", "#5555ff", "#aa0000", "#aa5500", "#ffffff"),
    "line":       ("#00aa00", "#00aaaa", "#aa00aa", "#555555", "#aaaaaa"),
    "ink":        ("#ffffff", "#ffffff", "#ffffff", "#000000", "#ffffff"),
    "quiet":      ("#aaaaaa", "#aaaaaa", "#aaaaaa", "#555555", "#aaaaaa"),
    "gold":       ("#ffff55", "#ffff55", "#ffff55", "#0000aa", "#ffff55"),
    "good":       ("#55ff55", "#55ff55", "#55ff55", "#00aa00", "#55ff55"),
    "bad":        ("#ff5555", "#ff5555", "#ff5555", "#aa0000", "#ff5555"),
    "card-back":  ("#aa0000", "#aa00aa", "#0000aa", "#0000aa", "#0000aa"),
    "card-weave": ("#ffffff", "#ffffff", "#ffffff", "#ffffff", "#ffffff"),
    "card-edge":  ("#555555", "#555555", "#555555", "#555555", "#555555"),
}  # fmt: skip
_BY_COLOR_SYSTEM: Final[dict[str | None, _ByRole]] = {
    "256": _WITH_256_COLORS,
    "standard": _WITH_16_COLORS,
    "windows": _WITH_16_COLORS,
}


def make_theme(name: str, color_system: str | None) -> Theme:
    """The theme for a terminal. `color_system` is Rich's word for how many colors it has."""
    table = {**_COLORS, **_BY_COLOR_SYSTEM.get(color_system, {})}
    colors = {role: by_theme[_THEMES.index(name)] for role, by_theme in table.items()}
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
