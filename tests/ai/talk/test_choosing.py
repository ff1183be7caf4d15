"""Which line is said, by bots whose few lines are written here."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from screwball.ai.talk.lines import Line
from screwball.ai.talk.memory import Memory, Past
from screwball.ai.talk.table_talk import Speaker, TableTalk
from screwball.play.table.feed import Follower
from support.games import DEFAULTS, ers, syn

NOW = datetime(2026, 6, 1, tzinfo=UTC)
ANN = Speaker("Ann")


def bot(name, **lines):
    return Speaker(name, name.lower(), lines, "pal")


def said(game, *speakers, pasts=(), earlier=()):
    memory = Memory(NOW, dict(pasts), dict(earlier))
    talk = TableTalk(dict(enumerate(speakers, 1)), memory, 1, Random(0))
    steps = Follower(game, None).new_steps(game.log, {})
    return [remark.text for step in steps for remark in talk.hear(step.events, step.view, 0)]


def a_deal():
    return syn("5C 9D 4S")


GREETINGS = (
    "Hello, {other}.",
    Line("{days} days!", "days >= 3"),
    Line("{days} days, and {your_wins} to {my_wins}.", "days >= 3 and lead < 0"),
)


@pytest.mark.parametrize(
    ("outcomes", "days", "expected"),
    [((1,), 1, "Hello, Ann."), ((1,), 4, "4 days!"), ((1, -1, 0, -1), 9, "9 days, and 2 to 1.")],
)
def test_the_most_specific_line_that_holds_is_said(outcomes, days, expected):
    pasts = {(2, 1): Past(outcomes, NOW - timedelta(days))}
    assert said(a_deal(), ANN, bot("Otto", greeting=GREETINGS), pasts=pasts) == [expected]


def test_nothing_is_claimed_about_a_past_that_is_not_known():
    otto = bot("Otto", greeting=(Line("New here?", "met is 0"),))
    assert said(a_deal(), ANN, otto) == []
    assert said(a_deal(), ANN, otto, pasts={(2, 1): Past()}) == ["New here?"]


def test_a_record_is_not_quoted_if_it_could_be_taken_for_someone_elses():
    pasts = {(3, 1): Past((1,), NOW)}
    deal, people = syn("5C 9D 4S 2H"), (ANN, Speaker("Bo"))
    vague, plain = (Line(say, "last is won") for say in ("I beat you.", "I beat you, {other}."))
    assert said(deal, *people, bot("Otto", greeting=(vague,)), pasts=pasts) == []
    assert said(deal, *people, bot("Otto", greeting=(plain,)), pasts=pasts) == ["I beat you, Ann."]


def test_a_line_that_was_heard_lately_gives_way_and_with_none_fresh_the_bot_is_quiet():
    otto = bot("Otto", greeting=("Hello, {other}.", "Evening."), kept=("a", "b", "c"))
    assert said(a_deal(), ANN, otto, earlier={2: ["Hello, Bo."]}) == ["Evening."]
    assert said(a_deal(), ANN, otto, earlier={2: ["Hello, Bo.", "Evening."]}) == []


def test_someone_with_no_name_gets_the_bots_own_word_and_other_braces_stay():
    otto = bot("Otto", greeting=("{other}! {not a fact} {0}",))
    assert said(a_deal(), Speaker(None), otto) == ["Pal! {not a fact} {0}"]
    assert said(a_deal(), Speaker("{days}"), otto) == ["{days}! {not a fact} {0}"]


def test_a_cue_is_answered():
    otto = bot("Otto", greeting=(Line("Lend me five?", "other is mabel", "loan"),))
    mabel = bot("Mabel", reply=(Line("No, {other}.", "cue is loan"), Line("Hat?", "cue is hat")))
    assert said(a_deal(), otto, mabel) == ["Lend me five?", "No, Otto."]


def test_a_lost_life_names_the_card_and_who_passed_it():
    otto = bot("Otto", lost_life=("{card}, {other}? {lives} left.",))
    assert said(syn("AC 9D 4S", "sk"), otto, ANN) == ["An Ace, Ann? 2 left."]


@pytest.mark.parametrize(("ace", "expected"), [("low", "An Ace. So low."), ("high", "An Ace!")])
def test_an_ace_that_loses_is_called_low_only_if_it_is(ace, expected):
    otto = bot("Otto", lost_life=("{card}!", Line("{card}. So low.", "card <= 3")))
    assert said(syn("AC AD 4S", "kk", ace=ace), otto, ANN) == [expected]


def test_a_false_slap_is_remarked_on_only_when_the_pile_is_gone():
    otto = bot("Otto", false_slap=("Oops.",))
    deal = "7H 5D 2C/9S 5S 3H 4H"
    assert said(ers(deal, "ff2"), ANN, otto) == []
    assert said(ers(deal.replace("5S 3H", "3H 5S"), "ff2ff1"), ANN, otto) == ["Oops."]


def test_talk_is_blind_to_hidden_cards():
    cast = [Speaker(key, key, DEFAULTS.bots[key].lines()) for key in ("otto", "pip", "dash")]
    assert said(syn("2C 9D 5H 4S", "ss"), *cast) == said(syn("QC AD 8H 4S", "ss"), *cast) != []


def test_winning_with_the_only_life_is_no_comeback():
    otto = bot("Otto", won=("Mine.", Line("Back from the brink!", "comeback")))
    assert said(syn("2C 9D 4S", "kk", lives=1), otto, ANN) == ["Mine."]


def test_a_winner_who_was_never_behind_has_made_no_comeback():
    otto = bot("Otto", won=("Good game.", Line("From nowhere!", "comeback")))
    game = syn("9D 2C 4S", "kk", lives=1)
    speakers = (otto, ANN) if game.result.winners == (1,) else (ANN, otto)
    assert said(game, *speakers) == ["Good game."]


def test_a_silent_bot_that_strikes_out_says_goodbye_once_the_pile_is_gone():
    table = (ANN, bot("Otto", out=("Goodbye.",)), Speaker("Bo"))
    deal = "2C 3C 4C JC 5H/2D 3D 4D 5D/2S 3S 4S 5S"
    assert said(ers(deal, "f2 f2 f2 f2 f2 f2 ff", "slapjack"), *table) == []
    assert said(ers(deal, "f2 f2 f2 f2 f2 f2 ff 1", "slapjack"), *table) == ["Goodbye."]


def test_a_line_may_name_and_test_a_pattern_of_ones_own():
    line = Line("A {pattern}!", when="pattern is Eight-Up")
    game = ers("8C 2D/9H 3C", "ff2f", patterns={"eight_up": "8 9"}, slaps="eight_up")
    remarks = said(game, bot("Ann"), bot("Bo", slap_won=[line]))
    assert remarks == ["An eight-up!"]
    assert line.could_be("An eight-up!")


def test_a_draw_has_its_last_word():
    game = ers("JC 2C 3C/4D 5D 6D 7D 8D", "ff", max_flips=1)
    game.claim(5000)
    game.finish(6000)
    assert game.result.winners == ()
    assert said(game, ANN, bot("Otto", drew=("A push!",))) == ["A push!"]
