"""`screwball solve`"""

from collections.abc import Iterator
from pathlib import Path
from textwrap import fill
from typing import Final

import click

from ..ai.syn.chart_words import SIGHTS, limit_name, place_name, sight_name
from ..ai.syn.solver import Situation, Solution, is_solved, solution_for, store
from ..ai.syn.solver.situation import History
from ..ai.syn.solver.table import round_rules
from ..common.errors import InvalidInput
from ..engine.cards import RANK_NAMES, a_rank
from ..engine.syn.rules import SynRules
from ..engine.syn.view import KEPT
from ..settings.config import default_settings
from . import options
from .output import Printer, print_json, progress

_USUAL_PLAYERS: Final = 4


@click.command()
@click.option("--players", type=int, metavar="N", help=f"2 to 6. [default: {_USUAL_PLAYERS}]")
@options.assignments
@click.option(
    "--write-tables",
    is_flag=True,
    help="For developers: solve the package's tables afresh, and rewrite them.",
)
@options.reporting
def solve(players: int | None, assignments: tuple[str, ...], write_tables: bool) -> None:
    """Print the strategy chart for Screw Your Neighbor."""
    if write_tables:
        if assignments or options.given().config or options.wants_json():
            raise click.UsageError("--write-tables takes no --set, --config or --json")
        usual = default_settings().rules_of(SynRules)
        for size in store.SEATS if players is None else [players]:
            for house in store.shipped_rounds(usual, size):
                click.echo(f"Wrote {_write_table(size, house)}")
        return

    rules = options.settings().rules_of(SynRules, assignments)
    solution = _solution(_USUAL_PLAYERS if players is None else players, rules)
    if options.wants_json():
        print_json(_document(solution, rules))
    else:
        _print_chart(Printer(), solution, rules)


def _solution(players: int, rules: SynRules) -> Solution:
    if is_solved(players, rules):
        return solution_for(players, rules)
    with progress(f"Solving {players} seats"):
        return solution_for(players, rules)


def _write_table(players: int, rules: SynRules) -> Path:
    with progress(f"Solving {players} seats"):
        table = store.solve_table(players, rules)
    try:
        return store.save(table, store.SHIPPED_DIR)
    except OSError as error:
        message = f"cannot write the table ({error.strerror}); run this in a checkout"
        raise InvalidInput(message, str(store.SHIPPED_DIR)) from None


def _document(solution: Solution, rules: SynRules) -> dict[str, object]:
    def entry(situation: Situation) -> dict[str, object]:
        if_keep, if_swap = solution.loss_chances(situation)
        kings = [index + 1 for index in situation.kings]
        return {
            "history": situation.history,
            **({"kings": kings} if rules.deals_face_up else {}),
            "dealt": RANK_NAMES[rules.ranks[situation.dealt - 1]],
            "holding": RANK_NAMES[rules.ranks[situation.holding - 1]],
            "swap": solution.swap_chance(situation),
            "loss_if_stand": if_keep,
            "loss_if_swap": if_swap,
        }

    return {
        "players": solution.players,
        "rules": round_rules(rules),
        "loss": solution.loss,
        "exploitability": solution.exploitability,
        "strategy": [entry(situation) for situation in solution.situations()],
    }


def _print_chart(out: Printer, solution: Solution, rules: SynRules) -> None:
    places = [place_name(place, solution.players) for place in range(solution.players)]
    rows = [
        [
            sight_name(sight, rules),
            *(limit_name(limits.get(place), rules) for place in range(len(places))),
        ]
        for sight in SIGHTS
        if (limits := solution.chart.limits.get(sight))
    ]
    rows.append(["Chance of losing a life", *(f"{loss:.1%}" for loss in solution.loss)])

    out.line(f"Screw Your Neighbor, {solution.players} seats", "bold")
    out.line(", ".join(f"{key}: {value}" for key, value in round_rules(rules).items()))
    out.line("\nSwap, or as the dealer cut, if the card you hold is this or lower:\n")
    out.table(["What you have seen", *places], rows)
    out.line()
    for note in _notes(solution, rules, places):
        out.line(fill(note, width=min(out.console.width, 80)))


def _notes(solution: Solution, rules: SynRules, places: list[str]) -> Iterator[str]:
    for place, limit in solution.chart.limits["quiet"].items():
        all_kept: History = tuple(KEPT for _ in range(place))
        for height, rank in enumerate(rules.ranks[:-1], 1):
            swap = solution.swap_chance(Situation(all_kept, (), height, height))
            if swap != (height <= limit):
                move = "cut" if place == len(places) - 1 else "swap"
                yield (
                    f"{places[place]}, if nobody has tried to swap: "
                    f"{move} {RANK_NAMES[rank]}s {swap:.1%} of the time."
                )
    if rules.deals_face_up and rules.block == "stops":
        card = a_rank(rules.ranks[-1])
        yield f"Keep if the next seat shows {card}. A swap tried on one counts as a keep."
    yield "This is optimal for one round, not for the whole game with lives."
    yield (
        f"The chart rounds off the full solution (--json). Using it adds at most "
        f"{solution.chart.cost:.2%} to a seat's chance of losing. "
        f"The solution's exploitability is {solution.exploitability:.6f}."
    )
