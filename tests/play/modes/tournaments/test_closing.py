import pytest

from screwball.play.modes.tournaments.tournament import Tournament, enter_field, read_bracket
from screwball.settings.config import default_settings


@pytest.fixture
def tournament():
    settings = default_settings()
    field = enter_field(settings, ["Ann"], [], None, 4)
    return Tournament.create(settings.game("syn"), field, 1, settings)


def test_a_tournament_deleted_while_open_is_written_again(tournament):
    tournament.path.unlink()
    tournament.close()
    assert read_bracket(tournament.path).entrants[0].name == "Ann"


def test_a_game_saved_elsewhere_is_the_one_that_the_tournament_continues(tournament, home):
    session = tournament.sit_down(tournament.next_pod)
    session.save_in(home / "elsewhere")
    session.close()
    tournament.close()
    assert "/elsewhere/" in read_bracket(tournament.path).rounds[0][0].replay
