"""`screwball simulate`"""

from pathlib import Path

import click

from ..ai.games import BOTS, mood_shares
from ..common.text.words import count_of, listed
from ..play.modes.lab import contests
from ..play.table.plan import Plan
from ..play.table.session import new_seed
from . import options, runs
from .output import Printer, print_json


@click.command()
@click.argument("game")
@options.names("--bots", "The bots in seat order, as name or name@level.")
@options.games(runs.USUAL_GAMES)
@options.assignments
@options.seed
@options.deal
@options.jobs
@click.option("--record", type=options.PATH, metavar="DIR", help="Save every game's replay here.")
@click.option("--talk", is_flag=True, help="With --record, let the bots talk as at a real table.")
@options.reporting
def simulate(
    game: str,
    bots: tuple[str, ...] | None,
    games: int | None,
    assignments: tuple[str, ...],
    seed: int | None,
    deal: str | None,
    jobs: int | None,
    record: Path | None,
    talk: bool,
) -> None:
    """Play bots against each other, headless."""
    if talk and not record:
        raise click.UsageError("--talk goes with --record, because the talk is kept in the replays")
    settings = options.settings()
    preset = settings.game(game, assignments)
    specs = Plan(game, deal=deal).usual_opponents(preset, 0) if bots is None else bots
    contest = runs.contest(settings, preset, specs, deal)
    seed = new_seed() if seed is None else seed
    games = games or (1 if deal else 10 if record else BOTS[preset.rules.FAMILY].usual_games)
    save_game = contests.ReplaySaver(record, preset) if record else None
    if record and talk:
        save_game = contests.TalkingSaver(record, preset, settings)
        jobs = 1  # Each game is remembered in the next.
    (tally,) = runs.run([contest], games, seed, jobs, save_game)

    lengths = (
        {"rounds": tally.rounds} if tally.rounds else {"flips": tally.flips, "tricks": tally.tricks}
    )
    means = {name: total / tally.games for name, total in lengths.items()}
    labels = [entrant.label for entrant in contest.entrants]
    moods = [mood_shares(tally, bot.personality, i) for i, bot in enumerate(contest.entrants)]
    if options.wants_json():
        print_json(
            {
                "game": preset.key,
                "games": tally.games,
                "seed": seed,
                "draws": tally.draws,
                "actions": tally.actions,
                **{f"mean_{name}": mean for name, mean in means.items()},
                "bots": [
                    {"name": label, **runs.results(tally, i), "moods": moods[i]}
                    for i, label in enumerate(labels)
                ],
            }
        )
        return
    out = Printer()
    out.line(f"{preset.title}: {count_of(tally.games, 'game')}, seed {seed}", "bold")
    rows = ([label, *runs.result_cells(tally, index)] for index, label in enumerate(labels))
    out.table(["Bot", *runs.result_columns(tally)], rows)
    length = " and ".join(f"{mean:,.1f} {name}" for name, mean in means.items())
    out.line(f"A game averages {length}. Draws: {tally.draws:,}.")
    if tally.flips:
        out.line(
            "Slapped and Won are shares of all patterns; False and Blind, of all flips.", "dim"
        )
    for label, shares in zip(labels, moods, strict=True):
        if shares:
            spent = listed([f"{mood} for {share:.0%}" for mood, share in shares.items()])
            out.line(f"{label} was {spent} of {'the flips' if tally.flips else 'its turns'}.")
    if record:
        out.line(f"The replays are in {record}")
