"""Sets up a contest between named bots, saves its games and words how they played."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Final

from msgspec import structs

from ....ai.arena.runner import Contest
from ....ai.games import BOTS, behavior
from ....ai.personality import Entrant
from ....ai.tally import Tally
from ....common.errors import InvalidInput
from ....common.files.folders import safe_name
from ....common.text.sections import millis, percent
from ....engine.chance import Chance
from ....engine.game import AnyGame
from ....engine.games import check_seats, parse_deal
from ....engine.rules import Rules
from ....replays.career.acquaintance import memory_from
from ....replays.career.library import History, Library, summary_of
from ....replays.career.mimic import mimic_for
from ....replays.replay import Replay
from ....replays.sidenotes import Sidenote, Sidenotes
from ....replays.writer import save_replay
from ....settings.bot_ids import marked
from ....settings.changes import changed
from ....settings.settings import Preset, Settings
from ...table.levels import with_levels
from ...table.lineup import Lineup, PersonOrBot, name_players, table_gap
from ...table.talking import Talking

ME: Final = "me"
BEHAVIOR_TITLES: Final = {
    "swap_rate": "Swaps",
    "mean_reaction_ms": "Reaction",
    "slap_rate": "Slapped",
    "slap_win_rate": "Won",
    "false_slap_rate": "False",
    "blind_slap_rate": "Blind",
}


def is_me(spec: str, settings: Settings) -> bool:
    """Whether a spec means the player's own mimic, as `me` does unless a bot has that name."""
    return spec.partition("@")[0].strip().lower() == ME and ME not in map(
        str.lower, settings.every_bot
    )


def player_as_bot(settings: Settings, preset: Preset) -> Entrant:
    """The player's mimic in this game. It reads their replays, so keep it for more contests.

    It plays at the normal level, because that is the level at which it was fitted.
    """
    changes = mimic_for(preset.rules.FAMILY, settings.player, settings).changes
    personality = changed(settings.bots["textbook"], changes, "")
    level = settings.preferences.levels["normal"]
    return Entrant(ME, None, personality, level, id=marked(ME, "mimic", changes))


def _entrants(settings: Settings, preset: Preset, specs: Sequence[str | Entrant]) -> list[Entrant]:
    me = cache(partial(player_as_bot, settings, preset))

    def entrant(spec: str) -> Entrant:
        if not is_me(spec, settings):
            return settings.entrant(spec)
        if "@" in spec:
            raise InvalidInput(f"{ME} plays as you do, so it takes no level; write {ME} alone")
        return me()

    return [entrant(spec) if isinstance(spec, str) else spec for spec in specs]


def contest(
    settings: Settings, preset: Preset, specs: Sequence[str | Entrant], deal: str | None = None
) -> Contest:
    """Seat the bots. Matched ones are matched to the player, in the first other bot's seat.

    As at a real table, the player's mimic has no say in the pace.
    """
    check_seats(preset.rules, len(specs))
    fixed = () if deal is None else parse_deal(deal, preset.rules, len(specs))
    bots = _entrants(settings, preset, specs)
    seated: list[PersonOrBot] = [*bots]
    stands_in = next((place for place, bot in enumerate(bots) if not bot.is_matched), None)
    if stands_in is not None and any(bot.is_matched for bot in bots):
        seated[stands_in] = settings.player.name
    seated = with_levels(preset, seated, settings)
    pacers = (who for who in seated if isinstance(who, Entrant) and not is_me(who.key, settings))
    gap_ms = table_gap(pacers, settings)
    if stands_in is not None:
        (seated[stands_in],) = with_levels(preset, [bots[stands_in]], settings)
    entrants = tuple(who for who in seated if isinstance(who, Entrant))
    return Contest(preset.rules, entrants, gap_ms, fixed)


def sparring_partners(rules: Rules) -> tuple[str, ...]:
    return ("textbook",) * BOTS[rules.FAMILY].sparring_partners


@dataclass(frozen=True)
class ReplaySaver:
    """Saves each game of a headless run."""

    folder: Path
    preset: Preset

    def __call__(self, contest: Contest, number: int, seed: int, game: AnyGame) -> None:
        players = name_players(contest.entrants)
        seating = contest.seating(number)
        seated = tuple(players[index] for index in seating.values())
        entrants = {seat: contest.entrants[index] for seat, index in seating.items()}
        lineup = Lineup(self.preset, seated, entrants, contest.gap_ms)
        header = structs.replace(lineup.header(seed), fixed=("deal",) if contest.deal else ())
        sidenotes = self._sidenotes(Replay(header, game.log), lineup)
        stem = f"{safe_name(header.game)}-{number + 1:06}"
        save_replay(self.folder, stem, header, game.log, sidenotes)

    def _sidenotes(self, replay: Replay, lineup: Lineup) -> Sidenotes:
        return {}


@dataclass(frozen=True)
class TalkingSaver(ReplaySaver):
    """Saves games, which must come in order, with the talk of bots that remember the folder."""

    settings: Settings

    @cached_property
    def _earlier(self) -> History:
        return Library(self.folder).history()

    def _sidenotes(self, replay: Replay, lineup: Lineup) -> Sidenotes:
        header, rate = replay.header, self.settings.preferences.talk_rate
        recall = partial(memory_from, self._earlier, header, self.settings.household)
        sidenotes: dict[int, Sidenote] = {}
        talking = Talking(header, lineup.entrants, sidenotes, recall, rate, Chance(header.seed))
        talking.follow(replay.events, pace=1)
        self._earlier.games.append(summary_of(replace(replay, sidenotes=sidenotes)))
        return sidenotes


def behavior_cells(tally: Tally, bot: int = 0) -> dict[str, str | None]:
    figures = behavior(tally, bot).items()
    return {key: millis(value) if key.endswith("_ms") else percent(value) for key, value in figures}
