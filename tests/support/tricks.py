"""A person at the keyboard who plays honestly, or tries a cheap trick, against an equal bot."""

from random import Random

from screwball.ai.ers.bot import Slapper
from screwball.ai.seating import start_match
from screwball.engine.chance import Chance
from screwball.engine.games import new_game
from screwball.engine.match import Opening
from support.games import DEFAULTS, GAP, rules

ME = 1
KEY_RATES_MS = {"hold the slap key": 33, "mash it": 140, "tap it as fast as counts": 260}
TRICKS = [*KEY_RATES_MS, "flip fast to cover", "pause to think", "stall when ahead"]


def win_rate(trick, games, timed=False):
    house = rules("ers", time_limit=300 if timed else None)
    return sum(_play(trick, house, seed) for seed in range(games)) / games


def _play(trick, house, seed):
    textbook, game = DEFAULTS.entrant("textbook"), new_game(house, 2)
    match = start_match(game, {2: textbook}, Chance(seed), Opening(GAP, leader=1 + seed % 2))
    eyes = Slapper(textbook.personality.ers, textbook.level, house, ME, Random(seed))
    rate, seen, slaps = KEY_RATES_MS.get(trick), 0, []
    while not game.result:
        if game.flips > seen:
            seen = game.flips
            reaction = eyes.react(game.view())
            if trick == "pause to think":
                match.settle()
                slaps += [match.now + 1] * bool(reaction)
            elif reaction and not rate:
                slaps.append(game.last_flip.t + reaction.ms)
        if rate and not slaps:
            slaps.append(match.now + rate)
        ahead = len(game.hands[ME]) > len(game.hands[2])
        # An honest player's hand is busy slapping. The coverer presses flip regardless.
        busy = slaps and not rate and trick != "flip fast to cover"
        if not busy and not (trick == "stall when ahead" and ahead):
            match.submit(ME, "flip")
        if slaps and (match.due is None or min(slaps) <= match.due):
            match.advance_to(time := min(slaps))
            slaps.remove(time)
            match.submit(ME, "slap")
        else:
            match.advance_to(match.due + 1)
    return game.result.winners == (ME,)
