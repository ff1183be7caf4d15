from contextlib import closing

import pytest

from screwball.play.modes.tournaments.tournament import Tournament, enter_field, read_bracket
from screwball.settings.config import default_settings, load_settings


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


def test_a_half_played_game_is_continued_after_the_replay_folder_has_moved(tournament, home):
    session = tournament.sit_down(tournament.next_pod)
    session.match.play_out()
    session.close()
    tournament.close()
    played = list(session.match.game.log)
    moved = (home / "replays").rename(home / "restored")
    (home / "config.yaml").write_text("replay_dir: restored")
    with closing(Tournament.open(tournament.path, load_settings())) as again:
        assert again.is_half_played(again.next_pod)
        with closing(again.sit_down(again.next_pod)) as continued:
            assert continued.recorder.path == moved / session.recorder.path.name
            assert continued.match.game.log[: len(played)] == played
