"""Measures the packaged bots in the packaged games, at length. Run it with `make calibrate`."""

import json
from concurrent.futures import ProcessPoolExecutor

from screwball.ai.strength.calibration import SHIPPED, WORK, Calibration
from screwball.career.slap_evidence import calibration_for
from screwball.engine.ers.rules import ErsRules, with_slaps
from screwball.modes.ladder import rungs
from screwball.settings.config import default_settings

SETTINGS = default_settings()
Job = tuple[ErsRules, str | None]
"""Some rules, and a bot to measure under them. With no bot, it is their rating scale."""


def jobs() -> dict[str, Job]:
    """Every personality in every packaged game, and the ladder's rivals in their matches."""
    tables = [(preset.rules, SETTINGS.personalities) for preset in SETTINGS.presets.values()]
    for rung in rungs():
        bots = [SETTINGS.entrant(spec).key for spec in rung.bots]
        tables.append((SETTINGS.game(rung.game, rung.rules).rules, bots))
    return {
        calibration_for(rules).key_of(SETTINGS.bots[bot].ers if bot else None): (rules, bot)
        for house, bots in tables
        if (rules := with_slaps(house))
        for bot in (None, *bots)
    }


def measure(job: Job) -> float:
    rules, bot = job
    calibration = Calibration(SETTINGS.bots["textbook"], rules, WORK * (3 if bot else 6))
    if bot:
        return calibration.measure_correction(SETTINGS.bots[bot].ers)
    return calibration.measure_scale()


if __name__ == "__main__":
    wanted, kept = jobs(), json.loads(SHIPPED.read_text())
    missing = [key for key in wanted if key not in kept]
    with ProcessPoolExecutor() as pool:
        kept |= zip(missing, pool.map(measure, [wanted[key] for key in missing]), strict=True)
    SHIPPED.write_text(json.dumps({key: kept[key] for key in wanted}, indent=0) + "\n")
