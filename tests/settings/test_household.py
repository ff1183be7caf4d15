"""One person is one person, whatever a game called them."""

import errno
import json
import re
import shutil

import pytest

from screwball.common.errors import InvalidInput
from screwball.common.notices import telling
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.replays.career.library import Library
from screwball.settings.choices import load_choices
from screwball.settings.config import load_settings
from screwball.settings.players_file import change_household
from support.commands import screwball, screwball_json
from support.games import DEFAULTS, started_later
from support.paths import CHECKOUT
from support.people import Person as ModelledPerson


def play_as(*people, **plan):
    """Seat 2 keeps the lower card, and so seat 1 wins."""
    bots = ("statue",) * (2 - len(people) - len(plan.get("guests", ())))
    session = started_later(Plan("syn", ("lives=1",), people, bots, deal="2D 9C QS", **plan))
    session.match.play_out()
    while session.match.game.turn:
        session.match.submit(session.match.game.turn, "keep")
        session.match.play_out()
    session.close()
    return session.recorder.path


def games():
    return {p["name"]: p["games"] for p in screwball_json("stats")["players"] if not p["bot"]}


def test_case_and_spacing_make_no_new_person(home):
    play_as("Sam Lee"), play_as("sam  lee"), play_as("ＳＡＭ LEE")
    (home / "config.yaml").write_text("player: sam lee")
    assert games() == {"sam lee": 3}
    assert screwball_json("stats", "SAM LEE")["players"][0]["games"] == 3


def test_two_people_at_one_table_cannot_differ_only_by_case():
    with pytest.raises(InvalidInput, match="two people are called"):
        play_as("Sam", "sam")


def test_a_nameless_host_is_the_same_person_as_at_home():
    play_as("You"), play_as("Host", guests=("Ann",))
    assert games() == {"You": 2, "Ann": 1}


def test_a_guest_is_not_the_player_who_has_that_name_here():
    play_as("Ann"), play_as("Sam", guests=("Ann",)), play_as("Sam", guests=("Ann",))
    assert games() == {"Sam": 2, "Ann": 1, "Ann (guest)": 2}


def players(*options):
    return {each["name"]: each["games"] for each in screwball_json("players", *options)}


def as_an_earlier_release_wrote_it(path):
    text = re.sub(r",\s+id: \w+|\n  id: \w+", "", path.read_text())
    assert "id: p" not in text
    path.write_text(text.replace("format: 3", "format: 2"))


@pytest.mark.parametrize("is_old", [False, True])
def test_a_rename_moves_no_game(home, is_old):
    (home / "config.yaml").write_text("player: Ann")
    load_settings()
    paths = play_as("Ann"), play_as("Ann", "Bo"), play_as("Bo"), play_as("Bo")
    if is_old:
        (home / "players.json").unlink()
        for path in paths:
            as_an_earlier_release_wrote_it(path)
    assert "Bo already plays here" in screwball("players", "--rename", "Ann", "bo").stderr
    players("--rename", "Ann", "Annie"), players("--rename", "Bo", "Ann")
    assert players("--add", "Bo") == {"Annie": 2, "Ann": 3, "Bo": 0}
    assert games() == {"Annie": 2, "Ann": 3}
    assert load_settings().player.name == "Annie"


def test_a_game_won_with_no_name_stays_with_the_first_name_given(home):
    play_as("You")
    for name in ("Ann", "Cy"):
        (home / "config.yaml").write_text(f"player: {name}")
        assert load_settings().player.name == name
    assert players() == {"Ann": 1, "Cy": 0}


def test_players_are_merged_and_removed_only_after_a_question_and_no_replay_goes():
    paths = play_as("You"), play_as("Dee"), play_as("Cy")
    assert screwball("players", "--merge", "You", "Dee").exit_code == 1
    assert players() == {"You": 1, "Dee": 1, "Cy": 1}
    assert players("--merge", "You", "Dee", "--yes") == {"Dee": 2, "Cy": 1}
    assert load_settings().player.name == "Dee"
    assert players("--remove", "Dee", "--yes") == games() == {"Cy": 1}
    assert players("--add", "Dee") == {"Cy": 1, "Dee": 0}
    assert all(path.exists() for path in paths)


@pytest.mark.parametrize("only_yaml", [False, True])
def test_a_replay_folder_alone_gives_its_people_their_records(home, monkeypatch, only_yaml):
    play_as("Ann")
    players("--rename", "Ann", "Annie")
    play_as("Annie", "Bo"), play_as("Ann")
    if not only_yaml:
        play_as("Bob"), players("--merge", "Bob", "Bo", "--yes")
    expected = {"Annie": 2, "Ann": 1, "Bo": 1 if only_yaml else 2}
    left = shutil.ignore_patterns(".*") if only_yaml else None
    shutil.copytree(home / "replays", home / "new" / "replays", ignore=left)
    monkeypatch.setenv("SCREWBALL_HOME", str(home / "new"))
    (home / "new" / "config.yaml").write_text("player: Annie")
    assert games() == expected


def test_people_json_gives_everyone_the_games_that_it_gave_them(home):
    tables = [("You",), ("Sam",), ("Samuel",), ("Ann",), ("Sam", "Samuel"), ("Cy",)]
    for path in [play_as(*people) for people in tables]:
        as_an_earlier_release_wrote_it(path)
    (home / "players.json").unlink()
    shutil.copy(CHECKOUT / "tests" / "frozen" / "people" / "people.json", home)
    (home / "menu.json").write_text('{"level": "brutal"}')
    assert games() == {"Samuel": 4, "Sam": 1, "Ann": 1, "Cy": 1}
    household = load_settings().household
    assert (household.player.name, load_choices(household).level) == ("Ann", "brutal")


def test_two_windows_lose_neither_change_and_each_keeps_its_player():
    play_as("You")
    one, other = load_settings().household, load_settings().household
    change_household(other, lambda each: each.playing_as("Bo"))
    assert change_household(one, lambda each: each.giving_name("Ann")).player.name == "Ann"
    assert players() == {"Ann": 1, "Bo": 0}


def test_a_list_that_cannot_be_saved_or_read_is_an_error(home, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    play_as("Ann")
    monkeypatch.setattr("os.fsync", full)
    assert "No space left" in screwball("players", "--rename", "Ann", "Annie").stderr
    (home / "players.json").write_text("{")
    assert "this list of players is damaged" in screwball("players").stderr


def test_a_copied_game_counts_once_even_if_it_was_copied_half_way():
    path = play_as("Sam")
    shutil.copy(path, path.with_stem(f"{path.stem} (1)"))
    text = path.read_text()
    path.with_stem("earlier").write_text(text[: text.index("- {do: reveal")])
    assert games() == {"Sam": 1}
    assert list(Library(path.parent).distinct()) == [path.name]


def test_a_full_disk_gives_a_warning_and_a_game_saved_meanwhile_finds_its_player(home, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    play_as("Ann"), players("--rename", "Ann", "Annie")
    (home / "config.yaml").write_text("player: Annie")
    assert screwball("players").stderr == ""
    (home / "config.yaml").write_text("player: Ann")
    with monkeypatch.context() as patch:
        patch.setattr("screwball.settings.players_file.write_household", full)
        result = screwball("players")
        assert (result.exit_code, "Ann is playing" in result.stdout) == (0, True)
        assert "the list of players cannot be saved: No space left" in result.stderr
        session = Session.start(Plan("syn"), load_settings())
        session.close()
    player = load_settings().player
    assert (player.name, session.header.is_open_to(player)) == ("Ann", True)
    assert not session.header.is_open_to(load_settings().person("Annie"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 2, "members": {"p1": "Ann"}}', "too new; upgrade Screwball"),
        ('{"members": [{"name": "Ann", "ids": []}]}', "damaged (Expected `array` of length >= 1"),
        ('{"members": [{"name": "A", "ids": ["p"]}, {"name": "B", "ids": ["p"]}]}', "the same id"),
    ],
)
def test_a_list_that_cannot_be_used_says_why_and_is_left_alone(home, text, cause):
    (home / "players.json").write_text(text)
    assert cause in screwball("players", "--add", "Cy").stderr
    assert (home / "players.json").read_text() == text


@pytest.mark.parametrize("current", ["nobody", "p2"])
def test_someone_in_the_list_is_playing_even_if_it_was_edited_by_hand(home, current):
    members = [{"name": "Ann", "ids": ["p1"]}, {"name": "Bo", "ids": ["p2"], "is_removed": True}]
    listed = {"members": members, "current": current, "configured": "Ann"}
    (home / "players.json").write_text(json.dumps(listed))
    (home / "config.yaml").write_text("player: Ann")
    assert load_settings().player.id == "p1"


def test_a_player_merged_into_a_guest_is_no_guest():
    play_as("Ann", guests=("Bo",)), play_as("Cy")
    players("--merge", "Cy", "Bo", "--yes")
    assert not load_settings().household.named("Bo").is_guest


def test_a_guest_who_has_played_at_the_keyboard_is_no_guest():
    play_as("Ann", guests=("Bo",)), players()
    assert load_settings().household.named("Bo").is_guest
    play_as("Bo")
    assert not load_settings().household.named("Bo").is_guest


@pytest.mark.parametrize(("own", "expected"), [(None, "brutal"), ("hard", "hard")])
def test_a_merged_player_keeps_their_choices_or_else_takes_the_others(home, own, expected):
    play_as("You"), play_as("Dee")
    (home / "menu.json").write_text('{"level": "brutal"}')
    if own:
        choices = load_choices(load_settings().household.playing_as("Dee"))
        choices.level = own
        choices.save()
    players("--merge", "You", "Dee", "--yes")
    assert load_choices(load_settings().household).level == expected


def test_a_name_cannot_have_a_comma_since_set_up_would_make_two_players_of_it():
    assert "cannot have a comma" in screwball("players", "--add", "Lee, Sam").stderr
    assert players() == {"You": 0}


def test_a_guest_is_known_by_their_games_as_a_guest():
    play_as("Ann"), play_as("Sam", guests=("Ann",)), players("--rename", "Ann (guest)", "Nan")
    assert load_settings().household.guest("ann").name == "Nan"


def disk_is_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_new_players_who_cannot_be_listed_hear_why_once_and_keep_their_games(monkeypatch):
    play_as("Ann")
    told = []
    with monkeypatch.context() as patch:
        patch.setattr("screwball.settings.players_file.write_household", disk_is_full)
        with telling(told.append):
            play_as("Bo"), play_as("Cy")
        assert ["cannot be saved: No space left" in each for each in told] == [True]
        for command in "players", "stats", "rating":
            result = screwball(command)
            assert (result.exit_code, result.stderr.count("No space left")) == (0, 1)
    assert games() == {"Ann": 1, "Bo": 1, "Cy": 1}


def test_a_list_that_is_damaged_while_the_app_is_open_is_reported_and_kept(home):
    play_as("Ann")
    settings, told = load_settings(), []
    (path,) = home.rglob("players.json")
    path.write_text("{oops")
    with telling(told.append):
        session = Session.start(Plan("syn", people=("Ann",)), settings)
    session.close()
    assert ["this list of players is damaged" in each for each in told] == [True]
    assert session.header.seats[0].id == settings.person("Ann").id
    assert path.read_text() == "{oops"


def test_a_damaged_travel_copy_is_reported_once_and_never_written_over():
    play_as("Ann")
    copy = load_settings().replay_dir / ".players.json"
    copy.write_text("{oops")
    result = screwball("players", "--rename", "Ann", "Annie")
    assert result.stderr.count(".players.json: this list of players is damaged") == 1
    assert (copy.read_text(), games()) == ("{oops", {"Annie": 1})


def test_a_travel_copy_that_cannot_be_saved_is_reported(monkeypatch):
    play_as("Ann")
    monkeypatch.setattr("screwball.replays.career.players.write_household", disk_is_full)
    result = screwball("players", "--rename", "Ann", "Annie")
    assert "this copy of the list of players cannot be saved: No space left" in result.stderr
    assert games() == {"Annie": 1}


def test_nameless_games_stay_a_renamed_player_s_when_their_folder_is_copied(home, monkeypatch):
    lineup = Plan("syn", bots=("otto",)).lineup(DEFAULTS)
    for seed in range(2):
        ModelledPerson(550).record(home / "replays", lineup, seed)
    screwball("players", "--rename", "You", "Ann")
    shutil.copytree(home / "replays", home / "new" / "replays")
    monkeypatch.setenv("SCREWBALL_HOME", str(home / "new"))
    assert screwball_json("players") == [{"name": "Ann", "games": 2}]
    assert load_settings().player.name == "Ann"
