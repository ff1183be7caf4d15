"""Saving a tournament loses nothing that a person wrote in its file."""

import pytest

from screwball.play.modes.tournaments.tournament import Tournament, enter_field, read_bracket
from screwball.settings.config import default_settings
from support.commands import screwball, screwball_json


def begun():
    settings = default_settings()
    field = enter_field(settings, [], ["statue"] * 8, None, 8)
    return Tournament.create(settings.game("syn", ["lives=1"]), field, 1, settings)


def played(path):
    return screwball_json("tournament", "--file", str(path))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_comments_stay_where_they_were(encoding):
    plain, edited = begun(), begun()
    plain.close(), edited.close()
    text = edited.path.read_text().replace("seed: 1\n", "seed: 1  # Lucky.\n")
    edited.path.write_text(f"# Game night.\n{text.rstrip()}  # The hard pod.\n", encoding)
    assert played(edited.path) == played(plain.path)
    saved = edited.path.read_text(encoding)
    assert saved.startswith(f"# Game night.\n{text.partition('rounds:')[0]}")
    (line,) = (line for line in saved.splitlines() if line.endswith("  # The hard pod."))
    bracket = read_bracket(edited.path)
    assert str(list(bracket.rounds[0][1].entrants)) in line
    assert bracket.finished
    assert len(list(edited.path.parent.glob("*.yaml"))) == 2


@pytest.mark.parametrize("text", ["# Half typed.\nrounds: [", "rounds: [[{entrants: [1, 2]}]]"])
def test_an_edit_that_cannot_be_built_on_is_set_aside(text):
    event = begun()
    event.path.write_text(text)
    list(event.advance())
    event.close()
    assert read_bracket(event.path).finished
    (aside,) = event.path.parent.glob("*-as-edited*")
    assert aside.read_text() == text


def test_options_do_not_edit_a_saved_tournament_and_it_says_so():
    event = begun()
    event.close()
    result = screwball("tournament", "--file", str(event.path), "--set", "lives=2")
    assert "keeps its own entrants, rules and seed" in result.stderr
    assert read_bracket(event.path).rules.lives == 1
