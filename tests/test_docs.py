"""The manual's examples are real."""

import re
import shlex
from pathlib import Path

import click
import pytest

from screwball.cli.main import main
from screwball.replays.reader import parse_replay
from screwball.settings.config import load_settings
from support.paths import CHECKOUT

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]


def yaml_example(page):
    return re.search(r"```yaml\n(.*?)```", (CHECKOUT / "docs" / page).read_text("utf-8"), re.S)[1]


def test_the_example_replay_is_a_whole_game():
    assert parse_replay(yaml_example("replays.md").encode()).result.winners == (1,)


def test_the_example_config_loads():
    Path("config.yaml").write_text(yaml_example("config.md"))
    settings = load_settings()
    assert settings.game("kitchen").rules.chances["K"] == 1
    assert settings.bots["otto"].ers.blind_rate == 1


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_commands_parse(page):
    text = page.read_text("utf-8")
    for target in re.findall(r'(?:\]\(|src=")([^)"#]+)', text):
        assert (page.parent / target).exists(), target
    for line in re.findall(r"(?:^|`)screwball ([a-z]+ [^`#\n]*--[^`#>\n]*)", text, re.M):
        name, *arguments = shlex.split(line.replace(" N", " 4"))
        command = main.get_command(click.Context(main), name)
        assert command.make_context(name, arguments).info_name == name


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_are_quoted_in_a_way_that_cmd_and_powershell_pass_on(page):
    typed = re.findall(r"(?:^|`)((?:screwball |--)[^`#\n]*)", page.read_text("utf-8"), re.M)
    assert not [line for line in typed if re.search(r"""[ =](""|')""", line)]
