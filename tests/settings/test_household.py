"""One person is one person, whatever a game called them."""

import shutil

import pytest

from screwball.common.errors import InvalidInput
from screwball.play.table.plan import Plan
from screwball.replays.career.library import Library
from screwball.settings.config import load_settings
from support.commands import screwball_json
from support.games import started_later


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


def test_a_friends_nameless_host_is_someone_else(home):
    (home / "config.yaml").write_text("player: Sam")
    play_as("Host", guests=("Sam",))
    assert games() == {"Sam": 1, "Host": 1}


def test_games_go_with_a_new_name_and_stay_when_someone_else_plays():
    play_as("You")
    load_settings().household.with_new_name("Sam").save()
    play_as("Sam")
    load_settings().household.with_new_name("Samuel").save()
    load_settings().household.with_player("Ann").save()
    play_as("Ann")
    assert load_settings().player.name == "Ann"
    assert games() == {"Samuel": 2, "Ann": 1}


def test_editing_the_player_in_config_takes_the_place_of_the_one_chosen(home):
    load_settings().household.with_player("Ann").save()
    (home / "config.yaml").write_text("player: Bo")
    assert load_settings().player.name == "Bo"


def test_a_copied_game_counts_once_even_if_it_was_copied_half_way():
    path = play_as("Sam")
    shutil.copy(path, path.with_stem(f"{path.stem} (1)"))
    text = path.read_text()
    path.with_stem("earlier").write_text(text[: text.index("- {do: reveal")])
    assert games() == {"Sam": 1}
    assert list(Library(path.parent).distinct()) == [path.name]
