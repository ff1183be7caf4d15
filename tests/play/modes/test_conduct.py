import pytest

from screwball.play.modes.lab.conduct import conduct_of
from screwball.settings.config import settings_from


def conduct(**bot):
    return conduct_of(settings_from({"bots": {"gran": bot}}, None), "gran")


def test_memory_explains_why_a_slow_bot_slaps_quickly():
    slap = conduct(ers={"memory": 1, "reaction_ms": 950})["ers"].slap
    share = slap.foreseen_share
    assert slap.ms == pytest.approx(484, abs=40)
    assert slap.ms == pytest.approx(330 * share + 950 * (1 - share), abs=15)
    assert list(slap.causes) == ["memory"]


def test_limits_are_given_by_seat_and_mood():
    mood = {"name": "edgy", "when": "lives is 1", "add": {"swap_at_or_below": 3}}
    syn = {"swap_at_or_below": 4, "dealer_shift": 1, "last_life_shift": -1}
    rows = conduct(syn=syn, moods=[mood])["syn"].limits
    assert [(row.label, row.ranks) for row in rows] == [
        ("as usual", (4, 4, 4, 5)),
        ("edgy", (6, 6, 6, 7)),
    ]
