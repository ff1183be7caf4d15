import pytest

from screwball.ai.strength import matching
from screwball.common.files import folders
from screwball.common.progress import Stopped, watching
from screwball.play.table.plan import Plan
from screwball.settings.config import default_settings
from support.people import Person

PLAN = Plan("ers", ("time_limit=60",), bots=("vera", "otto"), level="adaptive")


@pytest.fixture
def trials(monkeypatch):
    """The number of each trial that is played."""
    numbers, trial = [], matching.trial

    def counted(rules, seated, gap_ms, number):
        numbers.append(number)
        return trial(rules, seated, gap_ms, number)

    monkeypatch.setattr(matching, "trial", counted)
    return numbers


def kept():
    return folders.cache_dir() / "matched.json"


def test_a_table_is_tried_once(trials):
    first = PLAN.lineup(default_settings())
    played = list(trials)
    assert PLAN.lineup(default_settings()) == first
    assert trials == played != []


def test_a_search_that_was_stopped_goes_on_to_the_same_answer(trials):
    def stop_after_three(_):
        if len(trials) == 3:
            raise Stopped

    with pytest.raises(Stopped), watching(stop_after_three):
        PLAN.lineup(default_settings())
    resumed = PLAN.lineup(default_settings())
    assert trials == list(range(len(trials)))
    assert len(trials) > 3
    kept().unlink()
    assert PLAN.lineup(default_settings()) == resumed


def test_a_table_is_tried_afresh_when_the_person_or_the_rules_change(trials):
    settings = default_settings()
    Person(450).record(settings.replay_dir, PLAN.lineup(settings), 1)
    PLAN.lineup(settings)
    Plan("ers", (*PLAN.changes, "penalty_cards=2"), None, PLAN.bots, "adaptive").lineup(settings)
    assert trials.count(0) == 3


def test_a_damaged_file_costs_only_time():
    first = PLAN.lineup(default_settings())
    kept().write_bytes(b'{"\xff')
    assert PLAN.lineup(default_settings()) == first


def test_only_the_latest_searches_are_kept(monkeypatch):
    def games_so_far(table):
        with matching.kept_search(table) as search:
            search.games += 1
            return search.games

    monkeypatch.setattr(matching, "MOST_KEPT", 2)
    assert [games_so_far(table) for table in "abacab"] == [1, 1, 2, 1, 3, 1]
