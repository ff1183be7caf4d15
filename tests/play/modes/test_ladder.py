from screwball.ai.syn.coach import review_game
from screwball.play.modes.ladder import next_up, rungs, standings
from screwball.replays.reader import read_replay
from screwball.replays.summary import Summary
from screwball.settings.config import default_settings, load_settings
from support.games import DEFAULTS
from support.paths import FROZEN
from support.people import Person

LADDER = rungs()


def play(index, person, seed=1, **header):
    rung, settings = LADDER[index], default_settings()
    lineup = rung.plan.lineup(settings)
    person.record(settings.replay_dir, lineup, seed, rung=rung.key, **header)


def opened():
    return sum(each.open for each in standings(default_settings()))


def test_the_ladder_meets_every_personality_and_ends_with_shark():
    assert {rung.rival.key for rung in LADDER} == set(DEFAULTS.personalities)
    assert LADDER[-1].rival.key == "shark"
    assert len({rung.key for rung in LADDER}) == len(LADDER)
    for game in ("ers", "slapjack"):
        levels = [rung.level for rung in LADDER if rung.game == game and rung.level.isdecimal()]
        assert levels == sorted(levels, key=int)
    assert all(len(rung.plan.lineup(DEFAULTS).entrants) == len(rung.bots) for rung in LADDER)


def test_only_a_win_opens_the_next_match():
    lineup, person = LADDER[0].plan.lineup(DEFAULTS), Person(600)
    seeds = {person.play(lineup, seed).result.winners: seed for seed in range(10)}
    play(0, person, seeds[2,], fixed=("seed",))  # Unrated, so that no rating opens anything.
    assert opened() == 1
    play(0, person, seeds[1,], fixed=("seed",))
    ladder = standings(default_settings())
    assert (ladder[0].tries, ladder[0].passed, opened()) == (2, True, 2)
    assert next_up(ladder).rung == LADDER[1]


def test_a_strong_player_can_skip_ahead():
    play(3, Person(380, miss_rate=0))
    assert opened() == 5  # One game passes its match, and makes no rating.
    for seed in (1, 2, 3):
        play(3, Person(380, miss_rate=0), seed)
    assert opened() == len(LADDER)


def test_accuracy_passes_a_swapping_match_that_luck_lost():
    class Expert(Person):
        bot = DEFAULTS.entrant("shark@brutal")

    lineup = LADDER[1].plan.lineup(DEFAULTS)
    seed = next(n for n in range(50) if Expert(0).play(lineup, n).result.winners == (2,))
    log = Expert(0).play(lineup, seed).log
    assert review_game(lineup.preset.rules, 2, log).accounts[1].mistakes == 0
    play(1, Expert(0), seed)
    assert standings(default_settings())[1].passed


def test_a_users_own_settings_do_not_soften_a_rival(home):
    (home / "config.yaml").write_text("bots:\n  doze:\n    ers: {miss_rate: 0.9}\n")
    assert LADDER[0].plan.lineup(load_settings()).entrants[2].personality == DEFAULTS.bots["doze"]


def test_a_frozen_replay_with_a_rung_and_rated_bots_opens():
    replay = read_replay(FROZEN.with_name("format-1-ladder") / "ers.yaml")
    assert Summary.of(replay).rung == "doze"
    assert [seat.level for seat in replay.header.seats] == [None, "200", "adaptive"]
    assert replay.result
