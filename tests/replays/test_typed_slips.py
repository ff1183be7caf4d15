import pytest

from screwball.common.errors import InvalidInput
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.replays.reader import parse_replay
from screwball.settings.config import load_settings
from support.commands import screwball

from .test_typed import errors_in

SLIPS = """\
game: syn
seats: [Ann, Bo, Cy]
events:
- {do: deal, cards: {Ann:9, Bo:3, Cy:K}}
- {do: swap seat: Bo}
- {do: keep, seat: Cy
- {do: keep,
   seat: Ann note: Hm}
- {do: deal, cards: {Ann: 9, Ann: 3, Cy: K}}
- {do: deal, cards: {Ann: 9, Bo: 3, Cy: K}}
- {do: keep, seat: Bo}
- {do: keep, seat: Ann}

# The last one
- {do: keep, seat: Cy
"""


@pytest.mark.parametrize("layout", [("", ""), ("\n", "\r\n"), ("\n-", "\n  -")])
def test_slips_of_punctuation_are_reported_together_with_illegal_moves(layout):
    causes = {4: "space", 5: "comma", 6: "not closed", 7: "comma", 9: "Ann", 12: "Cy's turn"}
    causes[15] = "not closed"
    errors = errors_in(SLIPS.replace(*layout))
    assert [line for line, _ in errors] == list(causes)
    assert all(causes[line] in message for line, message in errors)


def test_a_slap_by_nobody_is_reported_after_an_earlier_error():
    text = "game: ers\nseats: [Ann, Bo]\nevents:\n- {do: flip, card: 77}\n- {do: slap}\n"
    assert errors_in(text)[1:] == [(5, "this event needs a `seat`: who did it")]


@pytest.mark.parametrize("start", ["", "-", " - ", "  ", "  - "])
def test_an_event_out_of_line_does_not_hide_the_errors_after_it(start):
    deal = "- {do: deal, cards: {Ann: 2, Bo: 3}}"
    text = f"game: syn\nseats: [Ann, Bo]\nevents:\n{deal}\n{start}{{do: keep}}\n- {{do: kep}}\n"
    assert errors_in(text) == [
        (5, "start this event with a dash and a space, in line with the others"),
        (6, "unknown do 'kep'; did you mean 'keep'?"),
    ]


def test_a_wrong_word_for_the_seats_is_named_with_its_line(home):
    (home / "game.yaml").write_text("game: syn\nplayers: [Ann, Bo]\nevents: []\n")
    assert "game.yaml:2: unknown key 'players'" in screwball("check", home / "game.yaml").stderr


def test_a_player_s_game_that_has_lost_a_key_is_not_taken_for_a_typed_one():
    session = Session.start(Plan("syn", people=("Ann",), bots=("otto",)), load_settings())
    session.close()
    text = session.replay.path.read_text(encoding="utf-8").replace("\ntitle:", "\n# title:")
    with pytest.raises(InvalidInput, match="title"):
        parse_replay(text.encode())
