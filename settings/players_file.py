"""Reads and changes players.json. It is the user's data, so nothing here fails quietly."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ..common.errors import InvalidInput, if_refused
from ..common.files import folders
from ..common.files.atomic import write_atomically
from ..common.files.lock import wait_for_lock
from ..engine.player import NO_NAME, folded
from .household import Household
from .migration import migrated_household, share_menu


def players_file() -> Path:
    return folders.data_dir() / "players.json"


def load_household(configured: str) -> Household:
    """The players, after any edit of `player` in config.yaml, which is given as `configured`."""

    def follow_config(household: Household) -> Household:
        if folded(household.configured) == folded(configured):
            return household
        household = household.giving_name(configured)
        if configured != NO_NAME and household.named(configured):
            household = household.renaming(configured, configured)  # Its spelling may be new.
        return replace(household, configured=configured)

    stored = read_household(players_file())
    household = follow_config(stored or migrated_household(configured))
    is_blank = not stored and [each.name for each in household.members] == [NO_NAME]
    if household != stored and not is_blank:
        # On a disk that cannot be written, the same is worked out again next time.
        with suppress(InvalidInput):
            return change_household(household, follow_config)
    return household


def change_household(known: Household, change: Callable[[Household], Household]) -> Household:
    """Change the list as it is on disk now, which another window may have added to.

    The one who is playing in `known` stays so, whoever is playing in that other window.
    """
    path = players_file()
    with wait_for_lock(path):
        stored = read_household(path)
        household = stored or (known if known.members else migrated_household(known.configured))
        changed = change(with_player_of(known, household))
        if changed != stored:
            with if_refused("the list of players cannot be saved", path):
                write_household(path, changed)
                if not stored:
                    share_menu(household)
    return changed


def with_player_of(known: Household, household: Household) -> Household:
    """`household`, with whoever plays in `known` still playing, unless config.yaml was edited."""
    member = household.holder_of(known.current)
    if member and not member.is_removed and known.configured == household.configured:
        return replace(household, current=known.current)
    return household


def read_household(path: Path) -> Household | None:
    with if_refused("the list of players cannot be read", path):
        try:
            household = msgspec.json.decode(path.read_bytes(), type=Household)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (ValueError, RecursionError, msgspec.MsgspecError) as error:
            advice = "mend it, or move it away to have the list made again from your replays"
            message = f"this list of players is damaged ({error}); {advice}"
            raise InvalidInput(message, str(path)) from None
    if household.format != Household().format:
        raise InvalidInput("this list of players is too new; upgrade Screwball", str(path))
    return household


def write_household(path: Path, household: Household) -> None:
    write_atomically(path, msgspec.json.format(msgspec.json.encode(household)) + b"\n")
