"""Timing and reporting, shared by the benchmarks."""

import re
import time
from collections.abc import Callable
from pathlib import Path


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def best_of(runs: int, *works: Callable[[], object]) -> list[float]:
    """Each work's quickest time. They take turns, so that a busy moment slows them alike."""
    rounds = [[seconds(work) for work in works] for _ in range(runs)]
    return [min(times) for times in zip(*rounds, strict=True)]


def peak_megabytes() -> float:
    """This process's own peak. `ru_maxrss` would count its parent's too."""
    status = Path("/proc/self/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def at_most(name: str, value: float, target: float, detail: str = "") -> None:
    _report(name, value, f"at most {target:g}", value <= target, detail)


def at_least(name: str, value: float, target: float, detail: str = "") -> None:
    _report(name, value, f"at least {target:g}", value >= target, detail)


def _report(name: str, value: float, target: str, met: bool, detail: str) -> None:
    print(
        f"{name:<44}{value:>8.2f}  {target:<13} {'met' if met else 'MISSED':<6} {detail}",
        flush=True,
    )
