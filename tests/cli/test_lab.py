import pytest

from screwball.tui.shell import places
from support.commands import screwball


def test_it_opens_the_lab_at_a_bot_and_a_game(monkeypatch):
    opened = []
    monkeypatch.setattr("screwball.cli.lab.open_app", lambda _, place: opened.append(place))
    screwball("lab", "Otto", "--game", "slapjack")
    assert opened == [places.Lab("otto", "slapjack")]


@pytest.mark.parametrize(
    ("arguments", "advice"), [(["oto"], "'otto'"), (["otto", "--game", "slapjak"], "'slapjack'")]
)
def test_an_unknown_name_gets_a_suggestion(arguments, advice):
    assert f"did you mean {advice}" in screwball("lab", *arguments).stderr
