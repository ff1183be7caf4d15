"""Keeps the list of players in step with the people in the saved games."""

import os
from collections.abc import Callable
from dataclasses import replace
from typing import Final

from ...common.errors import InvalidInput
from ...common.notices import tell
from ...settings.household import NAMELESS_IDS, Household
from ...settings.players_file import (
    change_household,
    change_or_tell,
    players_file,
    read_household,
    write_household,
)
from ...settings.settings import Settings
from .library import library_of

TRAVEL_COPY: Final = ".players.json"
"""A copy of the list in the replay folder. Replays alone cannot tell of a rename or a merge."""


def find_players(settings: Settings) -> Settings:
    """The settings, with a player for everyone who is in a replay. It reads every replay."""
    add_everyone = _everyone_adder(settings)
    household = add_everyone(settings.household)
    if household != settings.household:
        # If the list cannot be saved, they are found again next time.
        household = change_or_tell(settings.household, add_everyone) or household
    return replace(settings, household=household)


def change_players(settings: Settings, change: Callable[[Household], Household]) -> Settings:
    """Add, rename, merge or remove players, once every saved game has an owner."""
    add_everyone = _everyone_adder(settings)
    household = change_household(settings.household, lambda each: change(add_everyone(each)))
    if settings.replay_dir.is_dir() and _read_travel_copy(settings) is not None:
        path = settings.replay_dir / TRAVEL_COPY
        try:
            write_household(path, household)
        except OSError as error:
            tell(
                f"{path}: this copy of the list of players cannot be saved: {error.strerror}\n"
                "The change holds here, but it will not travel with the replays."
            )
    return replace(settings, household=household)


def games_by_player(settings: Settings) -> dict[str, int]:
    """How many finished games count for each player, by name."""
    games = library_of(settings).distinct().values()
    counted = [game for game in games if game.in_records and game.winners is not None]
    players = settings.household.players
    return {each.name: sum(bool(game.seat_of(each)) for game in counted) for each in players}


def _everyone_adder(settings: Settings) -> Callable[[Household], Household]:
    """Read the replays now, so that the list need not stay locked while that is done."""
    games = sorted(library_of(settings).distinct().values(), key=lambda game: -game.started)
    seats = [each for game in games if game.mode != "takeover" for each in game.people if each]
    brought = _read_travel_copy(settings) or Household()
    is_new_here = not os.path.exists(players_file())  # noqa: PTH110

    def add_everyone(household: Household) -> Household:
        # A nameless player who has never played here must not take the copy's nameless games.
        owner = brought.holder_of(NAMELESS_IDS[0])
        if is_new_here and household.is_blank and owner and not owner.is_removed:
            household = Household((owner,), owner.ids[0], household.configured)
        return household.joined_by(brought).finding(seats)

    return add_everyone


def _read_travel_copy(settings: Settings) -> Household | None:
    """The copy, which is empty if there is none. None means that it must not be written over."""
    try:
        return read_household(settings.replay_dir / TRAVEL_COPY) or Household()
    except InvalidInput as error:
        tell(f"{error}\nThis copy is left as it is, and its renames and merges are not used.")
        return None
