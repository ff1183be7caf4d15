"""The rows that choose how strong the bots are."""

from functools import partial
from typing import Final

from ...ai.level import MATCHED, RATINGS
from ...engine.ers.rules import with_slaps
from ...engine.rules import Rules
from ...settings.choices import Choices
from .form import Row, dial

_NOTES: Final = {
    "easy": "Slow hands, a gentle rhythm, and plenty of misjudged swaps.",
    "normal": "Bots that play about as well as the average person.",
    "hard": "Quick hands, and few mistakes.",
    "brutal": "Very quick hands, and no misjudged swaps.",
}
_MATCHED: Final = "Their speed is set before the deal, so that you win a fair share."
_RATED: Final = "Between steady players, a lead of 200 points wins 3 games in 4."
_STEPS: Final = RATINGS[::50]


def level_rows(
    choices: Choices, rules: Rules, width: int = 16, near: int | None = None
) -> list[Row]:
    """The Level dial and, if chosen, the Rating dial, which starts `near` the player's own."""
    level, change = choices.level_for(rules), partial(choices.set_level, rules)
    if not with_slaps(rules):
        return [dial("Level", level, list(_NOTES), change, _NOTES.get(level, ""), width)]
    nearest = min(_STEPS, key=lambda step: abs(step - (near or 1500)))
    rating = level if level.isdecimal() else str(nearest)
    names = {MATCHED: "matched to you", **{name: name for name in _NOTES}, rating: "by rating"}
    note = {MATCHED: _MATCHED, rating: _RATED, **_NOTES}.get(level, "")
    rows = [dial("Level", level, list(names), change, note, width, lambda key: names.get(key, key))]
    if level == rating:
        rows.append(dial("Rating", level, [str(n) for n in _STEPS], change, _RATED, width))
    return rows
