"""Writes the sample replays that the browser starts with. Run it with `make samples`."""

from datetime import UTC, datetime

from msgspec.structs import replace

from screwball.ai.seating import start_match
from screwball.engine.chance import Chance
from screwball.engine.games import new_game
from screwball.engine.match import Opening
from screwball.replays.store import SAMPLES
from screwball.replays.writer import replay_text
from screwball.settings.config import default_settings
from screwball.table.plan import Plan

PLANS = {
    "six-neighbors": Plan(
        "syn", (), (), ("shark", "otto", "pip", "bruno", "mabel", "fizz"), seed=7
    ),
    "le-her": Plan("syn", ("deck_king=refuse", "ties=first"), (), ("shark", "vera"), seed=1713),
    "ratscrew": Plan("ers", ("time_limit=120",), (), ("shark", "otto", "dash", "vera"), seed=6),
    "slapjack": Plan("slapjack", ("time_limit=90",), (), ("dash", "pip", "fizz"), seed=2),
}


def sample_text(plan: Plan) -> str:
    lineup = plan.lineup(default_settings())
    game = new_game(lineup.preset.rules, len(lineup.players))
    start_match(game, lineup.entrants, Chance(plan.seed), Opening(lineup.gap_ms)).play_out()
    header = replace(lineup.header(plan.seed), started=datetime(2026, 12, 25, 12, tzinfo=UTC))
    return replay_text(header, game.log)


if __name__ == "__main__":
    SAMPLES.mkdir(exist_ok=True)
    for name, plan in PLANS.items():
        (SAMPLES / f"{name}.yaml").write_text(sample_text(plan), encoding="utf-8")
