import click
import pytest

from screwball.cli.main import main
from support.commands import screwball, screwball_json


@pytest.mark.parametrize("games", ["0", "1000000001", "many", "1.5", ""])
def test_a_number_that_will_not_do_is_refused_with_the_limits(games):
    result = screwball("simulate", "syn", "--games", games)
    assert result.exit_code == 2
    assert "'--games': give a whole number from 1 to 1000000000" in result.stderr


def test_the_limits_themselves_will_do():
    report = screwball_json("simulate", "syn", "--games", 1, "--seed", 10**20)
    assert report["games"] == 1
    assert report["seed"] == 10**20


@pytest.mark.parametrize("command", ["play", "simulate", "tournament", "train"])
def test_the_help_leaves_wide_limits_out(command):
    assert "000000" not in screwball(command, "--help").stdout


@pytest.mark.parametrize("command", ["bots", "config check", "config show"])
def test_a_config_before_the_command_is_used(home, command):
    (home / "other.yaml").write_text("bots: {granny: {}}")
    before = screwball_json("--config", home / "other.yaml", *command.split())
    assert before == screwball_json(*command.split(), "--config", home / "other.yaml")
    assert "granny" in str(before)


def test_a_config_after_the_command_wins():
    assert screwball("--config", "a", "config", "path", "--config", "b").stdout == "b\n"


def test_ascii_before_the_command_is_used():
    run = ["simulate", "syn", "--games", 4, "--seed", 1]
    assert not screwball(*run).stdout.isascii()
    assert screwball("--ascii", *run).stdout.isascii()


def test_every_command_takes_the_options_that_may_come_before_it():
    context = click.Context(main)
    for name in set(main.list_commands(context)) - {"config"}:
        taken = {each.name for each in main.get_command(context, name).params}
        assert {"config", "ascii_only"} <= taken, name


def test_the_help_groups_the_commands_by_purpose():
    groups = screwball("--help").stdout.split("\n\n")
    (replays,) = (group for group in groups if group.startswith("Replays and records:"))
    names = [line.split()[0] for line in replays.splitlines()[1:]]
    assert names == ["replay", "export", "review", "check", "stats", "rating", "players"]


def test_the_help_sums_up_each_command_as_its_own_help_does():
    context = click.Context(main)
    rows = [line.split(maxsplit=1) for line in screwball("--help").stdout.splitlines()]
    for name in main.list_commands(context):
        assert [name, main.get_command(context, name).get_short_help_str(100)] in rows
