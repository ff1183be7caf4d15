"""What each player last chose in the menu. It is kept apart from config.yaml, the user's own."""

from contextlib import suppress
from typing import Any, Final, Literal

from msgspec import Struct, ValidationError, convert, field

from ..ai.level import MATCHED
from ..common.errors import ScrewballError
from ..common.files.atomic import read_state, write_state
from ..common.text.words import minutes
from ..engine.ers.patterns import Pattern
from ..engine.ers.rules import patterns_of, with_slaps
from ..engine.rules import Family, Rules
from .household import NAMELESS_IDS, Household, Member
from .labels import game_labels
from .migration import menu_file, migrated_menu
from .settings import Look, Preset, Settings

FIVE_MINUTES_OF: Final = "ers"
FIVE_MINUTES: Final = f"{FIVE_MINUTES_OF}@5:00"
"""The menu's timed Ratscrew. No preset can have this name."""
USUAL_GAMES: Final = {"syn": "syn", "ers": FIVE_MINUTES}
"""The menu's first entry for each family."""
IN_THE_LAB: Final = "@lab"
"""A suffix for a preset's name, which keeps the lab's house rules apart from the menu's."""


class TournamentChoices(Struct):
    format: Literal["knockout", "league"] = "knockout"
    rounds: int = 0
    entrants: int = 16
    people_play: bool = True
    bots: list[str] = field(default_factory=list)


class Choices(Struct):
    game: str = "syn"
    variants: dict[str, str] = field(default_factory=dict)
    """For each family, the last of its games that was chosen."""
    level: str = "normal"
    pile_level: str = "normal"
    """The level for games with slaps."""
    practice: bool = False
    people: list[str] = field(default_factory=list)
    """The people who share the keyboard. With fewer than two, it is the player's alone."""
    bots: dict[str, list[str]] = field(
        default_factory=lambda: {"syn": ["mabel", "otto", "dash"], "ers": ["mabel", "otto"]}
    )
    house_rules: dict[str, list[str]] = field(default_factory=lambda: {FIVE_MINUTES: []})
    """For each game, its changes as `--set` would take them."""
    lab_changes: dict[str, dict[str, Any]] = field(default_factory=dict)
    """For each bot, the settings that have been turned in the lab and not yet saved."""
    welcomed: bool = False
    """Whether the welcome has been shown."""
    knows_tells: bool = False
    """Whether a tell has been explained."""
    knows_moods: bool = False
    """Whether a mood has been explained."""
    tournament: TournamentChoices = field(default_factory=TournamentChoices)
    look: Look | None = None
    look_in_config: Look | None = None
    """What config.yaml said when `look` was chosen. If that is edited, the edit wins."""
    owner: str = ""
    """The id of the player whose choices these are, or "" for the first player."""

    @property
    def preset(self) -> str:
        return preset_of(self.game)

    def changes_to(self, game: str) -> tuple[str, ...]:
        """What makes one of the menu's games from its preset, as `--set` would take it."""
        return (*_fixed_changes(game), *self.house_rules.get(game, ()))

    def people_with(self, player: str) -> list[str]:
        """Who is at the keyboard."""
        return self.people if self.people[1:] else [player]

    def level_for(self, rules: Rules) -> str:
        if with_slaps(rules):
            return self.pile_level
        return "normal" if self.level == MATCHED else self.level

    def set_level(self, rules: Rules, level: str) -> None:
        if with_slaps(rules):
            self.pile_level = level
        else:
            self.level = level

    def without_house_rules(self, game: str, settings: Settings) -> Preset:
        """One of the menu's games, before its house rules."""
        return settings.game(preset_of(game), _fixed_changes(game))

    def as_chosen(self, game: str, settings: Settings) -> Preset:
        """One of the menu's games with its house rules, unless config.yaml now rules them out."""
        try:
            return settings.game(preset_of(game), self.changes_to(game))
        except ScrewballError:
            return self.without_house_rules(game, settings)

    def patterns(self, settings: Settings) -> dict[str, Pattern]:
        """Every game's patterns. Of two with one name, Ratscrew's wins, then the newer game's."""
        games = [FIVE_MINUTES_OF, FIVE_MINUTES, *reversed(settings.presets)]
        chosen = (self.as_chosen(game, settings) for game in games)
        return patterns_of(preset.rules for preset in (*chosen, *settings.presets.values()))

    def games(self, settings: Settings) -> dict[str, tuple[str, str]]:
        """The menu's games, each with its title and a line about it."""
        games = {}
        for key, preset in settings.presets.items():
            if key == FIVE_MINUTES_OF:
                title = self.title_of(FIVE_MINUTES, settings)
                games[FIVE_MINUTES] = title, "Whoever has the most cards when time is up wins."
            games[key] = self.title_of(key, settings), preset.about
        return games

    def games_of(self, family: str, settings: Settings) -> list[str]:
        games = self.games(settings)
        return [game for game in games if family == settings.presets[preset_of(game)].rules.FAMILY]

    def family(self, settings: Settings) -> Family:
        """The family of the game that was last chosen."""
        return settings.presets.get(self.preset, settings.presets["syn"]).rules.FAMILY

    def variant_of(self, family: Family, settings: Settings) -> str:
        last = (self.game, self.variants.get(family, ""))
        games = self.games_of(family, settings)
        return next((game for game in last if game in games), USUAL_GAMES[family])

    def title_of(self, game: str, settings: Settings) -> str:
        """A game's title in the menu. Ratscrew's says how long it lasts."""
        title = game_labels(settings)[preset_of(game)]
        if preset_of(game) != FIVE_MINUTES_OF:
            return title
        limit = getattr(self.as_chosen(game, settings).rules, "time_limit", None)
        lengths = {None: "to the last card", 300: "five minutes"}
        return f"{title}, {lengths.get(limit) or minutes(1000 * (limit or 0))}"

    def look_over(self, configured: Look) -> Look:
        return self.look if self.look and configured == self.look_in_config else configured

    def save(self) -> None:
        write_state(menu_file(self.owner), self)


def preset_of(game: str) -> str:
    return FIVE_MINUTES_OF if game == FIVE_MINUTES else game.removesuffix(IN_THE_LAB)


def _fixed_changes(game: str) -> tuple[str, ...]:
    return ("time_limit=300",) if game == FIVE_MINUTES else ()


def load_choices(household: Household | None = None) -> Choices:
    """The choices of the one who is playing, or a newcomer's if they have made none."""
    member = household.holder_of(household.current) if household else None
    owner = member.ids[0] if member and not member.is_first else ""
    if not (choices := _read(owner) or (_merged_into(member) if member else None)):
        first = _read("") or Choices()  # The look suits this terminal, whoever is at it.
        choices = Choices(level="easy", pile_level=MATCHED, welcomed=first.welcomed)
        choices.look, choices.look_in_config = first.look, first.look_in_config
    choices.owner = owner
    if household:
        choices.people = [*dict.fromkeys(filter(None, map(household.present_name, choices.people)))]
    return choices


def _merged_into(member: Member) -> Choices | None:
    """The choices of anyone who was merged into this player."""
    # The nameless seats came from the first player, whose choices are kept under "".
    owners = ("" if id in NAMELESS_IDS else id for id in member.ids[1:])
    return next(filter(None, map(_read, owners)), None)


def _read(owner: str) -> Choices | None:
    if (menu := read_state(menu_file(owner), dict[str, Any])) is not None:
        with suppress(ValidationError):
            return convert(migrated_menu(menu), Choices)
    return None
