"""Plans: what a command or the menu asks to play. A saved table has a `Lineup` but no plan."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Final, Literal

from ...ai.personality import Entrant
from ...common.errors import InvalidInput
from ...engine.games import GAMES, check_seats, most_people, parse_deal
from ...engine.match import FixedDeal
from ...engine.player import Occupant
from ...engine.rules import Rules
from ...replays.header import Mode
from ...settings.choices import Choices, preset_of
from ...settings.config import default_settings
from ...settings.settings import LEVELS, Preset, Settings
from .lineup import Lineup, PersonOrBot

USUAL_OPPONENTS: Final = ("mabel", "otto", "dash", "vera", "pip", "bruno", "fizz", "doze")


@dataclass(frozen=True)
class Plan:
    """A game as it was asked for. Its names are looked up afresh each time that it starts."""

    game: str | Preset
    changes: tuple[str, ...] = ()
    people: tuple[str, ...] | None = None
    """The people at the keyboard. None is the player named in config.yaml."""
    bots: tuple[str | Entrant, ...] | None = None
    """The opponents. None fills the table with the usual ones."""
    level: str | None = None
    joiner: str | None = None
    seed: int | None = None
    deal: str | None = None
    mode: Mode = "game"
    guests: tuple[str, ...] | None = None
    """The people who sit in over a network. None if the table is not open to one."""
    bots_first: int = 0
    """How many of the bots sit before the people."""
    packaged: bool = False
    """The user's own rules and bots are left out, so that the table is the same for everyone."""
    rung: str | None = None
    guided: bool = False

    def lineup(self, settings: Settings) -> Lineup:
        return prepare(*self._table(settings), self._in_force(settings), self.guests or ())

    def needs_speeds(self, settings: Settings) -> bool:
        """Whether any bot is rated or matched, in which case `lineup` can take a few seconds."""
        return _need_speeds(self._table(settings)[1])

    @property
    def chosen(self) -> tuple[Literal["seed", "deal"], ...]:
        """What the player fixed that is usually left to chance."""
        if self.packaged:
            return ()
        seed: tuple[Literal["seed"], ...] = () if self.seed is None else ("seed",)
        return seed if self.deal is None else (*seed, "deal")

    def preset(self, settings: Settings) -> Preset:
        if isinstance(self.game, Preset):
            return self.game
        return self._in_force(settings).game(self.game, self.changes)

    def entrants(self, settings: Settings) -> list[Entrant]:
        return [
            bot if isinstance(bot, Entrant) else self._in_force(settings).entrant(bot, self.level)
            for bot in self.bots or ()
        ]

    def _in_force(self, settings: Settings) -> Settings:
        return default_settings() if self.packaged else settings

    def check(self, settings: Settings) -> None:
        """Raise whatever is wrong with it that can be told at once."""
        self.fixed_deal(Lineup.of(*self._table(settings), settings))

    def people_here(self, settings: Settings) -> tuple[str, ...]:
        return (settings.player.name,) if self.people is None else self.people

    def _table(self, settings: Settings) -> tuple[Preset, list[PersonOrBot]]:
        preset = self.preset(settings)
        people = self.people_here(settings)
        joiners = () if self.joiner is None else (self.joiner,)
        if joiners and not preset.rules.allows_slapping_in:
            raise InvalidInput("joining with no cards needs a pile game with slapping in", "--join")
        count, most = len(people) + len(joiners), most_people(preset.rules)
        if count > most:
            raise InvalidInput(
                f"up to {most} people can share a keyboard in this game, not {count}"
            )
        people += self.guests or ()
        hidden = {key for key, bot in settings.bots.items() if bot.hidden}
        specs = (
            self.usual_opponents(preset, len(people), hidden) if self.bots is None else self.bots
        )
        check_seats(preset.rules, len(people) + len(specs) + len(joiners))
        bots = replace(self, bots=specs).entrants(settings)
        return preset, [*bots[: self.bots_first], *people, *bots[self.bots_first :], *joiners]

    def fixed_deal(self, lineup: Lineup) -> FixedDeal:
        if self.deal is None:
            return ()
        joiners = int(self.joiner is not None)
        return parse_deal(self.deal, lineup.preset.rules, len(lineup.players), joiners)

    def usual_opponents(
        self, preset: Preset, people: int, hidden: Container[str] = ()
    ) -> tuple[str, ...]:
        if self.deal and "/" in self.deal:
            seats = self.deal.count("/") + 1
        elif people > 1:
            seats = people
        else:
            seats = preset.rules.usual_seats
        in_turn = sorted(USUAL_OPPONENTS, key=lambda key: key in hidden)
        return tuple(in_turn[: max(0, seats - people)])


def prepare(
    preset: Preset, seated: Sequence[PersonOrBot], settings: Settings, guests: Sequence[str] = ()
) -> Lineup:
    """The table, with each rated bot at its rating and the matched ones set to its people."""
    if _need_speeds(seated):
        from .levels import with_levels  # The first frame of other games should not wait for it.

        seated = with_levels(preset, seated, settings, guests=guests)
    return Lineup.of(preset, seated, settings)


def prepare_again(lineup: Lineup, settings: Settings) -> Lineup:
    """A table that was read from a file, with its matched bots set to who is there now."""
    if not any(bot.is_matched for bot in lineup.entrants.values()):
        return lineup
    owners = settings.household.owners([*map(Occupant.of, lineup.players)])
    seats = range(1, len(lineup.players) + 1)
    matched = prepare(
        lineup.preset, [lineup.entrants.get(s) or owners[s].name for s in seats], settings
    )
    pairs = zip(lineup.players, matched.players, strict=True)
    return replace(matched, players=tuple(new if old.bot else old for old, new in pairs))


def _need_speeds(seated: Sequence[PersonOrBot]) -> bool:
    return any(isinstance(who, Entrant) and (who.is_matched or who.rating) for who in seated)


def _bots_before_you(rules: Rules) -> int:
    """How many bots sit first, so that in a game of turns you see a move before you must deal."""
    return 0 if GAMES[rules.FAMILY].real_time else 2


def seated_as_in_the_menu(plan: Plan, settings: Settings) -> Plan:
    """A command's plan, seated as the menu would, unless the command says anything about seats."""
    is_open = (plan.people, plan.bots, plan.seed, plan.deal) == (None, None, None, None)
    bots_first = _bots_before_you(plan.preset(settings).rules)
    return replace(plan, bots_first=bots_first) if is_open and bots_first else plan


def menu_plan(game: str, choices: Choices, settings: Settings) -> Plan:
    """The menu's plan for a game, with the opponents, level and house rules last chosen."""
    rules = choices.as_chosen(game, settings).rules
    level = choices.level_for(rules)
    bots = (key for key in choices.bots.get(rules.FAMILY, ()) if key in settings.roster)
    people = choices.people_with(settings.player.name)
    return Plan(
        preset_of(game),
        choices.changes_to(game),
        people=tuple(people),
        bots=tuple(settings.menu_spec(key, level) for key in bots),
        level=level,
        mode="practice" if choices.practice else "game",
        bots_first=_bots_before_you(rules) if len(people) == 1 else 0,
    )


def next_level(plan: Plan | None, choices: Choices, settings: Settings) -> str | None:
    """The named level above this plan's, if it is the menu's and there is one."""
    if not plan or not plan.bots or choices.preset not in settings.presets:
        return None
    is_the_menus = plan == menu_plan(choices.game, choices, settings) and plan.mode == "game"
    return dict(pairwise(LEVELS)).get(plan.level or "") if is_the_menus else None
