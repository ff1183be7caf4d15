"""What a table says of its bots' moods."""

import pytest

from screwball.ai.moods import Mood, moods_in_play, types_of_settings
from screwball.engine.events import MoodChange
from screwball.engine.syn.events import Deal
from screwball.play.modes.guide import guide_to
from screwball.play.narration.moods import mood_help, mood_news
from screwball.play.narration.names import Names
from screwball.play.table.mood_words import mood_in_words
from screwball.play.table.updates import MoodInfo, SeatInfo, TableInfo
from screwball.settings.config import default_settings

SETTINGS = default_settings()
NERVOUS = MoodInfo("nervous", "sore", "When it deals, it dithers.")


def names(mode="game"):
    seats = tuple(SeatInfo(name, name == "Ann") for name in ("Ann", "Bo", "Cy", "Di"))
    moods = {2: (NERVOUS,), 3: (NERVOUS,)}
    return Names(TableInfo("Any", mode, SETTINGS.game("syn").rules, seats, moods=moods))


def news(changes, still_in=(1, 2, 3, 4), mode="game"):
    moods = tuple(MoodChange(*each) for each in changes.items())
    deal = Deal(t=0, round=1, dealer=1, cards={}, deck=None, moods=moods)
    return mood_news([deal], names(mode), still_in)


def words(game, when, **changes):
    usual = SETTINGS.bots["textbook"].style_for(game)
    (mood,) = moods_in_play([Mood("odd", when, **changes)], game, usual)
    return mood_in_words(mood, usual)


def test_bots_that_change_alike_share_a_sentence():
    assert news({2: "nervous", 3: "nervous", 4: None}) == [
        "Bo and Cy are nervous.",
        "Di is back to normal.",
    ]


def test_a_bot_that_is_out_is_not_back_to_normal():
    assert news({4: None}, still_in=(1, 2)) == []


def test_a_mood_that_the_table_does_not_know_has_a_calm_face():
    assert names().mood(2, {2: "nervous"}).face == "sore"
    assert names().mood(2, {2: "peckish"}) == MoodInfo("peckish", "calm")


def test_someone_who_takes_over_does_not_take_on_the_mood():
    assert names("takeover").mood(1, {1: "nervous"}) is None
    assert news({1: "nervous", 2: "nervous"}, mode="takeover") == ["Bo is nervous."]


def test_the_help_lists_a_shared_mood_once():
    assert mood_help(names()) == {"nervous (Bo and Cy)": "When it deals, it dithers."}


def test_a_mood_is_told_in_the_terms_of_the_game_in_play():
    when, add = "lives is 1 or cards < 8", {"swap_at_or_below": 3, "reaction_ms": -60}
    assert words("syn", when, add=add) == "When it has 1 life, it swaps higher cards."
    assert words("ers", when, add=add) == "When it has under 8 cards, it slaps sooner."
    assert words("ers", "leading", add={"think_ms": 1}) == "When it leads, it plays as usual."


@pytest.mark.parametrize("game", ["syn", "ers"])
def test_every_setting_has_words(game):
    others = {"strategy": "coin", "pattern_time": {"double": 9}}
    settings = types_of_settings(type(SETTINGS.bots["textbook"].style_for(game)))
    said = {words(game, "leading", set={key: others.get(key, -99)}) for key in settings}
    assert len(said) == len(settings)


@pytest.mark.parametrize("game", ["syn", "ers"])
def test_a_guided_round_has_no_moods(game):
    bots = guide_to(game).entrants(SETTINGS)
    assert {bot.personality.moods for bot in bots} == {()}
