"""The benchmark of waits, which must not fall behind the product."""

import runpy

import click

from screwball.cli.main import main
from support.paths import CHECKOUT


def test_every_command_has_its_wait_measured():
    trips = runpy.run_path(CHECKOUT / "bench" / "trips.py")
    taken = [trips["STATS"], *trips["COMMANDS"], *trips["RUNS"], *trips["SCREENS"]]
    typed = {trip.command.partition(" ")[0] for trip in taken}
    assert set(main.list_commands(click.Context(main))) - typed == set()
