"""What a hosted table plays, and with which bots. The guests are added at each deal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from ...ai.personality import Entrant
from ...common.errors import InvalidInput
from ...common.text.words import count_of
from ...engine.ers.rules import PATTERNS_TOPIC, with_slaps
from ...settings.settings import Preset, Settings
from ..narration.games import NARRATORS
from ..narration.picture import Primer
from ..table.lineup import Lineup, PersonOrBot, name_players
from ..table.plan import Plan
from ..table.rule_words import changes_in_words, patterns_in_words
from ..table.session import Session


@dataclass(frozen=True)
class TableSetup:
    plan: Plan
    """The plan, whose `people` are the host's. `preset` and `bots` are looked up from it."""
    preset: Preset
    bots: tuple[Entrant, ...]
    wanted: int | None = None
    """The table deals by itself once this many guests are seated."""

    @classmethod
    def of(cls, plan: Plan, settings: Settings, wanted: int | None = None) -> Self:
        plan = replace(plan, people=plan.people_here(settings), bots=plan.bots or ())
        setup = cls(plan, plan.preset(settings), tuple(plan.entrants(settings)), wanted)
        guests = max(wanted or 0, setup.fewest_guests)
        if setup.guest_seats >= 1 and guests > setup.guest_seats:
            free = count_of(setup.guest_seats, "guest")
            raise InvalidInput(f"beside the host's people and bots, there are seats for {free}")
        replace(plan, guests=tuple(f"guest number {n}" for n in range(guests))).check(settings)
        if setup.guest_seats < 1:
            raise InvalidInput("every seat is taken, so no friend could join; name fewer bots")
        return setup

    @classmethod
    def resuming(cls, session: Session) -> Self:
        header, lineup = session.header, session.lineup
        people = tuple(header.names[seat] for seat in header.hosts)
        plan = Plan(header.game, people=people, mode=header.mode)
        return cls(plan, lineup.preset, tuple(lineup.entrants.values()))

    @property
    def hosts(self) -> tuple[str, ...]:
        joiners = () if self.plan.joiner is None else (self.plan.joiner,)
        return (*(self.plan.people or ()), *joiners)

    @property
    def _seats(self) -> range:
        """The possible numbers of seats. A deal that gives each seat its hand allows only one."""
        if self.plan.deal and "/" in self.plan.deal:
            seats = self.plan.deal.count("/") + 1 + (self.plan.joiner is not None)
            return range(seats, seats + 1)
        return self.preset.rules.SEATS

    @property
    def guest_seats(self) -> int:
        return self._seats[-1] - len(self.hosts) - len(self.bots)

    @property
    def fewest_guests(self) -> int:
        return max(0, self._seats[0] - len(self.hosts) - len(self.bots))

    def seating(self, guests: Sequence[str]) -> list[PersonOrBot]:
        people = self.plan.people or ()
        return [*people, *guests, *self.bots, *self.hosts[len(people) :]]

    def lineup(self, guests: Sequence[str], settings: Settings) -> Lineup:
        """Seat everyone. It can take seconds to set the bots' speeds."""
        plan = replace(self.plan, game=self.preset, bots=self.bots, guests=tuple(guests))
        return plan.lineup(settings)

    def for_rematch(self) -> Self:
        """The same table with no chosen seed or deal, where whoever had to slap in is dealt in."""
        plan = replace(self.plan, people=self.hosts, joiner=None, seed=None, deal=None)
        return replace(self, plan=plan)

    def playing(self, preset: Preset) -> Self:
        """The same company at another game, or under other rules."""
        return self if preset == self.preset else replace(self.for_rematch(), preset=preset)

    def without_bot(self, name: str, guests: Sequence[str]) -> Self:
        """The same table without the bot that would be called `name` beside these guests."""
        names = [player.name for player in name_players(self.seating(guests)) if player.bot]
        kept = (bot for bot, its in zip(self.bots, names, strict=True) if its != name)
        return replace(self, bots=tuple(kept))

    def summary(self, settings: Settings) -> str:
        """The patterns, and whatever differs from the rules as they come."""
        rules, named = self.preset.rules, settings.presets.get(self.preset.key, self.preset).rules
        changes = changes_in_words(rules, named if type(named) is type(rules) else rules)
        return " ".join([patterns_in_words(rules), *changes]).strip() or "The usual rules."

    def primer(self) -> Primer:
        return NARRATORS[self.preset.rules.FAMILY].primer(self.preset.rules)

    def rules_in_words(self) -> dict[str, str]:
        topics = {}
        for topic, text in self.preset.rules.explain().items():
            topics[topic] = text
            if topic == PATTERNS_TOPIC and (slapping := with_slaps(self.preset.rules)):
                topics |= {each.title.capitalize(): each.description for each in slapping.patterns}
        return topics
