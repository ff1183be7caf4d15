"""A player's folder, full of different games, that can be put back as it was."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from releases import CHECKOUT, environment, output_of

LONG_GAME = (
    *("decks=3", "max_flips=50000", "strikes=99", "last_chance=162"),
    *("chances={J: 0, Q: 0, K: 0, A: 0}", "slaps=[color3]"),
)
"""House rules under which equal players can go on for hours."""
PLAY = """
from itertools import count
from pathlib import Path
from screwball.replays.writer import save_replay
from screwball.{layer}.plan import Plan
from screwball.settings.config import default_settings
from support.games import bot_game
from support.people import Person

TABLES = [("mabel", "otto", "dash"), ("vera", "pip"), ("bruno", "fizz", "doze", "otto"), ("dash",)]
lineups = [
    Plan(game, changes, bots=bots).lineup(default_settings())
    for bots in TABLES
    for game, changes in (("syn", ()), ("ers", ("time_limit=300",)))
]
for seed in range({games}):
    Person(550).record(Path({folder!r}, "replays"), lineups[seed % len(lineups)], seed)

sessions = (bot_game("ers", "textbook,textbook,textbook", *{long_game}, seed=n) for n in count())
long = next(each for each in sessions if len(each.match.game.log) > 50_000)
save_replay(Path({folder!r}), "game-long", long.header, long.match.game.log[:50_000])
"""
"""A modelled person plays both games at two to five seats, in the version's own replay format."""


@dataclass(frozen=True)
class Home:
    folder: Path
    package: Path
    """The version that opens it."""

    @property
    def environment(self) -> dict[str, str]:
        return {**environment(self.package), "SCREWBALL_HOME": str(self.folder)}

    def start_again(self, *caches: Path) -> None:
        """Leave only the first games, and the files of these caches."""
        replays = self.folder / "replays"
        for path in {*self.folder.iterdir(), *replays.iterdir()} - {replays}:
            if path.is_dir():
                shutil.rmtree(path)
            elif not path.match("game-*.yaml"):
                path.unlink()
        for cache in caches:
            shutil.copytree(cache, self.folder / "cache", dirs_exist_ok=True)

    def take_cache(self, name: str) -> Path:
        """Move the cache out, to a folder of this name."""
        shutil.rmtree(name, ignore_errors=True)
        (self.folder / "cache").mkdir(exist_ok=True)
        return (self.folder / "cache").rename(name)


def home_with(games: int, package: Path) -> Home:
    is_now = package == CHECKOUT
    folder = Path(f"{'now' if is_now else 'then'}-{games}").absolute()
    if not folder.exists():
        layer = "play.table" if is_now else "table"
        script = PLAY.format(layer=layer, games=games, folder=str(folder), long_game=LONG_GAME)
        output_of(script, package)
    return Home(folder, package)
