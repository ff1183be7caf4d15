"""How long a round takes to solve from cold, and in how much memory."""

import subprocess
import sys
import time

from measure import peak_megabytes

from screwball.ai.syn.solver.store import solve_table
from screwball.engine.syn.rules import SynRules

SECONDS_ALLOWED = {4: 5, 6: 120}
MEGABYTES_ALLOWED = 2000
RULES = [("keep", "all", "on_block"), ("refuse", "safe", "on_block"), ("keep", "safe", "at_deal")]
"""The defaults, then the slowest kind of tie with Kings hidden and with Kings face up."""


def run() -> None:
    print(f"{'Solving':<30}{'seconds':>8}{'target':>8}{'MB':>6}{'target':>8}  exploitability")
    for players, allowed in SECONDS_ALLOWED.items():
        for rules in RULES:
            started = time.perf_counter()
            # A fresh process pays for its imports, and has a peak memory of its own.
            command = [sys.executable, __file__, str(players), *rules]
            megabytes, exploitability = map(float, subprocess.check_output(command).split())
            seconds = time.perf_counter() - started
            name = f"{players} seats, {' '.join(rules)}"
            print(
                f"{name:<30}{seconds:>8.1f}{allowed:>8}{megabytes:>6.0f}{MEGABYTES_ALLOWED:>8}"
                f"  {exploitability:.6f}"
            )


def solve_once(players: str, deck_king: str, ties: str, kings_shown: str) -> None:
    table = solve_table(int(players), SynRules(3, deck_king, ties, "replay", kings_shown))
    print(peak_megabytes(), table.exploitability)


if __name__ == "__main__":
    if sys.argv[1:]:
        solve_once(*sys.argv[1:])
    else:
        run()
