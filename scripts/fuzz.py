"""Feeds damaged inputs to every parser, under a cap on memory and time. It needs POSIX."""

import argparse
import os
import resource
import signal
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from traceback import extract_tb

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))

from screwball.common.text.words import count_of
from support.fuzz.targets import TARGETS, accepts, nth_input

SECONDS_FOR_ONE_INPUT = 10


class TooSlow(BaseException):
    """Not an Exception, so that no parser can swallow it."""


def too_slow(*_):
    raise TooSlow


def run(names, inputs, seed, deadline):
    """Counts the outcomes, and prints the first input of each kind of fault."""
    outcomes, tried, places = Counter(), Counter(), set()
    turns = [name for name in names for _ in range(TARGETS[name].share)]
    for name in islice(cycle(turns), inputs):
        if time.monotonic() > deadline:
            break
        given = nth_input(name, seed, tried[name])
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_FOR_ONE_INPUT)
        try:
            outcomes["right" if accepts(name, given) else "refused"] += 1
        except (Exception, TooSlow) as error:
            outcomes["fault"] += 1
            frame = extract_tb(error.__traceback__)[-1]
            place = f"{name}: {type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
            if place not in places:
                places.add(place)
                print(f"{place}, input {tried[name]}: {given!a:.300}", file=sys.stderr)
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        tried[name] += 1
    return outcomes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", nargs="?", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--megabytes", type=int, default=1024, help="the cap on memory")
    parser.add_argument("--seconds", type=int, default=1800, help="the cap on the whole run")
    parser.add_argument("--only", action="append", choices=TARGETS, help="one parser; repeatable")
    options = parser.parse_args()
    names = options.only or list(TARGETS)
    resource.setrlimit(resource.RLIMIT_AS, (options.megabytes << 20,) * 2)
    # A loop in C code never sees the timer's signal, but the kernel ends it.
    resource.setrlimit(resource.RLIMIT_CPU, (options.seconds + 2 * SECONDS_FOR_ONE_INPUT,) * 2)
    signal.signal(signal.SIGVTALRM, too_slow)
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as home:
        os.environ["SCREWBALL_HOME"] = home
        outcomes = run(names, options.inputs, options.seed, started + options.seconds)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(
        f"{outcomes.total():,} of {options.inputs:,} inputs to {count_of(len(names), 'parser')},"
        f" seed {options.seed}: {outcomes['right']:,} right, {outcomes['refused']:,} refused,"
        f" {count_of(outcomes['fault'], 'fault')}; {time.monotonic() - started:.0f} s"
        f" ({time.process_time():.0f} s of CPU),"
        f" {peak >> (20 if sys.platform == 'darwin' else 10)} of {options.megabytes} MB"
    )
    return int(outcomes["fault"] > 0 or outcomes.total() < options.inputs)


if __name__ == "__main__":
    sys.exit(main())
