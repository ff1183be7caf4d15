"""The viewer says why a bot let a pattern go by."""

from screwball.engine.ers.events import Flip
from screwball.replays.reader import read_replay
from screwball.tui.shell import places
from support.driver import playing
from support.games import bot_game


def at_the_first_pattern():
    replay = read_replay(bot_game("ers", "statue,textbook", "max_flips=60").recorder.path)
    flips = (n for n, each in enumerate(replay.events) if isinstance(each, Flip) and each.pattern)
    return places.Viewer(replay, next(flips))


@playing(at_the_first_pattern)
async def test_a_miss_is_explained_at_its_flip(ui):
    assert "Statue (miss_rate 100%) missed it." in ui.prose
