"""How soon the lab answers a save of config.yaml, and how far its answers can be trusted."""

import time
from dataclasses import replace
from math import exp, sqrt
from random import Random
from statistics import mean

from measure import at_least, at_most
from releases import CHECKOUT, environment

from screwball.ai.arena import tuning
from screwball.ai.arena.tuning import Point
from screwball.ai.tally import BotTally, Tally
from screwball.play.modes.lab import contests
from screwball.settings.config import user_file
from support.games import DEFAULTS, play_all, preset
from support.terminal import SCREWBALL, Terminal

SAVES = [
    ("syn", "swap_at_or_below: 6, dealer_shift", [0, 1, 2, 3], 2),
    ("ers", "reaction_ms", [600, 545, 530, 515], 5),
]
"""A game, its settings, the last one's first value and those saved, and the target in seconds.

A rate near 50% takes the most games, and the last bot of the pile game wins about that. None of
the bots is a point of the plot, whose games would be known already.
"""
SHARP = r"Wins .* ±([01]\.\d|2\.0) *│"
"""The row of wins, when its last figure has a margin of 2 points or less."""
PATIENCE = 300
TO_THE_SEATS = "\x1b[B" * 4
ONE_MORE = "\x1b[C"
SEARCHES = 1000
GAMES = 500


def time_saves(game: str, settings: str, values: list[int], target: float) -> None:
    """The real lab in a terminal, at four seats against `textbook`, on every core."""

    def save(value: int) -> float:
        bot = f"extends: mabel, {game}: {{{settings}: {value}}}"
        user_file().write_text(f"rules: {{ers: {{time_limit: 300}}}}\nbots: {{granny: {{{bot}}}}}")
        return time.monotonic()

    save(values[0])
    command = [*SCREWBALL, "lab", "granny", "--game", game]
    waits = []
    with Terminal(command, env=environment(CHECKOUT)) as terminal:
        terminal.until("Wins")
        if game == "ers":
            terminal.press(TO_THE_SEATS + 2 * ONE_MORE)
        terminal.until("even is 25%")
        terminal.first_shown(SHARP, PATIENCE)
        for value in values[1:]:
            saved = save(value)
            terminal.first_shown(rf"Bot lab .* → \+?{value}\b", PATIENCE)
            waits.append(terminal.first_shown(SHARP, PATIENCE) - saved)
    detail = ", ".join(f"{wait:.1f} s" for wait in waits)
    at_most(f"{game}: seconds from a save to 2 points", max(waits), target, detail)


def check_margins(game: str, runs: int, games: int) -> None:
    """The margin takes games to be independent, though the lab plays a deal from every seat."""
    table = contests.contest(DEFAULTS, preset(game), ["vera", *["textbook"] * 3])
    table = replace(table, from_every_seat=True)
    tallies = [play_all([table], games, seed)[0] for seed in range(runs)]
    truth = mean(tally.win_rate() for tally in tallies)
    covered = [low <= truth <= high for low, high in map(Tally.interval, tallies)]
    # An honest interval falls this low in one check of forty.
    least = 95 - 196 * sqrt(0.95 * 0.05 / runs)
    at_least(f"{game}: margins that hold the true rate, %", 100 * mean(covered), round(least, 1))


def count_misses() -> None:
    """Real games would take hours, so coins stand in for those of the second example."""
    random = Random(1)

    def count_wins(points: list[Point], numbers: range) -> list[int]:
        # Roughly mabel's win rate against textbook, in steps of 5 ms from 400.
        rates = [1 / (1 + exp((index - 30) / 6)) for (index,) in points]
        return [sum(random.random() < rate for _ in numbers) for rate in rates]

    misses = outside = 0
    for _ in range(SEARCHES):
        goal = random.uniform(0.2, 0.8)
        *_, best = tuning.tune([101], (52,), goal, GAMES, count_wins)
        (wins,) = count_wins([best], range(GAMES))
        confirmed = Tally("ers", [BotTally(wins=wins)], games=GAMES)
        misses += not tuning.is_on_target(confirmed, goal, GAMES)
        low, high = confirmed.interval()
        outside += not low <= goal <= high
    detail = f"by the fresh deals' interval alone, {outside / SEARCHES:.1%}"
    at_most("Reachable targets called a miss, %", 100 * misses / SEARCHES, 5, detail)


def run() -> None:
    for save in SAVES:
        time_saves(*save)
    check_margins("syn", runs=300, games=100)
    check_margins("ers", runs=200, games=40)
    count_misses()
