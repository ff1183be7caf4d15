import pytest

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


def test_the_help_leaves_wide_limits_out():
    assert "1000000000" not in screwball("simulate", "--help").stdout
