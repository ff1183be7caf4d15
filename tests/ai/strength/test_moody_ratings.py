"""A bot is rated and matched as it plays, moods and all."""

from math import log

import pytest
from msgspec.structs import replace

from screwball.ai.ers.skill import steady_level
from screwball.ai.moods import Mood
from screwball.ai.strength import calibration, matching
from screwball.ai.strength.balancing import trial
from screwball.ai.strength.rating_scale import at_rating, skill_of_bot
from screwball.play.table.forecast import forecast
from screwball.play.table.plan import Plan
from screwball.replays.career.slap_evidence import calibration_for, evidence_in
from screwball.settings.config import load_settings, user_file
from support.games import DEFAULTS, rules
from support.people import Person

ERS = calibration_for(rules("ers"))
QUICK = calibration.Calibration(DEFAULTS.bots["textbook"], rules("ers"), work=100_000)
KEEN = Mood("keen", "players > 1", set={"reaction_ms": 570})


def bot_with(spec, *moods, **settings):
    bot = DEFAULTS.entrant(spec)
    who = bot.personality
    return replace(bot, personality=replace(who, ers=replace(who.ers, **settings), moods=moods))


def table_with_gran(game, settings_in_mood):
    """A person against a textbook who is always in a mood."""
    mood = f"{{name: odd, when: players > 1, set: {settings_in_mood}}}"
    user_file().parent.mkdir(parents=True, exist_ok=True)
    user_file().write_text(f"screwball: 1\nbots: {{gran: {{moods: [{mood}]}}}}\n")
    return Plan(game, bots=("gran@normal",)).lineup(load_settings())


@pytest.mark.parametrize("usually", [{"reaction_ms": 1140}, {"miss_rate": 1}])
def test_a_bot_whose_mood_makes_it_textbook_has_textbooks_skill(usually):
    as_textbook = replace(KEEN, set={"reaction_ms": 570, "miss_rate": 0})
    bot = bot_with("textbook@normal", as_textbook, **usually)
    assert skill_of_bot(bot, QUICK) == pytest.approx(0, abs=0.04)


def test_a_rated_bot_is_even_whatever_its_mood_does():
    bold = replace(KEEN, when="leading", set={"reaction_ms": 285})
    bot = at_rating(bot_with("textbook@1500", bold), QUICK)
    games = [trial(rules("ers"), [bot, ERS.people()[1]], 900, n) for n in range(10**5, 100_200)]
    assert 80 <= sum(game.result.winners == (1,) for game in games) <= 120


def test_a_matched_bot_is_slowed_by_as_much_as_its_mood_quickens_it():
    bot = bot_with("textbook@adaptive", replace(KEEN, set={"reaction_ms": 285}))
    assert matching.even_with(bot, 0, 0, ERS).level.reaction == pytest.approx(2, rel=0.1)
    moody, plain = matching.edges([bot, bot_with("textbook@adaptive")], ERS)
    assert moody - plain == pytest.approx(matching.SPREAD * log(2), abs=0.07)


def test_a_table_is_matched_afresh_when_a_mood_changes():
    def reaction(ms):
        bot = replace(
            bot_with("textbook@adaptive", replace(KEEN, set={"reaction_ms": ms})), skill=0
        )
        person = replace(DEFAULTS.entrant("textbook"), level=steady_level(0))
        return matching.balanced(rules("ers"), [person, bot], [0], 900)[1].level.reaction

    assert reaction(900) < 1 < reaction(300)


def test_a_game_against_a_moody_bot_counts_as_one_against_its_real_skill():
    lineup = table_with_gran("ers", "{reaction_ms: 380}")
    [rival] = evidence_in(Person(500).replay(lineup, 1)).people[1].rivals
    assert rival == pytest.approx(log(570 / 380), abs=0.06)


@pytest.mark.parametrize(
    ("game", "bad"), [("syn", "{swap_at_or_below: 0, whim_rate: 1}"), ("ers", "{miss_rate: 0.9}")]
)
def test_the_chance_of_winning_allows_for_moods(monkeypatch, game, bad):
    monkeypatch.setattr("screwball.play.table.forecast.SYN_GAMES", 200)
    moody, usual = (
        forecast(table_with_gran(game, mood), load_settings()).win_chance
        for mood in (bad, "{think_ms: 1}")
    )
    assert moody > usual + 0.1


def test_only_what_changes_a_bots_slaps_changes_its_key():
    def key(*moods):
        return ERS.key_of(bot_with("shark", *moods).personality)

    assert key() == key(Mood("rash", "leading", add={"swap_at_or_below": 2}))
    assert key() == key(replace(KEEN, when="lives is 1"))
    assert key(KEEN) == key(replace(KEEN, name="eager", face="glad"))
    assert len({key(), key(KEEN), key(replace(KEEN, when="leading"))}) == 3


def test_a_character_without_its_moods_is_calibrated_already(monkeypatch):
    monkeypatch.setattr(calibration, "trial", None)
    for name in DEFAULTS.personalities:
        assert at_rating(bot_with(f"{name}@1500"), ERS).skill == 0
