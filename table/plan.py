"""A game as it was asked for, by names."""

from dataclasses import dataclass
from typing import Final

from ..engine.errors import InvalidInput
from ..engine.games import check_seats, most_people, parse_deal
from ..engine.match import FixedDeal
from ..engine.progress import Progress
from ..replays.header import Mode
from ..settings.settings import Preset, Settings
from .lineup import Lineup, PersonOrBot

USUAL_OPPONENTS: Final = ("mabel", "otto", "dash", "vera", "pip", "bruno", "fizz", "doze")


@dataclass(frozen=True)
class Plan:
    """Its names are looked up afresh each time that it starts."""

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
    guests: tuple[str, ...] | None = None
    """The people who sit in over a network. None if the table is not open to one."""

    def lineup(self, settings: Settings, progress: Progress | None = None) -> Lineup:
        """Setting a rated or matched bot's speed can take a few seconds."""
        preset, seated = self._table(settings)
        if self.needs_matching(settings):
            from .levels import (
                with_levels,  # The first frame of other games should not wait for it.
            )

            seated = with_levels(preset, seated, settings, progress)
        return Lineup.of(preset, seated, settings)

    def needs_matching(self, settings: Settings) -> bool:
        bots = (who for who in self._table(settings)[1] if not isinstance(who, str))
        return any(bot.is_matched or bot.rating for bot in bots)

    def check(self, settings: Settings) -> None:
        """Raise whatever is wrong with it that can be told at once."""
        self.fixed_deal(Lineup.of(*self._table(settings), settings))

    def people_here(self, settings: Settings) -> tuple[str, ...]:
        return (settings.preferences.player,) if self.people is None else self.people

    def _table(self, settings: Settings) -> tuple[Preset, list[PersonOrBot]]:
        preset = settings.game(self.game, self.changes)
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
        specs = self.usual_opponents(preset, len(people)) if self.bots is None else self.bots
        check_seats(preset.rules, len(people) + len(specs) + len(joiners))
        bots = [settings.entrant(spec, self.level) for spec in specs]
        return preset, [*people, *bots, *joiners]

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
