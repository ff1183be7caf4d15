"""A player with one fault is told of that fault first, wherever the coach speaks."""

import re
from random import Random

import pytest

from screwball.play.narration.names import Names
from screwball.play.table.plan import Plan
from screwball.play.table.updates import TableInfo
from screwball.replays.replay import Replay
from screwball.replays.review.reports import slap_report
from screwball.replays.review.slap_review import review_slaps
from screwball.replays.writer import save_replay
from screwball.tui.ers.debrief import debrief
from support.commands import screwball_json
from support.games import DEFAULTS, ers

KINDS = {"ers": "sandwich", "slapjack": "jack", "ers-full": "tens", "ers-homemade": "step_up"}
"""Each game, and the pattern in it that one of the players does not go for."""


def played(key, fault):
    """Up to 400 flips against a rival who slaps most patterns, in about half a second."""
    random, preset = Random(1), DEFAULTS.game(key).with_changes({"won_pile": "under"})
    cards = [rank + suit for rank in [*"A23456789JQK", "10"] for suit in "CDHS"]
    cards += ["JOKER"] * preset.rules.jokers
    random.shuffle(cards)
    game = ers(f"{' '.join(cards[:26])}/{' '.join(cards[26:])}", game=key, won_pile="under")
    t = 0
    while not game.result and game.flips < 400:
        t += 2000
        if game.phase == "closing":
            game.finish(t)
        elif game.phase == "claim":
            game.claim(t)
        else:
            game.flip(t, game.turn)
            pattern = game.last_flip.pattern
            rival = random.randint(450, 550) if pattern and random.random() < 0.9 else None
            times = {1: reaction(fault, pattern, KINDS[key], random), 2: rival}
            for ms, seat in sorted((ms, seat) for seat, ms in times.items() if ms):
                if not game.result and not game.slap_ban(seat):
                    game.slap(t + ms, seat, game.flips)
    return Replay(Plan(preset, bots=("otto",)).lineup(DEFAULTS).header(0), game.log)


def reaction(fault, pattern, kind, random):
    if not pattern:
        return 400 if fault == "false_slaps" and random.random() < 0.2 else None
    if fault == "not_slapping" or (fault == "one_pattern" and pattern == kind):
        return None
    return random.randint(700, 800) if fault == "speed" else random.randint(350, 460)


WORDS = {
    "not_slapping": r"You did not go for (\d+) of \d+ patterns?,",
    "one_pattern": r"You did not go for the {kind} \d+ of",
    "speed": r"You lost \d+ of \d+ races, by about [23]\d\d ms",
    "false_slaps": r"\d+ false slaps cost",
    None: r"No misses and no false slaps\.",
}


@pytest.mark.parametrize(
    ("key", "fault"),
    [(k, fault) for k in KINDS for fault in WORDS if (k, fault) != ("slapjack", "one_pattern")],
)
def test_the_first_advice_names_the_fault(key, fault, tmp_path):
    replay = played(key, fault)
    words = WORDS[fault].format(kind=KINDS[key].replace("_", "-"))
    verdict = debrief(replay, Names(TableInfo.of(replay.header)), DEFAULTS).verdicts[1]
    assert re.match(words, verdict.split(". ", 1)[1])
    assert re.match(words, slap_report(replay, review_slaps(replay), [1])[-1].lines[0])
    path = save_replay(tmp_path, "game", replay.header, replay.events)
    mine = screwball_json("review", str(path))["seats"][0]
    assert re.match(words, mine["practice"])
    assert [each["cause"] for each in mine["findings"][:1]] == ([fault] if fault else [])
    assert "think what" not in verdict or key != "slapjack"
