"""Measures the packaged bots in the packaged games, at length. Run it with `make calibrate`."""

import json
from concurrent.futures import ProcessPoolExecutor

from screwball.ai.strength.calibration import SHIPPED, WORK, Calibration, untimed
from screwball.engine.ers.rules import ErsRules, with_slaps
from screwball.play.modes.ladder import rungs
from screwball.replays.career.slap_evidence import calibration_for
from screwball.settings.config import default_settings

SETTINGS = default_settings()
Table = tuple[ErsRules, list[str]]
"""Some rules, and the bots to measure under them."""


def tables() -> list[Table]:
    """Every personality in every packaged game, and the ladder's rivals in their matches."""
    wanted = [(preset.rules, SETTINGS.personalities) for preset in SETTINGS.presets.values()]
    for rung in rungs():
        bots = [SETTINGS.entrant(spec).key for spec in rung.bots]
        wanted.append((SETTINGS.game(rung.game, rung.rules).rules, bots))
    found: dict[str, Table] = {}
    for house, bots in wanted:
        if rules := with_slaps(house):
            _, seated = found.setdefault(calibration_for(rules).key_of(None), (untimed(rules), []))
            seated += [bot for bot in bots if bot not in seated]
    return list(found.values())


def keys(table: Table) -> list[str]:
    """The keys of the rating scale's figure, and then of each bot's."""
    rules, bots = table
    key_of = calibration_for(rules).key_of
    of_bots = [key_of(SETTINGS.bots[bot].ers) for bot in bots]
    return [key_of(None), *of_bots]


def measure(table: Table) -> dict[str, float]:
    rules, bots = table
    textbook = SETTINGS.bots["textbook"]
    scale = Calibration(textbook, rules, 6 * WORK).measure_scale()
    # Ratscrew is where ratings are held to a few points of wins, which takes thousands of games.
    is_ratscrew = rules == with_slaps(SETTINGS.game("ers").rules)
    calibration = Calibration(textbook, rules, (10 if is_ratscrew else 3) * WORK)
    corrections = {bot: calibration.measure_correction(SETTINGS.bots[bot].ers) for bot in bots}
    figures = [scale, *corrections.values()]
    return dict(zip(keys(table), figures, strict=True))


if __name__ == "__main__":
    kept = json.loads(SHIPPED.read_text())
    changed = [table for table in tables() if not kept.keys() >= set(keys(table))]
    with ProcessPoolExecutor() as pool:
        for measured in pool.map(measure, changed):
            kept |= measured
    shipped = {key: kept[key] for table in tables() for key in keys(table)}
    SHIPPED.write_text(json.dumps(shipped, indent=0) + "\n")
