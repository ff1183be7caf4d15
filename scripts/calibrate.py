"""Measures the packaged bots in the packaged games, at length. Run it with `make calibrate`."""

import json
from concurrent.futures import ProcessPoolExecutor

from msgspec.structs import replace

from screwball.ai.personality import Personality
from screwball.ai.strength.calibration import SHIPPED, WORK, Calibration, untimed
from screwball.engine.ers.rules import ErsRules, with_slaps
from screwball.play.modes.ladder import rungs
from screwball.replays.career.slap_evidence import calibration_for
from screwball.settings.config import default_settings

SETTINGS = default_settings()
Figure = tuple[ErsRules, Personality | None]
"""A bot's correction under some rules or, with no bot, their rating scale."""


def figures() -> dict[str, Figure]:
    """Every personality in every packaged game, and the ladder's rivals in their matches.

    Each is also measured without its moods, as it is in older replays and with `moods: []`.
    """
    tables = [(preset.rules, SETTINGS.personalities) for preset in SETTINGS.presets.values()]
    for rung in rungs():
        keys = [SETTINGS.entrant(spec).key for spec in rung.bots]
        tables.append((SETTINGS.game(rung.game, rung.rules).rules, keys))
    found: dict[str, Figure] = {}
    for house, names in tables:
        if rules := with_slaps(house):
            bots = [SETTINGS.bots[name] for name in names]
            for bot in (None, *(replace(each, moods=()) for each in bots), *bots):
                found[calibration_for(rules).key_of(bot)] = untimed(rules), bot
    return found


def measure(figure: Figure) -> float:
    rules, bot = figure
    textbook = SETTINGS.bots["textbook"]
    if bot is None:
        return Calibration(textbook, rules, 6 * WORK).measure_scale()
    # Ratscrew is where ratings are held to a few points of wins, which takes thousands of games.
    is_ratscrew = rules == with_slaps(SETTINGS.game("ers").rules)
    return Calibration(textbook, rules, (10 if is_ratscrew else 3) * WORK).measure_correction(bot)


if __name__ == "__main__":
    kept, wanted = json.loads(SHIPPED.read_text()), figures()
    missing = {key: figure for key, figure in wanted.items() if key not in kept}
    with ProcessPoolExecutor() as pool:
        kept.update(zip(missing, pool.map(measure, missing.values()), strict=True))
    SHIPPED.write_text(json.dumps({key: kept[key] for key in wanted}, indent=0) + "\n")
