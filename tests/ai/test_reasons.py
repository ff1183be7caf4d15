"""Every move of a bot, and every pattern that it misses, has a reason in the file's terms."""

import re

import pytest

from screwball.ai.seating import start_match
from screwball.common.errors import ScrewballError
from screwball.engine.chance import Chance
from screwball.engine.ers.events import Flip, Miss, Slap
from screwball.engine.games import new_game
from screwball.engine.match import Opening
from screwball.play.modes.lab import contests
from screwball.replays.reader import parse_replay, read_replay
from screwball.replays.review.lost_piles import misses_in, races_in
from screwball.settings.config import load_settings
from support.games import DEFAULTS, bot_game, events, preset, rules, syn

ALWAYS = "name: odd, when: players > 0"


@pytest.fixture
def make(home):
    def entrant(settings, mood="", level="normal"):
        moods = f", moods: [{{{ALWAYS}, {mood}}}]" if mood else ""
        (home / "config.yaml").write_text(f"bots:\n  mine: {{{settings}{moods}}}\n")
        return load_settings().entrant(f"mine@{level}")

    return entrant


def syn_reason(entrant, cards, moves=""):
    game = syn(cards, moves)
    seat = game.turn
    game.moods = {seat: "odd"} if entrant.personality.moods else {}
    start_match(game, {seat: entrant}, Chance(0), Opening(0)).play_out()
    return [event for event in game.log if getattr(event, "seat", None) == seat][-1].why


@pytest.mark.parametrize(
    ("settings", "mood", "why"),
    [
        ("{}", "add: {swap_at_or_below: 3}", "3 is at or below 9: its 6, and 3 for being odd"),
        ("{}", "set: {strategy: coin}", "being odd, tossed a coin"),
        (
            "{whim_rate: 40%}",
            "add: {whim_rate: 60%}",
            "on a whim (whim_rate 40%, +60% odd), though 3 is at or below 6",
        ),
        (
            "{reads_swaps: 90%}",
            "set: {reads_swaps: 0%}",
            "it overlooked that 3 beats the 2 handed over (reads_swaps 90%, -90% odd);"
            " 3 is at or below 6",
        ),
    ],
)
def test_a_swap_or_keep_names_the_setting_and_the_mood(make, settings, mood, why):
    assert syn_reason(make(f"syn: {settings}", mood), "3C 2D 9H 4S", "s") == why


def test_mistakes_tells_and_the_solver_name_their_settings():
    games = (bot_game("syn", "vera@easy,mabel,shark", "lives=9", seed=seed) for seed in range(4))
    said = "\n".join(getattr(move, "why", "") for each in games for move in each.match.game.log)
    assert "misjudged it (mistake_rate 35% at fallibility 60%): " in said
    assert re.search(r"read the next seat's card as (high|low): reads_tells 50%", said)
    assert "by the solver, " in said


def pile_game(*entrants, game="ers", watched=True, **changes):
    played = new_game(rules(game, **changes), len(entrants))
    opening = Opening(900, watched=watched)
    start_match(played, dict(enumerate(entrants, 1)), Chance(1), opening).play_out()
    return played


def slap_reasons(entrant, **changes):
    game = pile_game(entrant, DEFAULTS.entrant("textbook"), max_flips=300, **changes)
    return {slap.why for slap in events(game, Slap) if slap.seat == 1}


def test_a_slap_gives_its_time_as_a_sum(make):
    steady = "ers: {reaction_ms: 500, spread_ms: 0, tail_ms: 0}"
    assert slap_reasons(make(steady, "add: {reaction_ms: -100}", "easy")) == {
        "saw it: reaction_ms 500, -100 odd, x1.4 level",
        "saw it: reaction_ms 500, -100 odd, x1.12 pattern, x1.4 level",
    }


def test_every_sum_comes_to_the_time_of_its_slap():
    game = bot_game("ers", "dash@hard,pip,vera@easy,bruno").match.game
    timed = [slap for slap in events(game, Slap) if "_ms " in slap.why]
    for slap in timed:
        first, *terms = slap.why.split("_ms ")[1].split(", ")
        total = float(first)
        for term in (each.split()[0] for each in terms):
            total = total * float(term[1:]) if term[0] == "x" else total + int(term)
        assert total == pytest.approx(slap.reaction_ms, abs=2), slap.why
    said = " ".join(slap.why for slap in timed)
    assert all(word in said for word in ("tired", "tilt", "by chance", "anticipation_ms"))


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ("false_slap_rate: 1", "took it for a double: false_slap_rate 100%"),
        ("random_slap_rate: 5%", "slapped at random: random_slap_rate 5%"),
        ("blind_rate: 60%, blind_min_gain: -1", r"a blind \d+% shot at \d+ cards: blind_rate 60%"),
        ("memory: 1, memory_error: 0", r"expected the \w+: memory 100%; anticipation_ms 330, .*"),
        ("memory: 1, memory_error: 80%", r"expected the \w+: memory_error 80%"),
    ],
)
def test_other_slaps_name_the_rate_behind_them(make, settings, why):
    assert any(re.fullmatch(why, each) for each in slap_reasons(make(f"ers: {{{settings}}}")))


def test_a_miss_gives_its_rate_as_a_sum(make):
    bot = make("ers: {miss_rate: 30%, miss_per_pattern: 50%}", "add: {miss_rate: 20%}", "easy")
    three = ["double", "sandwich", "tens"]
    game = pile_game(bot, DEFAULTS.entrant("textbook"), max_flips=100, slaps=three)
    reasons = {miss.why for flip in events(game, Flip) for miss in flip.missed if not miss.aimed_at}
    # It notices a half of a half, and at easy that quarter to the power of 1.5, or an eighth.
    assert reasons == {"miss_rate 30%, +20% odd, +25% for 3 patterns, +12.5% level"}


def test_each_bot_slaps_each_pattern_or_the_replay_says_why_not():
    session = bot_game("ers", "doze@easy,fizz@easy,shark@brutal", "strikes=99", "last_chance=0")
    replay = read_replay(session.recorder.path)
    misses, races = misses_in(replay), races_in(replay)
    *patterns, _ = (flip for flip in replay.events if isinstance(flip, Flip) and flip.pattern)
    for flip in patterns:
        accounts = [*misses.get(flip.number, ()), *races.get(flip.number, ())]
        assert {each.seat for each in accounts} == {1, 2, 3}, flip
    assert any(miss.why.startswith("too slow at ") for some in misses.values() for miss in some)


def test_no_seat_is_told_of_a_miss():
    game = pile_game(DEFAULTS.entrant("statue"), DEFAULTS.entrant("textbook"), max_flips=60)
    flips = [flip for flip in events(game, Flip) if flip.pattern]
    assert flips[0].missed == (Miss(1, "miss_rate 100%"),)
    assert not any(flip.seen_by(seat).missed for flip in flips for seat in (None, 1, 2))
    assert not any(flip.missed for flip in game.view().race.flips)


def test_a_table_that_nobody_watches_plays_the_same_game_and_keeps_no_misses():
    bots = contests.contest(DEFAULTS, preset("ers"), ["doze", "vera", "otto"]).entrants
    watched, alone = (pile_game(*bots, watched=each).log for each in (True, False))
    assert [event.seen_by(1) for event in watched] == [event.seen_by(1) for event in alone]
    assert not any(getattr(event, "missed", ()) for event in alone)


@pytest.mark.parametrize(
    ("miss", "problem"),
    [
        ("{seat: 9, why: x}", "there is no seat 9"),
        ("{seat: 1, why: x}", "no pattern to miss"),
        ("{seat: 1, why: x, aimed_at: 1}", "no earlier flip 1"),
        ('{seat: 1, why: "\\e[2J", aimed_at: 1}', "why"),
    ],
)
def test_a_replay_with_an_impossible_miss_is_refused(miss, problem):
    text = bot_game("ers", "textbook,textbook", "max_flips=5").recorder.path.read_text()
    with pytest.raises(ScrewballError, match=problem):
        parse_replay(text.replace("number: 1,", f"number: 1, missed: [{miss}],").encode())
