"""A game at the table: its match, and the file that it is saved to as it goes."""

import os
import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Final, Literal, Self

from msgspec import structs

from ...ai.seating import start_match
from ...common.errors import InvalidInput, ScrewballError
from ...engine.chance import Chance
from ...engine.events import Mark, Seat
from ...engine.game import AnyGame
from ...engine.games import new_game
from ...engine.match import AnyMatch, Opening
from ...engine.player import Player
from ...replays.header import Header, Mode, Origin
from ...replays.recorder import Recorder
from ...replays.replay import Replay
from ...settings.settings import Preset, Settings
from .lineup import Lineup, as_player, with_ids
from .plan import Plan, prepare_again

STAND_IN: Final = "shark"
"""The bot that plays a person's seat when someone takes over another."""


def new_seed(online: bool = False) -> int:
    """Draw a seed. It is long online, where a guest could try every short one to see the deals."""
    return secrets.randbits(128) if online else secrets.randbelow(10**9)


class Session:
    def __init__(self, lineup: Lineup, match: AnyMatch, recorder: Recorder) -> None:
        self.lineup = lineup
        self.match = match
        self.recorder = recorder
        self.plan: Plan | None = None

    @classmethod
    def start(
        cls, plan: Plan, settings: Settings, lineup: Lineup | None = None, leader: Seat = 1
    ) -> Self:
        """Start a plan's game. Pass its `lineup` if that has been worked out already."""
        lineup = lineup or plan.lineup(settings)
        seed = new_seed(online=plan.guests is not None) if plan.seed is None else plan.seed
        header = lineup.header(seed, plan.mode)
        header = structs.replace(
            header,
            seats=with_ids(header.seats, settings, plan.guests or ()),
            fixed=plan.chosen,
            rung=plan.rung,
            guided=plan.guided,
            guests=tuple(s for s in header.people if header.names[s] in (plan.guests or ())),
        )
        joiners = int(plan.joiner is not None)
        patient = plan.mode == "practice"
        opening = Opening(lineup.gap_ms, plan.fixed_deal(lineup), leader, joiners, patient)
        session = cls.open(lineup, header, settings.replay_dir, opening=opening)
        session.plan = plan
        return session

    @classmethod
    def open(
        cls,
        lineup: Lineup,
        header: Header,
        folder: Path,
        game: AnyGame | None = None,
        opening: Opening | None = None,
    ) -> Self:
        """Begin a new file in `folder`, for a new game or for `game` as it stands."""
        game = game or new_game(header.rules, len(header.seats))
        opening = opening or Opening(lineup.gap_ms)
        match = start_match(game, lineup.entrants, Chance(header.seed), opening)
        recorder = Recorder(header)
        recorder.start_in(folder, game.log)
        return cls(lineup, match, recorder)

    @classmethod
    def resume(cls, path: Path, settings: Settings, plugins: frozenset[str] = frozenset()) -> Self:
        recorder, replay = Recorder.reopen(path)
        header = replay.header
        try:
            if header.mode == "typed":
                raise InvalidInput("a typed game cannot be continued; take over a seat instead")
            lineup = _recorded_lineup(header, header.seats, settings, plugins)
            game = replay.game_after(len(replay.events))
            opening = Opening(lineup.gap_ms, patient=header.mode == "practice")
            match = start_match(game, lineup.entrants, Chance(header.seed), opening)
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
        if replay.sealed:
            raise InvalidInput("a game with friends cannot be taken over until it is finished")
        game = replay.game_after(events)
        if seat not in game.open_seats():
            raise InvalidInput(f"{replay.header.names[seat]} has nothing left to play here")
        (taker,) = with_ids([Player(settings.player.name)], settings)
        own = Player(replay.header.names[seat], id=taker.id)
        players = [
            own if place == seat else _or_stand_in(player, replay.header, settings)
            for place, player in enumerate(replay.header.seats, 1)
        ]
        lineup = _recorded_lineup(replay.header, players, settings, plugins)
        origin = Origin(replay.path.name if replay.path else "an unsaved game", events)
        header = structs.replace(lineup.header(new_seed(), "takeover"), origin=origin)
        game.interrupt(game.log[-1].t if game.log else 0)
        return cls.open(lineup, header, settings.replay_dir, game)

    def next_lineup(self, settings: Settings) -> Lineup:
        """The same table under today's settings, and matched afresh if it is matched."""
        if self.plan:
            return self.plan.lineup(settings)
        owners = settings.household.owners(self.header.occupants)
        players = tuple(
            structs.replace(player, name=owners[seat].name) if seat in self.header.hosts else player
            for seat, player in enumerate(self.lineup.players, 1)
        )
        return prepare_again(replace(self.lineup, players=players), settings)

    def rematch(self, settings: Settings, lineup: Lineup | None = None) -> Self:
        """Start another game at the same table. In a pile game, the winner leads."""
        lineup = lineup or self.next_lineup(settings)
        mode: Mode = "practice" if self.header.mode == "practice" else "game"
        afresh = Plan(lineup.preset, mode=mode, rung=self.header.rung)
        session = self.start(afresh, settings, lineup, leader=self.winner or 1)
        session.plan = self.plan
        return session

    @property
    def header(self) -> Header:
        return self.recorder.header

    @property
    def winner(self) -> Seat | None:
        result = self.match.game.result
        return result.winners[0] if result and result.winners else None

    @property
    def replay(self) -> Replay:
        return Replay(
            self.header, self.match.game.log, self.recorder.path, sidenotes=self.recorder.sidenotes
        )

    @property
    def tags(self) -> tuple[str, ...]:
        """What sets this game apart, for its heading."""
        mode = "guided round" if self.header.guided else self.header.mode
        tags = () if mode == "game" else (mode,)
        if self.header.rung:
            return ("ladder", *tags)
        if any(bot.is_matched and bot.skill is not None for bot in self.lineup.entrants.values()):
            return ("matched to you", *tags)
        return tags

    @property
    def save_problem(self) -> str | None:
        recorder = self.recorder
        left_at = recorder.path if recorder.closed and not recorder.problem else None
        if left_at and not os.path.exists(left_at):  # noqa: PTH110
            return f"Its file has been deleted or moved: {left_at}"
        return recorder.problem

    def save_in(self, folder: Path) -> None:
        """Save the whole game as a new file in `folder`, and go on saving it there."""
        self.recorder.start_in(folder, self.match.game.log)
        if self.match.game.result:
            self.recorder.close()
        if self.recorder.problem:
            raise InvalidInput(self.recorder.problem)

    def save(self) -> None:
        self.recorder.sync(self.match.game.log)

    def mark(self, what: Literal["hint", "peek"]) -> None:
        self.match.game.redo(Mark(self.match.now, what))
        self.save()

    def close(self) -> None:
        self.match.stop_at(self.match.now)
        self.save()
        self.recorder.close()


PEEK_WARNING: Final = (
    "This game is unfinished. Seeing its hidden cards keeps it out of the records."
)


def mark_peeked(path: Path) -> None:
    """Note in an unfinished game's file that its hidden cards have been seen."""
    recorder, replay = Recorder.reopen(path)
    recorder.sync(replay.peeked_at().events)
    recorder.close()


def bots_that_play_on(header: Header) -> list[Player]:
    """The bots that stay in a take-over. A replay that a host may have written loads no plug-in."""
    return [each for each in header.seats if each.bot and not (each.plugin and header.guests)]


def _or_stand_in(player: Player, header: Header, settings: Settings) -> Player:
    if player in bots_that_play_on(header):
        return player
    return as_player(f"Bot for {player.name}"[:100], settings.entrant(STAND_IN))


def _recorded_lineup(
    header: Header, players: Sequence[Player], settings: Settings, plugins: frozenset[str]
) -> Lineup:
    preset = Preset(header.game, header.title, "", header.rules)
    return Lineup.recorded(preset, players, header.gap_ms, settings, plugins)
