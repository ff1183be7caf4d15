import colorsys
from typing import get_args

import pytest
from rich.color import Color, ColorSystem
from rich.terminal_theme import DEFAULT_TERMINAL_THEME

from screwball.settings.settings import ThemeName
from screwball.tui.shell.themes import make_theme

SYSTEMS = {"256": ColorSystem.EIGHT_BIT, "standard": ColorSystem.STANDARD}
ON_THE_TABLE = [
    (ink, paper)
    for ink in ("ink", "quiet", "gold", "good", "bad", "line")
    for paper in ("felt", "seat", "room")
]
ON_CARDS = [(f"card-{ink}", "card-face") for ink in ("black", "red", "blue", "green")]


def as_shown(theme, role, system):
    color = Color.parse(make_theme(theme, system).variables[role]).downgrade(SYSTEMS[system])
    return color.get_truecolor(DEFAULT_TERMINAL_THEME).normalized


def contrast(one, other):
    """WCAG's ratio, from 1 to 21."""

    def luminance(color):
        red, green, blue = (
            v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in color
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    dark, light = sorted(map(luminance, (one, other)))
    return light / dark


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("theme", get_args(ThemeName))
def test_everything_can_be_seen_on_what_it_is_drawn_on(theme, system):
    for ink, paper in [*ON_THE_TABLE, *ON_CARDS, ("card-weave", "card-back")]:
        ratio = contrast(as_shown(theme, ink, system), as_shown(theme, paper, system))
        assert ratio >= (2 if ink == "line" else 2.5), (ink, paper)


@pytest.mark.parametrize(("theme", "degrees"), [("felt", 120), ("midnight", 240), ("wine", 0)])
def test_with_256_colors_the_felt_keeps_its_hue(theme, degrees):
    hue, _, _ = colorsys.rgb_to_hsv(*as_shown(theme, "felt", "256"))
    assert hue * 360 == pytest.approx(degrees, abs=15)
