"""The longest that the solver keeps anyone waiting under any house rules, and its worst errors."""

import gc
from collections.abc import Callable
from functools import partial

from measure import at_most, peak_megabytes, seconds
from msgspec.structs import replace

from screwball.ai.syn.solver import Solution, ending_for, most_seats, solution_for, win_chances
from screwball.ai.syn.solver.store import SEATS, solve_table
from screwball.ai.syn.solver.table import table_name
from screwball.engine.syn.rules import SynRules
from support.house_rules import DEFAULT, EVERY_TABLE, rules_id

MOST_LIVES = 9


def run() -> None:
    unshipped = replace(DEFAULT, deck_king="lose", ties="first")
    at_most("Seconds to solve six seats", seconds(partial(solve_table, SEATS[-1], unshipped)), 120)
    at_most("Peak megabytes", peak_megabytes(), 2000)

    # The most lives and the bus make the most endings to work out.
    longest = [replace(rules, lives=MOST_LIVES, bus=True) for rules in EVERY_TABLE]
    wait, rules = max((seconds(partial(get_ready, each)), rules_id(each)) for each in longest)
    at_most("Seconds before a game can be played", wait, 2, rules)

    lives = dict.fromkeys(range(1, SEATS[-1] + 1), MOST_LIVES)
    wait = seconds(partial(win_chances, replace(DEFAULT, lives=MOST_LIVES), lives, 1))
    at_most("Seconds to plot six seats with nine lives", wait, 5)

    print_worst("Exploitability", lambda solution: solution.exploitability)
    print_worst("Cost of a move that is played", dearest_move)


def get_ready(rules: SynRules) -> None:
    """Everything that Shark or a hint could need in a game, at any number of seats."""
    gc.freeze()  # A real game has no other rules' endings for the collector to go through.
    for players in range(SEATS[0], most_seats(rules) + 1):
        solution_for(players, rules)
    ending_for(rules, (rules.lives, rules.lives))


def print_worst(name: str, error_in: Callable[[Solution], float]) -> None:
    error, table = max(
        (error_in(solution_for(players, rules)), table_name(players, rules))
        for rules in EVERY_TABLE
        for players in range(SEATS[0], most_seats(rules) + 1)
    )
    print(f"{name}, at worst: {error:.6f}, in {table}")


def dearest_move(solution: Solution) -> float:
    """The most that a move which the solution ever makes adds to the chance of losing."""
    dearest = 0.0
    for situation in solution.situations():
        swaps = solution.swap_chance(situation)
        if_keep, if_swap = solution.loss_chances(situation)
        is_worse_played = swaps > 0 if if_swap > if_keep else swaps < 1
        if is_worse_played:
            dearest = max(dearest, abs(if_swap - if_keep))
    return dearest
