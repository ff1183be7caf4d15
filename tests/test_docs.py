"""The manual's examples are real, and its links lead somewhere."""

import re
import shlex
import sys
from pathlib import Path

import click
import pytest

from screwball.ai.facts import FACTS
from screwball.ai.talk.occasions import OCCASIONS
from screwball.cli.main import main
from screwball.replays.reader import parse_replay
from screwball.settings.config import load_settings
from screwball.settings.saving import starter_text
from support.commands import screwball_json
from support.paths import CHECKOUT

DOCS = CHECKOUT / "docs"
MANUAL = sorted(DOCS.glob("*.md"))
REFERENCE = sorted((DOCS / "reference").glob("*.md"))
README = CHECKOUT / "README.md"
PAGES = [*sorted(CHECKOUT.glob("*.md")), *MANUAL, *REFERENCE]
every_page = pytest.mark.parametrize(
    "page", PAGES, ids=lambda page: page.relative_to(CHECKOUT).as_posix()
)

PROGRAMS = "screwball|python|make|pipx|uv|git"
PASTES_ANYWHERE = re.compile(r"""(?!.*%\w+%) (?: [\w@%+=:,./>\ -] | "[^"$`!\\]+" )+""", re.X)
"""Plain words, and text in double quotes that no shell expands. cmd.exe expands `%NAME%`."""
READ_BY_LIBRARIES = {
    *("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"),  # platformdirs
    *("VISUAL", "EDITOR"),  # click
    "COLORTERM",  # rich
    *("https_proxy", "http_proxy", "wss_proxy", "ws_proxy", "no_proxy"),  # urllib
    "SSL_CERT_FILE",  # ssl
}


def read(*pages):
    return "\n".join((DOCS / page).read_text("utf-8") for page in pages)


def yaml_examples(page):
    return re.findall(r"```yaml\n(.*?)```", read(page), re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def command_named(name):
    return main.get_command(click.Context(main), name)


def commands_on(page):
    """Each command in a block of code, or between backquotes."""
    parts = read(page).split("```")
    blocks, prose = "".join(parts[1::2]), " ".join(parts[::2]).replace("\n", " ")
    pieces = [*blocks.splitlines(), *prose.split("`")[1::2]]
    return [each for each in pieces if re.match(f"({PROGRAMS}) ", each)]


def parsed_commands_on(page):
    """What each `screwball` command is given. One that is only mentioned by name is left out."""
    for line in commands_on(page):
        program, *words = shlex.split(re.sub(r" N\b", " 4", line.partition(" > ")[0]))
        if program == "screwball" and words[0].isalpha() and words[0].islower():
            command = main
            while isinstance(command, click.Group) and words:
                command = command.get_command(click.Context(command), words.pop(0))
            assert command, line
            if words:
                yield command.make_context(command.name, words).params


def named(given, *keys):
    """The values of some arguments, without stand-ins such as FILE."""
    values = (given.get(key) or () for key in keys)
    lists = (each if isinstance(each, tuple | list) else str(each).split(",") for each in values)
    return [str(each) for values in lists for each in values if not str(each).isupper()]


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
def test_commands_can_be_pasted_into_sh_zsh_and_cmd(page):
    options = re.findall(r"`(--[a-z][^`]*|[A-Z_]+=[^`]*)`", read(page))
    typed = [each.removesuffix("...") for each in (*commands_on(page), *options)]
    assert [each for each in typed if not PASTES_ANYWHERE.fullmatch(each)] == []


@pytest.mark.parametrize(
    "ending", ["# play", "--set 'lives=2'", "--set slaps=[double]", "*.yaml", '""', "~/a", "%A%"]
)
def test_what_some_shell_would_change_is_noticed(ending):
    assert PASTES_ANYWHERE.fullmatch("screwball play")
    assert not PASTES_ANYWHERE.fullmatch(f"screwball play {ending}")


@every_page
def test_commands_parse_and_name_only_what_is_packaged_or_on_their_page(page):
    for name, text in re.findall(r"Save [^`]* as `(\S+)`:\n\n```\w+\n(.*?)```", read(page), re.S):
        Path(name).write_text(text, "utf-8")
    for name in re.findall(r"^screwball .* > (\S+)", read(page), re.M):
        Path(name).touch()
    examples = (each for each in yaml_examples(page) if re.search("^(bots|presets):", each, re.M))
    Path("mine.yaml").write_text(next(examples, ""), "utf-8")
    settings = load_settings(Path("mine.yaml"))
    for given in parsed_commands_on(page):
        assert all(map(settings.game, named(given, "game")))
        for bot in named(given, "bots", "bot", "first", "second"):
            assert bot == "me" or Path(bot).exists() or settings.entrant(bot)
        assert [file for file in named(given, "file", "files") if not Path(file).exists()] == []


def test_the_readmes_mood_is_five_lines_that_work_when_pasted(home):
    (example,) = yaml_examples(README)
    assert len(example.splitlines()) == 5
    config = home / "config.yaml"
    config.write_text(starter_text(config) + example, "utf-8")
    assert screwball_json("config", "check")["warnings"] == []
    for game, count in ("syn", 20), ("ers", 1):
        options = ("--bots", "shark,textbook", "--games", count, "--seed", 1)
        assert 0 < screwball_json("simulate", game, *options)["bots"][0]["moods"]["cocky"] < 1


def test_the_list_of_environment_variables_is_whole():
    section = read("reference/settings.md").split("## Environment variables")[1].split("\n## ")[0]
    listed = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (.*?) \|", section, re.M)))
    packages = (each.parent for each in CHECKOUT.glob("*/__init__.py"))
    source = read(
        *CHECKOUT.glob("*.py"), *(file for each in packages for file in each.rglob("*.py"))
    )
    asked_for = re.findall(
        r'(?:environ\.get\(|environ\[|getenv\(|envvar=|VARIABLE.* = )"(\w+)"', source
    )
    assert set(listed) == {*asked_for, *READ_BY_LIBRARIES}


@pytest.mark.skipif(sys.platform != "linux", reason="the folders are those of Linux")
def test_the_folders_are_where_the_manual_says(home, monkeypatch):
    monkeypatch.delenv("SCREWBALL_HOME")
    monkeypatch.setenv("HOME", str(home))
    rows = re.findall(r"^\| (\w+) \| `~/(.*?)`", read("reference/installing.md"), re.M)
    assert len(rows) == 3
    for name, _ in rows:
        monkeypatch.delenv(f"XDG_{name.upper()}_HOME", raising=False)
    for name, folder in rows:
        assert screwball_json("config", "path")["folders"][name.lower()] == str(home / folder)
        monkeypatch.setenv(f"XDG_{name.upper()}_HOME", str(home / name))
        moved = screwball_json("config", "path")["folders"][name.lower()]
        assert moved == str(home / name / "screwball")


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
