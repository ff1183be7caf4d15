"""Whether modelled people get a close game from `adaptive`, and a true chance at set-up."""

import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean
from unittest.mock import patch

from measure import at_least, at_most

from screwball.ai.strength import matching
from screwball.play.table.forecast import forecast
from screwball.play.table.plan import Plan
from screwball.replays.career.ratings import ratings_of
from screwball.settings.config import default_settings
from support.games import DEFAULTS
from support.people import Person

CAST = DEFAULTS.personalities
ROUNDS = int(os.environ.get("ROUNDS", 2))
TRIALS = 240


def someone(random: Random) -> tuple[Person, float]:
    """A person, and how much quicker they get with each game."""
    person = Person(
        reaction_ms=random.uniform(350, 800),
        miss_rate=random.uniform(0, 0.25),
        false_slap_rate=random.uniform(0, 0.08),
        spread=random.uniform(0.06, 0.12),
        tail=random.uniform(0.1, 0.2),
        sandwich=random.uniform(1.05, 1.3),
        pulls_back_after_ms=random.choice([None, random.randint(0, 200)]),
    )
    return person, random.choice([0, 0, 0.01])


def career(case: tuple[int, int, int]) -> dict:
    """One person plays ten games at one table. Odd cases play to the last card."""
    _, rival, seats = case
    random = Random(str(case))
    person, gain = someone(random)
    bots = tuple(CAST[(rival + 4 * n) % len(CAST)] for n in range(seats - 1))
    changes = () if sum(case) % 2 else ("time_limit=300",)
    plan, found = Plan("ers", changes, bots=bots, level="adaptive"), {"errors": []}
    first_seed = random.randrange(10**5)
    with tempfile.TemporaryDirectory() as home:
        os.environ["SCREWBALL_HOME"] = home
        settings = default_settings()
        for played in range(11):
            # Only the tables that are measured get the full effort, to save time.
            with patch.object(matching, "WORK", matching.WORK // (1 if played in (1, 10) else 8)):
                lineup = plan.lineup(settings)
            if played in (1, 10):
                found[played] = person.win_rate(lineup, TRIALS) * seats
            if played < 10:
                person.record(settings.replay_dir, lineup, played + first_seed)
                person = replace(person, reaction_ms=person.reaction_ms * (1 - gain))
        rating = ratings_of(settings.player, settings)["ers"].latest.rating
        level = min(max(rating + random.randint(-250, 250), 100), 3000)
        other = replace(plan, level=str(level)).lineup(settings)
        for table, truth in ((lineup, found[10] / seats), (other, person.win_rate(other, TRIALS))):
            found["errors"].append(forecast(table, settings).win_chance - truth)
    if os.environ.get("VERBOSE"):
        print(bots, changes, person, gain, rating, found, flush=True)
    return found


def run() -> None:
    cases = list(product(range(ROUNDS), range(len(CAST)), (2, 3, 4)))
    with ProcessPoolExecutor() as pool:
        careers = list(pool.map(career, cases))
    for played, target in ((1, 0.85), (10, 0.92)):
        close = sum(0.6 <= found[played] <= 1.4 for found in careers)
        name = f"A close game after {played}, share of people"
        at_least(name, close / len(careers), target, f"{close} of {len(careers)}")
    errors = [error for found in careers for error in found["errors"]]
    rms = 100 * sqrt(fmean(error**2 for error in errors))
    at_most("Error of the chance shown, points RMS", rms, 10, f"{len(errors)} tables")
