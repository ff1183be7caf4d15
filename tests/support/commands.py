import json

from click.testing import CliRunner

from screwball.cli.main import main


def screwball(*arguments):
    return CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)


def screwball_json(*arguments):
    result = screwball(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)
