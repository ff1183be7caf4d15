"""A game at the table: its match, and the file that it is saved to as it goes."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final, Literal, Self

from msgspec import structs

from ..ai.seating import start_match
from ..engine.chance import Chance
from ..engine.errors import InvalidInput, ScrewballError
from ..engine.events import Mark, Seat
from ..engine.game import AnyGame
from ..engine.games import check_seats, new_game, parse_deal
from ..engine.match import AnyMatch, FixedDeal, Opening
from ..replays.header import Header, Mode, Origin, Player
from ..replays.replay import Replay
from ..replays.writer import Recorder
from ..settings.settings import Preset, Settings
from .adaptive import entrants_for
from .lineup import Lineup, PersonOrBot, as_player

USUAL_OPPONENTS: Final = ("mabel", "otto", "dash", "vera", "pip", "bruno", "fizz", "doze")
STAND_IN: Final = "shark"
"""Plays a person's seat when someone takes over another."""


def new_seed() -> int:
    return secrets.randbelow(10**9)


@dataclass(frozen=True)
class Plan:
    """A game as it was asked for. Names are looked up afresh each time that it starts."""

    game: str
    changes: tuple[str, ...] = ()
    people: tuple[str, ...] | None = None
    """None is the player named in config.yaml."""
    bots: tuple[str, ...] | None = None
    """None fills the table with the usual opponents."""
    level: str | None = None
    joiner: str | None = None
    seed: int | None = None
    deal: str | None = None
    mode: Mode = "game"

    def lineup(self, settings: Settings) -> Lineup:
        preset = settings.game(self.game, self.changes)
        people = (settings.preferences.player,) if self.people is None else self.people
        joiners = () if self.joiner is None else (self.joiner,)
        if joiners and not preset.rules.allows_slapping_in:
            raise InvalidInput("joining with no cards needs a pile game with slapping in", "--join")
        specs = self.usual_opponents(preset, len(people)) if self.bots is None else self.bots
        check_seats(preset.rules, len(people) + len(specs) + len(joiners))
        bots = entrants_for((*people, *joiners), specs, self.level, settings)
        seated: list[PersonOrBot] = [*people, *bots, *joiners]
        return Lineup.of(preset, seated, settings)

    def fixed_deal(self, lineup: Lineup) -> FixedDeal:
        if self.deal is None:
            return ()
        joiners = int(self.joiner is not None)
        return parse_deal(self.deal, lineup.preset.rules, len(lineup.players), joiners)

    def usual_opponents(self, preset: Preset, people: int) -> tuple[str, ...]:
        if self.deal and "/" in self.deal:
            seats = self.deal.count("/") + 1
        elif people > 1:
            seats = people
        else:
            seats = preset.rules.usual_seats
        return USUAL_OPPONENTS[: max(0, seats - people)]


class Session:
    def __init__(self, lineup: Lineup, match: AnyMatch, recorder: Recorder) -> None:
        self.lineup = lineup
        self.match = match
        self.recorder = recorder
        self.plan: Plan | None = None

    @classmethod
    def start(cls, plan: Plan, settings: Settings) -> Self:
        lineup = plan.lineup(settings)
        deal, joiners = plan.fixed_deal(lineup), int(plan.joiner is not None)
        header = lineup.header(new_seed() if plan.seed is None else plan.seed, plan.mode)
        chosen = (("seed", plan.seed), ("deal", plan.deal))
        header = structs.replace(header, fixed=tuple(k for k, value in chosen if value is not None))
        session = cls.open(lineup, header, settings.replay_dir, deal=deal, joiners=joiners)
        session.plan = plan
        return session

    @classmethod
    def open(
        cls,
        lineup: Lineup,
        header: Header,
        folder: Path,
        game: AnyGame | None = None,
        deal: FixedDeal = (),
        leader: Seat = 1,
        joiners: int = 0,
    ) -> Self:
        """Begin a new file in `folder`, for a new game or for `game` as it stands."""
        game = game or new_game(header.rules, len(header.seats))
        match = _match(game, lineup, header, deal, leader, joiners)
        recorder = Recorder(header)
        recorder.start_in(folder, game.log)
        return cls(lineup, match, recorder)

    @classmethod
    def resume(cls, path: Path, settings: Settings, plugins: frozenset[str] = frozenset()) -> Self:
        recorder, replay = Recorder.reopen(path)
        try:
            lineup = _recorded_lineup(replay.header, replay.header.seats, settings, plugins)
            match = _match(replay.game_after(len(replay.events)), lineup, replay.header)
        except ScrewballError as error:
            recorder.close()
            raise error.at(str(path)) from None
        session = cls(lineup, match, recorder)
        session.save()
        return session

    @classmethod
    def take_over(
        cls,
        replay: Replay,
        events: int,
        seat: Seat,
        settings: Settings,
        plugins: frozenset[str] = frozenset(),
    ) -> Self:
        """A new game from the first `events` of a replay, with the player in `seat`."""
        game = replay.game_after(events)
        if seat not in game.open_seats():
            raise InvalidInput(f"{replay.header.names[seat]} has nothing left to play here")
        players = [
            Player(player.name) if place == seat else _or_stand_in(player, settings)
            for place, player in enumerate(replay.header.seats, 1)
        ]
        lineup = _recorded_lineup(replay.header, players, settings, plugins)
        origin = Origin(replay.path.name if replay.path else "an unsaved game", events)
        header = structs.replace(lineup.header(new_seed(), "takeover"), origin=origin)
        game.interrupt(game.log[-1].t if game.log else 0)
        return cls.open(lineup, header, settings.replay_dir, game)

    def rematch(self, settings: Settings) -> Self:
        """The same table under today's settings. A pile game's winner leads."""
        lineup = self.plan.lineup(settings) if self.plan else self.lineup
        result = self.match.game.result
        leader = result.winners[0] if result and result.winners else 1
        mode: Mode = "practice" if self.header.mode == "practice" else "game"
        header = lineup.header(new_seed(), mode)
        session = self.open(lineup, header, settings.replay_dir, leader=leader)
        session.plan = self.plan
        return session

    @property
    def header(self) -> Header:
        return self.recorder.header

    @property
    def replay(self) -> Replay:
        return Replay(self.header, self.match.game.log, self.recorder.path)

    def save(self) -> None:
        self.recorder.sync(self.match.game.log)

    def mark(self, what: Literal["hint", "peek"]) -> None:
        self.match.game.redo(Mark(self.match.now, what))
        self.save()

    def close(self) -> None:
        self.match.stop_at(self.match.now)
        self.save()
        self.recorder.close()


def mark_peeked(path: Path) -> None:
    """Note in an unfinished game's file that its hidden cards have been seen."""
    recorder, replay = Recorder.reopen(path)
    recorder.sync([*replay.events, Mark(replay.events[-1].t if replay.events else 0, "peek")])
    recorder.close()


def _match(
    game: AnyGame,
    lineup: Lineup,
    header: Header,
    deal: FixedDeal = (),
    leader: Seat = 1,
    joiners: int = 0,
) -> AnyMatch:
    opening = Opening(lineup.gap_ms, deal, leader, joiners, patient=header.mode == "practice")
    return start_match(game, lineup.entrants, Chance(header.seed), opening)


def _or_stand_in(player: Player, settings: Settings) -> Player:
    return (
        player
        if player.bot
        else as_player(f"Bot for {player.name}"[:100], settings.entrant(STAND_IN))
    )


def _recorded_lineup(
    header: Header,
    players: Sequence[Player],
    settings: Settings,
    plugins: frozenset[str],
) -> Lineup:
    preset = Preset(header.game, header.title, "", header.rules)
    return Lineup.recorded(preset, players, header.gap_ms, settings, plugins)
