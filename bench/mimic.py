"""How near `mimic` comes to a known bot's settings, from ten games of each kind."""

import shutil
from math import sqrt
from statistics import fmean

from measure import at_least, at_most

from screwball.ai.arena import runner
from screwball.play.modes.lab.contests import ReplaySaver, contest, sparring_partners
from screwball.replays.career.mimic import mimic
from screwball.settings.config import load_settings

BOTS = ("textbook", "mabel", "otto", "dash", "pip", "bruno", "fizz", "doze")
RUNS = 4


def fitted(bot: str, seed: int) -> dict:
    settings = load_settings()
    shutil.rmtree(settings.replay_dir, ignore_errors=True)
    for game in ("syn", "ers"):
        preset = settings.game(game, ["time_limit=300"] if game == "ers" else [])
        table = contest(settings, preset, [bot, *["vera"] * len(sparring_partners(preset.rules))])
        list(runner.play([table], 10, seed, save_game=ReplaySaver(settings.replay_dir, preset)))
    return mimic(settings.person(settings.bots[bot].name), settings).settings


def run() -> None:
    limits, reactions, misses = [], [], []
    for bot in BOTS:
        true = load_settings().bots[bot]
        fits = [fitted(bot, seed) for seed in range(10, 10 + RUNS)]
        limits += [fit["syn"]["swap_at_or_below"] == true.syn.swap_at_or_below for fit in fits]
        misses += [100 * (fit["ers"]["miss_rate"] - true.ers.miss_rate) for fit in fits]
        errors = [fit["ers"]["reaction_ms"] - true.ers.reaction_ms for fit in fits]
        print(f"{bot}: limits {limits[-RUNS:]}, reaction errors {errors}", flush=True)
        # The fit has the speed that such a bot really shows, which is not its `reaction_ms`.
        if not (true.ers.fatigue_ms_per_min or true.ers.tilt_ms or true.ers.memory):
            reactions += errors
    at_least("Swap limit exactly right", fmean(limits), 0.9, f"{len(limits)} fits")
    for name, errors, target in (("Reaction, ms", reactions, 15), ("Misses, points", misses, 5)):
        error = sqrt(fmean(each**2 for each in errors))
        at_most(f"{name}: root mean square error", error, target, f"{len(errors)} fits")
