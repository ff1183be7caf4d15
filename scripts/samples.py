"""Writes the sample replays that the browser starts with. Run it with `make samples`."""

from collections.abc import Mapping
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from screwball.ai.seating import start_match
from screwball.engine.chance import Chance
from screwball.engine.games import new_game
from screwball.engine.match import Opening
from screwball.play.table.plan import Plan
from screwball.play.table.talking import Talking
from screwball.replays.annotations import Annotations
from screwball.replays.career.acquaintance import memory_from
from screwball.replays.career.library import History
from screwball.replays.replay import Replay
from screwball.replays.sidenotes import Sidenote
from screwball.replays.store import SAMPLES
from screwball.replays.writer import replay_text
from screwball.settings.config import default_settings


class Sample(NamedTuple):
    plan: Plan
    notes: Mapping[int, str] = {}
    """By each event's index. Read them again whenever the game comes out differently."""


SIX = ("shark", "otto", "pip", "bruno", "mabel", "fizz")
GAMES = {
    "six-neighbors": Sample(
        Plan("syn", (), (), SIX, seed=7),
        {
            1: "Pip cleared his throat, which means a low card. Otto swapped anyway.",
            20: "Otto has just been handed a 4, so his drumming is a bluff.",
        },
    ),
    "le-her": Sample(
        Plan("syn", ("deck_king=refuse", "ties=first"), (), ("shark", "vera"), seed=1713)
    ),
    "ratscrew": Sample(
        Plan("ers", ("time_limit=120",), (), ("shark", "otto", "dash", "vera"), seed=6),
        {13: "Dash jumped too soon two cards ago. This time he is right."},
    ),
    "slapjack": Sample(Plan("slapjack", ("time_limit=90",), (), ("dash", "pip", "fizz"), seed=2)),
}


def sample_text(sample: Sample) -> str:
    settings = default_settings()
    seed = sample.plan.seed
    lineup = sample.plan.lineup(settings)
    game = new_game(lineup.preset.rules, len(lineup.players))
    start_match(game, lineup.entrants, Chance(seed), Opening(lineup.gap_ms)).play_out()
    header = replace(lineup.header(seed), started=datetime(2026, 12, 25, 12, tzinfo=UTC))

    talk: dict[int, Sidenote] = {}
    rate = settings.preferences.talk_rate
    recall = partial(memory_from, History([]), header, settings.household)
    Talking(header, lineup.entrants, talk, recall, rate, Chance(seed)).follow(game.log, pace=1)
    replay = Annotations(notes=sample.notes).put_on(Replay(header, game.log, sidenotes=talk))
    return replay_text(replay.header, replay.events, replay.sidenotes)


if __name__ == "__main__":
    SAMPLES.mkdir(exist_ok=True)
    for name, sample in GAMES.items():
        (SAMPLES / f"{name}.yaml").write_text(sample_text(sample), encoding="utf-8")
