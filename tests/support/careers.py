"""Made-up careers, which are far quicker to rate than real games are to play."""

from math import sqrt

from screwball.replays.career.ratings import PlayedGame
from screwball.replays.career.slap_evidence import Evidence, Performance
from screwball.replays.review.slap_chances import SlapChance, SlapChances

SCALE = 4137
"""Ratscrew's points for each unit of skill."""
SPOILS = {
    "far too slow": (-2500, -1000),
    "somewhat slow": (-1000, -250),
    "somewhat fast": (250, 1000),
    "far too fast": (1000, 2500),
}
"""How many points from a person's usual play each kind of spoiled game is."""
RESULTS = {"wins": 1, "losses": 0, "both": 0.5}
"""The chance of winning each of the games that follow it."""


def _error(slaps):
    return 0.2 / sqrt(slaps)


def exact_game(points_off, slaps, won):
    """A game against a rival of 1500, whose slaps show this many points more than that."""
    mine = Performance(
        chances=SlapChances([SlapChance("double", 500, 500, 900)] * slaps),
        skill=points_off / SCALE,
        variance=_error(slaps) ** 2,
        rivals=[0],
        place=1 if won else 2,
    )
    return PlayedGame("game.yaml", Evidence("ers", 0, True, True, None, {1: mine}), mine)


def game(random, chance_of_winning=0.5, points_off=0):
    """A game with the usual luck in its slaps. Its result owes nothing to them."""
    slaps = random.randint(10, 40)
    shown = random.gauss(points_off, _error(slaps) * SCALE)
    return exact_game(shown, slaps, random.random() < chance_of_winning)


def with_and_without(random, spoil, games_before, results, games_after=3):
    """A career with one spoiled game, and the same career without it."""
    before = [game(random) for _ in range(games_before)]
    spoiled = game(random, points_off=random.uniform(*SPOILS[spoil]))
    after = [game(random, RESULTS[results]) for _ in range(games_after)]
    return [*before, spoiled, *after], [*before, *after]
