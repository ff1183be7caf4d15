"""Stacked games, in few words."""

from datetime import datetime, timedelta
from itertools import count

from msgspec.structs import replace

from screwball.ai.arena import runner
from screwball.engine.cards import parse_cards
from screwball.engine.chance import Chance
from screwball.engine.ers.deals import parse_hands
from screwball.engine.ers.game import ErsGame
from screwball.engine.ers.match import ErsMatch, Reaction
from screwball.engine.syn.game import SynGame
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.settings.config import default_settings

DEFAULTS = default_settings()
GAP = 900
_MINUTES = count()


def play_all(contests, games, seed, jobs=1):
    """The arena's last totals."""
    *_, totals = runner.play(contests, games, seed, jobs)
    return totals


def preset(game, **changes):
    return DEFAULTS.game(game).with_changes(changes)


def rules(game, **changes):
    return preset(game, **changes).rules


def events(game, kind):
    return [event for event in game.log if isinstance(event, kind)]


def codes(cards):
    return " ".join(card.code for card in cards)


def syn_round(game, cards, moves):
    """Deal `cards` from the dealer's left, then play `moves`: s swaps and k keeps."""
    game.deal(0, parse_cards(cards))
    for move in moves:
        game.decide(0, game.turn, move == "s")
    if not game.turn:
        game.show_cards(0)
    return game


def syn(cards, moves="", **changes):
    """`cards` ends with the one that the dealer would cut."""
    return syn_round(SynGame(rules("syn", **changes), len(cards.split()) - 1), cards, moves)


def ers(deal, script="", game="ers", **changes):
    table = ErsGame(rules(game, **changes), deal.count("/") + 1)
    table.deal(0, dict(enumerate(parse_hands(deal, table.rules), 1)), 1)
    return run(table, script)


def run(game, script):
    """f flips, a digit is that seat's slap, c closes the last slap window and e ends the game."""
    for step in script.replace(" ", ""):
        t = game.log[-1].t + 300
        if step == "f":
            game.flip(t, game.turn)
        elif step == "c":
            game.claim(t)
        elif step == "e":
            game.finish(t)
        else:
            game.slap(t, int(step), game.flips)
    return game


class Hand:
    """Slaps every pattern after exactly `ms`."""

    def __init__(self, ms=None):
        self.ms = ms

    def react(self, view):
        return Reaction(self.ms) if self.ms and view.flip.pattern else None


def ers_match(deal, bots, seed=0, patient=False, **changes):
    game = ErsGame(rules("ers", **changes), deal.count("/") + 1)
    return ErsMatch(game, bots, Chance(seed), GAP, parse_hands(deal, game.rules), patient=patient)


def at(match, time, seat, move):
    match.advance_to(time)
    return match.submit(seat, move)


def bot_game(game, bots, *changes, seed=1):
    """A whole game between bots, saved in the test's home."""
    plan = Plan(game, changes, (), tuple(bots.split(",")), seed=seed)
    session = Session.start(plan, default_settings())
    session.match.play_out()
    session.close()
    return session


def started_later(plan, settings=None):
    """Two games with one seed that start in the same second would be taken for copies."""
    settings = settings or default_settings()
    session = Session.start(plan, settings)
    started = datetime(2026, 1, 1).astimezone() + timedelta(minutes=next(_MINUTES))
    session.recorder.header = replace(session.header, started=started)
    session.recorder.path.unlink()
    session.save_in(settings.replay_dir)
    return session
