"""The few lines that teach a guest follow the house rules."""

import pytest

from screwball.play.online.table_setup import TableSetup
from screwball.play.table.plan import Plan
from screwball.settings.config import load_settings


def primer(game, *changes):
    return TableSetup.of(Plan(game, changes, ()), load_settings()).primer()


@pytest.mark.parametrize(
    ("game", "change", "usual", "changed"),
    [
        ("syn", "lives=1", "You have 3 lives.", "You have 1 life."),
        ("syn", "ace=high", "Ace is low and King is high", "2 is low and Ace is high"),
        ("syn", "ace=high", "Only a King blocks", "Only an Ace blocks"),
        ("syn", "block=none", "King blocks", "Nobody can refuse."),
        ("syn", "block=passes", "King blocks", "skips anyone who holds a King"),
        ("syn", "deck_king=lose", "with the deck. Then", "Cutting a King costs a life."),
        ("syn", "ties=safe", "the lowest card loses", "the lowest unmatched card loses"),
        ("syn", "bus=true", "lives. The last", "first gets one more, by riding the bus"),
        ("ers", "time_limit=90", "Collect every card", "most cards after 1:30"),
        ("ers", "penalty_cards=2", "burns 1 of", "burns 2 of"),
        ("ers", "penalty=none", "burns", "A wrong slap is free."),
        ("ers", "slaps=[]", "slap", "1, 2, 3 or 4 flips"),
        ("ers", "chances={Q: 0, K: 0, A: 0}", "J, Q, K or A", "owes you 1 flip."),
    ],
)
def test_a_house_rule_changes_the_lesson(game, change, usual, changed):
    assert usual in " ".join(primer(game).lines)
    lesson = " ".join(primer(game, change).lines)
    assert changed in lesson
    assert usual not in lesson


def test_slapjack_has_one_pattern_and_no_challenges():
    lesson = primer("slapjack")
    assert "owes" not in " ".join(lesson.lines)
    assert [(each.name, each.cards) for each in lesson.examples] == [("Jack", ("JS",))]
