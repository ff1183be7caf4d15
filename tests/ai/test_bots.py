from itertools import combinations, pairwise
from random import Random
from statistics import fmean, median, stdev

import pytest

from screwball.ai import games
from screwball.ai.arena import runner
from screwball.ai.ers.bot import CardMemory, Slapper
from screwball.ai.ers.perception import best_odds, near_miss, pattern_odds, pattern_on
from screwball.ai.seating import start_match
from screwball.engine.cards import DECK, FACE_DOWN, JOKER, parse_cards
from screwball.engine.chance import Chance
from screwball.engine.ers.events import Deal, Flip, Slap
from screwball.engine.ers.patterns import PATTERNS, own_pattern
from screwball.engine.match import Opening
from screwball.engine.syn import events as syn_events
from screwball.play.modes.lab import contests, variations
from support.games import DEFAULTS, bot_game, ers, events, play_all, preset, rules, syn, syn_round


def contest(game, bots, **values):
    table = contests.contest(DEFAULTS, preset(game), bots.split(","))
    return variations.varied(
        table, {variations.full_name(k, table.rules): v for k, v in values.items()}
    )


def choice(game, bot="textbook", **values):
    entrant = contest("syn", f"{bot},coin", **values).entrants[0]
    seat = game.turn
    match = start_match(game, {seat: entrant}, Chance(0), Opening(0))
    match.play_out()
    move = [event for event in game.log if getattr(event, "seat", None) == seat][-1]
    return not isinstance(move, syn_events.Keep), move.why


def test_textbook_swaps_a_6_whatever_it_has_seen_and_at_any_level():
    assert choice(syn("6C 2D 9H 4S", "s"), "textbook@easy") == (True, "6 is at or below 6")
    assert choice(syn("7C 2D 9H 4S")) == (False, "7 is above 6")


def test_a_reader_keeps_a_card_that_beats_the_one_handed_over():
    why = "3 beats the 2 handed over: reads_swaps 100%"
    assert choice(syn("3C 2D 9H 4S", "s"), reads_swaps=1) == (False, why)


@pytest.mark.parametrize(
    ("moves", "values", "limit"),
    [
        ("k", {"seat_shift": 2}, "8: its 6, and 2 for its seat"),
        ("", {"table_shift": 3}, "9: its 6, and 3 at a table of 3"),
        ("kk", {"dealer_shift": 4}, "10: its 6, and 4 for dealing"),
        ("", {"dealer_shift": 4}, "6"),
        ("", {"last_life_shift": -3}, "3: its 6, less 3 on its last life"),
    ],
)
def test_shifts_move_the_limit(moves, values, limit):
    assert choice(syn("QC QD QH 4S", moves, lives=1), **values)[1] == f"Q is above {limit}"


def test_a_grudge_is_held_against_whoever_left_the_losing_card():
    game = syn("9C 5D 2H 4S", "kkk")
    syn_round(game, "5C 2H 9D 4S", "skk")  # Seat 3 swaps with seat 1, gets a 2, and loses.
    syn_round(game, "KC QD 9H 4S", "kkk")
    syn_round(game, "KC 9D QH 4S", "k")
    assert choice(game, grudge_shift=4) == (True, "9 is at or below 10: its 6, and 4 for a grudge")


def reactions(bot, pile, game="ers", count=4000, **values):
    table = contest(game, f"{bot},coin", **values)
    entrant, cards = table.entrants[0], pile.split()
    slapper = Slapper(entrant.personality.ers, entrant.level, table.rules, 1, Random(0))
    view = ers(f"{' '.join(cards[::2])}/{' '.join(cards[1::2])}", "f" * len(cards), game).view()
    return [reaction.ms for _ in range(count) if (reaction := slapper.react(view))]


def test_reactions_are_ex_gaussian():
    times = reactions("textbook", "5C 5D")
    assert len(times) == 4000
    assert fmean(times) == pytest.approx(570, abs=5)
    assert stdev(times) == pytest.approx((46**2 + 83**2) ** 0.5, abs=5)
    assert median(times) < fmean(times) - 10
    assert fmean(reactions("textbook@easy", "5C 9H 5D")) == pytest.approx(570 * 1.12 * 1.4, abs=8)


def test_no_bot_sees_and_slaps_within_200_ms():
    assert min(reactions("fizz@brutal", "5C 5D", reaction_ms=200)) == 200


def test_misses_grow_with_the_patterns_on():
    few, many = (
        len(reactions("textbook", "5C 5D", game, miss_per_pattern=0.1))
        for game in ("ers", "ers-full")
    )
    assert few == 4000
    assert many == pytest.approx(4000 * 0.9**5, abs=100)


def test_the_other_baselines():
    assert reactions("statue@brutal", "5C 5D") == []
    for pile in ("5C 5D", "5C 9D"):
        assert len(reactions("coin@easy", pile)) == pytest.approx(2000, abs=100)


@pytest.mark.parametrize(
    ("pile", "looks_like"), [("5C 6D", "double"), ("5C 9D 2H 5S", "sandwich"), ("5C 9D", None)]
)
def test_false_slaps_come_on_near_misses(pile, looks_like):
    assert getattr(near_miss(parse_cards(pile), rules("ers").patterns), "name", None) == looks_like
    assert len(reactions("textbook", pile, count=10, false_slap_rate=1)) == 10 * bool(looks_like)


def slaps_of_first_bot(**values):
    games = []
    table = contest("ers", "textbook,textbook", spread_ms=0, tail_ms=0, **values)
    list(runner.play([table], 1, 2, save_game=lambda *arguments: games.append(arguments[-1])))
    return [slap for slap in events(games[0], Slap) if slap.seat == 1 and slap.pattern == "double"]


def test_tilt_and_fatigue_slow_a_bot():
    times = [slap.reaction_ms for slap in slaps_of_first_bot(tilt_ms=50)]
    assert times[0] == 570
    assert times[-1] == 720
    assert set(times) <= {570, 620, 670, 720}
    last = slaps_of_first_bot(fatigue_ms_per_min=10)[-1]
    assert last.reaction_ms == pytest.approx(570 + 10 * min(10, last.t / 60_000), abs=1)


def test_perfect_memory_foretells_just_the_cards_that_were_seen():
    memory, seen = CardMemory(1, 0, Random(0)), set()
    log = bot_game("ers", "otto,coin,dash", "penalty=pay").match.game.log
    for event in log:
        memory.observe(event.seen_by(1))
        if isinstance(event, Flip):
            assert memory.expected is (event.card if event.card in seen else None)
            seen.add(event.card)
        seen.update(getattr(event, "cards", ()))
    assert isinstance(log[0], Deal)
    assert set(log[0].seen_by(1).hands[1]) == {FACE_DOWN}


def test_changing_a_bot_does_not_change_the_deals():
    first, second = (
        events(bot_game("syn", bots, "lives=9").match.game, syn_events.Deal)
        for bots in ("fizz,coin", "statue,shark")
    )
    assert [deal.cards for deal in first[:9]] == [deal.cards for deal in second[:9]]


@pytest.mark.parametrize(("lower", "higher"), pairwise(["easy", "normal", "hard", "brutal"]))
def test_each_level_beats_the_one_below(lower, higher):
    (tally,) = play_all([contest("ers", f"textbook@{higher},textbook@{lower}")], 100, 1)
    assert tally.interval()[0] > 0.75


def test_memory_wins_games_at_equal_speed():
    (tally,) = play_all([contest("ers", "textbook,textbook", memory=0.35)], 100, 1)
    assert tally.interval()[0] > 0.5


def test_blind_slapping_pays_with_many_patterns_and_less_as_the_penalty_grows():
    tables = [
        contest("ers-full", "textbook,textbook", blind_rate=1, penalty_cards=n) for n in (1, 2, 3)
    ]
    one, two, three = play_all(tables, 120, 1)
    assert one.interval()[0] > 0.5
    assert one.win_rate() > two.win_rate() > three.win_rate()


def test_every_two_personalities_differ_in_behavior():
    behavior = {}
    for key in DEFAULTS.personalities:
        (swaps,) = play_all([contest("syn", f"{key},textbook,textbook")], 100, 1)
        (slaps,) = play_all([contest("ers", f"{key},textbook")], 20, 1)
        behavior[key] = {**games.behavior(swaps), **games.behavior(slaps)}
    clear = {"swap_rate": 0.08, "mean_reaction_ms": 50, "false_slap_rate": 0.01, "slap_rate": 0.1}
    assert len(behavior) >= 8
    for one, other in combinations(behavior, 2):
        assert any(abs(behavior[one][k] - behavior[other][k]) > gap for k, gap in clear.items()), (
            one,
            other,
        )


OWN = {text: own_pattern("ours", (text,)) for text in ("x ? ? ? ? x", "x ? x, x ? ? x", "x x+1")}


@pytest.mark.parametrize("name", PATTERNS | OWN)
def test_the_odds_are_those_of_trying_a_card_of_each_rank(name):
    random, patterns = Random(0), [(PATTERNS | OWN)[name], PATTERNS["double"]]
    cards = [DECK[rank + 13 * (rank % 4)] for rank in range(13)]
    for _ in range(200):
        pile = tuple(random.choices([*DECK, JOKER, JOKER], k=random.randrange(8)))
        hits = sum(bool(pattern_on((*pile, card), patterns)) for card in cards)
        assert pattern_odds(pile, patterns) == hits / 13 <= best_odds(patterns)


@pytest.mark.parametrize("game", ["syn", "ers"])
def test_a_glance_tells_a_bot_all_that_a_whole_view_would(game, monkeypatch):
    class ThroughViews:
        def __init__(self, *arguments):
            self.bot = usual.make(*arguments)

        def __getattr__(self, name):
            if name == "glance":
                raise AttributeError(name)
            return getattr(self.bot, name)

    def play():
        table = contest(game, "mabel,otto,vera,bruno")
        return play_all([table], 5, 1)

    usual, at_a_glance = games.BOTS[game], play()
    monkeypatch.setitem(games.BOTS, game, usual._replace(make=ThroughViews))
    assert play() == at_a_glance


@pytest.mark.parametrize(
    ("text", "textbook", "pip"),
    [
        ("7", 0.63, 0.63),
        ("x ? x", 1.12, 1.6),
        ("6 9, 9 6", 1.05, 1.05),
        ("x ? ? ? x", 1.378, 1.908),
    ],
)
def test_a_pattern_of_ones_own_takes_a_bot_as_long_as_those_like_it(text, textbook, pip):
    pattern = own_pattern("ours", (text,))
    assert DEFAULTS.bots["textbook"].ers.time_for(pattern) == textbook
    assert DEFAULTS.bots["pip"].ers.time_for(pattern) == pip


def test_a_pattern_of_ones_own_has_near_misses():
    patterns = rules("ers-homemade", slaps=["six_nine"]).patterns
    assert near_miss(parse_cards("6C 8D"), patterns).name == "six_nine"
    assert near_miss(parse_cards("6C 4D"), patterns) is None
