"""The manual's examples are real, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import click
import pytest

from screwball.ai.facts import FACTS
from screwball.ai.talk.occasions import OCCASIONS
from screwball.cli.main import main
from screwball.replays.reader import parse_replay
from screwball.settings.config import load_settings
from support.paths import CHECKOUT

DOCS = CHECKOUT / "docs"
MANUAL = sorted(DOCS.glob("*.md"))
REFERENCE = sorted((DOCS / "reference").glob("*.md"))
PAGES = [CHECKOUT / "README.md", *MANUAL, *REFERENCE]
every_page = pytest.mark.parametrize(
    "page", PAGES, ids=lambda page: page.relative_to(CHECKOUT).as_posix()
)


def read(*pages):
    return "\n".join((DOCS / page).read_text("utf-8") for page in pages)


def yaml_examples(page):
    return re.findall(r"```yaml\n(.*?)```", read(page), re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def command_named(name):
    return main.get_command(click.Context(main), name)


def test_the_manual_is_four_pages_with_a_picture_each():
    assert [page.stem for page in MANUAL] == ["bots", "friends", "playing", "replays"]
    assert all("<img" in read(page) for page in MANUAL)


def test_the_example_replay_is_a_whole_game():
    (example,) = yaml_examples("reference/formats.md")
    assert parse_replay(example.encode()).result.winners == (1,)


def test_the_example_config_does_what_it_says():
    (example,) = yaml_examples("reference/settings.md")
    Path("config.yaml").write_text(example)
    settings = load_settings()
    assert settings.game("kitchen").rules.chances["K"] == 1
    assert settings.bots["otto"].ers.blind_rate == 1


@pytest.mark.parametrize("page", ["bots.md", "reference/rules.md", "reference/talk.md"])
def test_the_other_examples_of_settings_load(page):
    packaged = load_settings()
    assert yaml_examples(page)
    for example in yaml_examples(page):
        Path("config.yaml").write_text(f"screwball: 1\n{example}")
        settings = load_settings()
        assert "granny" in settings.bots or settings.presets != packaged.presets


@every_page
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r'(?:\]\(|src=")([^)"#]*)#?([^)"]*)', read(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


@every_page
def test_commands_parse(page):
    for line in re.findall(r"(?:^|`)screwball ([a-z]+ [^`#\n]*--[^`#>\n]*)", read(page), re.M):
        name, *arguments = shlex.split(line.replace(" N", " 4"))
        assert command_named(name).make_context(name, arguments).info_name == name


@every_page
def test_commands_are_quoted_in_a_way_that_cmd_and_powershell_pass_on(page):
    typed = re.findall(r"(?:^|`)((?:screwball |--)[^`#\n]*)", read(page), re.M)
    assert not [line for line in typed if re.search(r"""[ =](""|')""", line)]


def test_every_picture_is_shown():
    shown = set(re.findall(r'pictures/([^"]+)"', read(*PAGES)))
    assert {path.name for path in (DOCS / "pictures").iterdir()} == shown


def test_every_command_and_option_is_in_the_reference():
    words = set(re.findall(r"[\w-]+", read("reference/commands.md")))
    for name in main.list_commands(click.Context(main)):
        options = {max(each.opts, key=len) for each in command_named(name).params}
        assert {name, *(each for each in options if each.startswith("--"))} <= words


def test_every_occasion_and_fact_is_in_the_reference():
    assert {*OCCASIONS, *FACTS} <= set(
        re.findall(r"`(\w+)`", read("reference/talk.md") + read("reference/moods.md"))
    )
