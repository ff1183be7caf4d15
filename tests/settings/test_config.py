import re
import runpy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from screwball.common.errors import InvalidInput
from screwball.play.table.plan import Plan
from screwball.settings.config import PACKAGED, load_settings
from screwball.settings.saving import starter_text
from support.commands import screwball
from support.games import DEFAULTS
from support.paths import CHECKOUT, FROZEN


def load(text):
    Path("mine.yaml").write_text(text, encoding="utf-8")
    return load_settings(Path("mine.yaml"))


def test_a_file_needs_only_what_differs():
    mine = load(
        "bots:\n  otto: {ers: {miss_rate: 30%}}\n  son: {extends: otto, syn: {whim_rate: 0}}"
    )
    son = mine.bots["son"]
    assert son.name == "son"
    assert son.ers.miss_rate == 0.3
    assert son.ers.reaction_ms == 620
    assert son.syn.whim_rate == 0
    assert mine.bots["otto"].name == "Otto"


def test_a_new_parent_replaces_a_packaged_bot():
    assert load("bots: {otto: {extends: statue}}").bots["otto"].syn == DEFAULTS.bots["statue"].syn


def test_bots_called_no_and_007_keep_their_names():
    mine = load("bots:\n  no: {extends: coin}\n  007: {extends: no}")
    assert [mine.entrant(name).personality.name for name in ("no", "007@hard")] == ["no", "007"]


def test_presets_extend_the_house_rules_and_set_comes_last():
    mine = load(
        "rules: {ers: {slap_in: no}}\npresets:\n  Ours: {extends: ers-full, chances: {k: 1}}"
    )
    rules = mine.game("ours", ["decks=2", "chances.J=3", "time_limit=none"]).rules
    assert not rules.slap_in
    assert rules.jokers == 2
    assert rules.decks == 2
    assert rules.time_limit is None
    assert rules.chances == {"J": 3, "Q": 2, "K": 1, "A": 4, "joker": 5}


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("Chase-The-Ace", "syn"),
        ("screw your neighbor", "syn"),
        ("egyptian-ratscrew", "ers"),
        ("BEGGAR-MY-NEIGHBOUR", "beggar"),
    ],
)
def test_a_game_answers_to_its_other_names(name, key):
    assert DEFAULTS.game(name).key == key


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("screwball: 1\nbot: {}", 2, "did you mean 'bots'"),
        ("screwball: 2", 1, "upgrade Screwball"),
        ("bots:\n  a:\n    ers:\n      reaction: 5", 4, "did you mean 'reaction_ms'"),
        ("bots:\n  a:\n    ers: {reaction_ms: 50}", 3, "whole number from 200 to 10000, not '50'"),
        ("bots:\n  a:\n    ers: {miss_rate: 30}", 3, "from 0 to 1 (or 0% to 100%)"),
        ("bots:\n  a:\n    ers: {miss_rate: .nan}", 3, "from 0 to 1"),
        ("bots:\n  a: {}\n  a: {}", 3, "already set on line 2"),
        ("bots:\n  a: {extends: b}\n  b:\n    extends: a", 4, "loop: a -> b -> a"),
        ("bots:\n  a:\n    extends: shrak", 3, "did you mean 'shark'"),
        ("bots:\n  a:\n    extend: shark", 3, "did you mean 'extends'"),
        ("bots:\n  textbook: {syn: {swap_at_or_below: 7}}", 2, "baseline"),
        ("bots:\n  statue: {extends: shark}", 2, "baseline"),
        ("bots:\n  a,b: {}", 2, "comma"),
        ("bots:\n  a: {plugin: os.getcwd}", 2, "unknown key 'plugin'"),
        ("rules:\n  ers:\n    slaps:\n    - double\n    - sandwhich", 5, "did you mean 'sandwich'"),
        ("rules:\n  ers:\n    slaps: [joker]", 3, "no jokers"),
        ("presets:\n  mine: {lives: 2}", 2, "needs `extends`"),
        ("keys:\n  flip: f\n  slap: F", 3, "both flip and slap"),
        ("keys:\n  pause: z", 2, "clash"),
        ("keys:\n  slap: spacebar", 2, "did you mean 'space'"),
        ('player: "a\\e[31m"', 1, "control character"),
        ("- a list", 1, "must be a mapping"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(text, line, cause):
    with pytest.raises(InvalidInput, match=re.escape(cause)) as refusal:
        load(text)
    assert str(refusal.value).startswith(f"mine.yaml:{line}: ")


def test_the_two_games_may_share_a_key():
    assert load("keys: {flip: s}").preferences.keys.flip == ("s",)


def test_which_file_is_in_force(home):
    (home / "config.yaml").write_text("player: Home")
    Path("config.yaml").write_text("database: [someone else's")
    assert load_settings().preferences.player == "Home"
    Path("config.yaml").write_text("screwball: 1\nplayer: Here")
    assert load_settings().preferences.player == "Here"
    assert load("player: Named").preferences.player == "Named"
    Path("config.yaml").write_text("screwball: 1\nplayer: [")
    with pytest.raises(InvalidInput, match=r"config\.yaml:2"):
        load_settings()


@pytest.mark.parametrize("source", ["packaged", "shown", "starter"])
def test_what_screwball_itself_writes_loads_as_the_defaults(source):
    texts = {"packaged": PACKAGED.read_text(encoding="utf-8"), "starter": starter_text(Path("a"))}
    mine = load(texts.get(source) or screwball("config", "show").stdout)
    assert mine.bots == DEFAULTS.bots
    assert mine.presets == DEFAULTS.presets


def test_an_installed_command_leaves_a_clones_file_alone_unless_it_was_edited():
    local = Path("config.yaml").absolute()
    local.write_bytes(PACKAGED.read_bytes())
    assert load_settings().path == local
    Path("pyproject.toml").touch()
    assert load_settings().path is None
    local.write_bytes(PACKAGED.read_bytes().replace(b"player: You", b"player: Sam"))
    assert load_settings().preferences.player == "Sam"


def test_the_comments_in_the_packaged_file_are_those_that_make_config_writes():
    with_comments = runpy.run_path(CHECKOUT / "scripts" / "config_comments.py")["with_comments"]
    text = PACKAGED.read_text(encoding="utf-8")
    assert with_comments(text.replace("From 1 to 9.", "From 1 to 99.")) == text


GOOD = (FROZEN / "config.yaml").read_text(encoding="utf-8")


@settings(max_examples=200)
@given(
    st.sampled_from([m.span() for m in re.finditer(r"[\w.%]+|\{.*\}|\[.*\]", GOOD)]),
    st.sampled_from(["", "[]", "{}", "[[a]]", "{a: b}", "-1", "x", "~", "'~x'", "textbook", "syn"]),
)
def test_any_mutation_loads_or_names_a_line(span, scrap):
    try:
        line = len(load(GOOD[: span[0]] + scrap + GOOD[span[1] :]).bots)
    except InvalidInput as error:
        line = error.line
    assert line


def test_check_reports_every_error_in_one_run_each_with_its_line():
    Path("mine.yaml").write_text("""\
pace: warp                        # 1
colour: red                       # 2
keys: {flip: f, slap: f}          # 3
rules:
  syn: {lives: 0, tiez: all}      # 5, twice
  ers:
    slaps:
    - dubble                      # 8
    - sandwitch                   # 9
presets:
  ours: {extends: ers, title: "", decks: 9}   # 11, twice
  theirs: {extends: nothing}      # 12
  child: {extends: theirs}
bots:
  a:
    extends: shrak                # 16
    ers: {miss_rate: 7}           # 17
  b: {extends: a}
  c: {syn: {whim_rate: lots}}     # 19
  d: {}
  d: {}                           # 21
""")
    result = screwball("config", "check", "mine.yaml")
    assert result.exit_code == 1
    lines = [int(re.match(r"mine.yaml:(\d+): ", line)[1]) for line in result.stderr.splitlines()]
    assert lines == [1, 2, 3, 5, 5, 8, 9, 11, 11, 12, 16, 17, 19, 21]


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_a_whole_copy_of_an_earlier_config_works(release):
    copy = FROZEN.with_name("format-1-whole-configs") / f"{release}.yaml"
    text = copy.read_text("utf-8").replace("reaction_ms: 620", "reaction_ms: 700")
    assert load(text).bots["otto"].ers.reaction_ms == 700


def test_a_hidden_bot_is_in_no_list_but_plays_by_name_and_has_visible_children():
    mine = load("bots: {otto: {hidden: true}, textbook: {hidden: true}, son: {extends: otto}}")
    assert {"otto", "textbook"}.isdisjoint(mine.roster)
    assert "son" in mine.roster
    assert mine.entrant("otto@hard").personality.name == "Otto"
    assert [seat.bot for seat in Plan("syn").lineup(mine).players[1:]] == ["mabel", "dash", "vera"]
