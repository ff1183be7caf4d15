"""Reads and changes players.json. It is the user's data, so nothing here fails quietly."""

from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ..common.errors import InvalidInput, if_refused
from ..common.files import folders
from ..common.files.atomic import write_atomically
from ..common.files.lock import wait_for_lock
from ..common.notices import tell
from ..engine.player import NO_NAME, folded
from .household import FORMAT, Household
from .migration import migrated_household, share_menu


class _AnyFormat(msgspec.Struct):
    """What the list has in every format, whatever else a later release changes."""

    format: int = FORMAT


def players_file() -> Path:
    return folders.data_dir() / "players.json"


def load_household(configured: str) -> tuple[Household, str | None]:
    """The players, after any edit of `player` in config.yaml, which is given as `configured`.

    With them comes a warning if that changed the list and it could not be saved. It is no error,
    since a full disk should not keep anyone from reading or playing. A seat that is saved
    meanwhile has an id that the list never learns, and so goes by its name.
    """

    def follow_config(household: Household) -> Household:
        if household.player not in household.players:  # The list was edited by hand.
            household = household.playing_as(household.configured)
        if folded(household.configured) == folded(configured):
            return household
        household = household.giving_name(configured)
        if configured != NO_NAME and household.named(configured):
            household = household.renaming(configured, configured)  # Its spelling may be new.
        return replace(household, configured=configured)

    stored = read_household(players_file())
    household = follow_config(stored or migrated_household(configured))
    is_new_here = not stored and household.is_blank
    if household != stored and not is_new_here:
        try:
            household = change_household(household, follow_config)
        except InvalidInput as error:
            return household, _unsaved(error)
    return household, None


def change_or_tell(known: Household, change: Callable[[Household], Household]) -> Household | None:
    """Change the list for the sake of something that can go on without it, or else say why not."""
    try:
        return change_household(known, change)
    except InvalidInput as error:
        tell(_unsaved(error))
        return None


def _unsaved(error: InvalidInput) -> str:
    return f"{error}\nUntil it is saved, a new player's games go by their name."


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
            data = path.read_bytes()
            if msgspec.json.decode(data, type=_AnyFormat).format <= FORMAT:
                return msgspec.json.decode(data, type=Household)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (ValueError, RecursionError, msgspec.MsgspecError) as error:
            advice = "mend it, or move it away to have the list made again from your replays"
            message = f"this list of players is damaged ({error}); {advice}"
            raise InvalidInput(message, str(path)) from None
    raise InvalidInput("this list of players is too new; upgrade Screwball", str(path))


def write_household(path: Path, household: Household) -> None:
    write_atomically(path, msgspec.json.format(msgspec.json.encode(household)) + b"\n")
