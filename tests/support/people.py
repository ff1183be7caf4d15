"""Modelled people, who play real games and leave real replays."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from msgspec.structs import replace

from screwball.ai.seating import start_match
from screwball.engine.chance import Chance
from screwball.engine.ers.events import Slap
from screwball.engine.games import new_game
from screwball.engine.match import Opening
from screwball.replays.replay import Replay
from screwball.replays.writer import save_replay
from support.games import DEFAULTS


@dataclass(frozen=True)
class Person:
    reaction_ms: float
    miss_rate: float = 0.1
    false_slap_rate: float = 0.02
    spread: float = 0.08
    tail: float = 0.146
    sandwich: float = 1.12
    pulls_back_after_ms: int | None = None
    """A hand that has not landed this long after someone else's is stopped."""
    ignores: tuple[str, ...] = ()
    """The patterns that they never go for."""

    @property
    def bot(self):
        textbook = DEFAULTS.entrant("textbook")
        times = {"sandwich": self.sandwich} | dict.fromkeys(self.ignores, 1000)
        style = replace(
            textbook.personality.ers,
            reaction_ms=round(self.reaction_ms),
            spread_ms=round(self.reaction_ms * self.spread),
            tail_ms=round(self.reaction_ms * self.tail),
            pattern_time=textbook.personality.ers.pattern_time | times,
            miss_rate=self.miss_rate,
            false_slap_rate=self.false_slap_rate,
        )
        return replace(textbook, personality=replace(textbook.personality, ers=style))

    def play(self, lineup, seed):
        """In seat 1. The lead passes round with the seed."""
        game = new_game(lineup.preset.rules, len(lineup.players))
        opening = Opening(lineup.gap_ms, leader=seed % len(game.seats) + 1)
        start_match(game, {**lineup.entrants, 1: self.bot}, Chance(seed), opening).play_out()
        return game

    def win_rate(self, lineup, games):
        return (
            sum(self.play(lineup, 10**6 + n).result.winners == (1,) for n in range(games)) / games
        )

    def replay(self, lineup, seed):
        """A later seed is a later game."""
        started = datetime(2026, 1, 1).astimezone() + timedelta(minutes=seed)
        log, won_at = [], {}
        for event in self.play(lineup, seed).log:
            if isinstance(event, Slap) and event.outcome == "won":
                won_at[event.aimed_at] = event.t
            if not self._pulled_back(event, won_at):
                log.append(event)
        return Replay(replace(lineup.header(seed), started=started), log)

    def record(self, folder, lineup, seed, **header):
        replay = self.replay(lineup, seed)
        return save_replay(folder, f"game-{seed}", replace(replay.header, **header), replay.events)

    def _pulled_back(self, event, won_at):
        if self.pulls_back_after_ms is None or not isinstance(event, Slap) or event.seat != 1:
            return False
        stoppable = won_at.get(event.aimed_at, event.t) + self.pulls_back_after_ms
        return event.outcome == "late" and event.t > stoppable
