"""The bot lab's experiment: one bot as it is now, beside the same bot as it was."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from ....ai.arena.runner import Contest
from ....ai.personality import Entrant, Personality
from ....ai.strength.rating_scale import rating_of, skill_of_bot
from ....engine.ers.rules import with_slaps
from ....replays.career.slap_evidence import calibration_for
from ....settings.bot_ids import marked
from ....settings.changes import changed
from ....settings.config import default_settings
from ....settings.saving import NewBot
from ....settings.settings import Preset, Settings
from . import contests, variations
from .dials import Dial, dials_of


@dataclass(frozen=True)
class Experiment:
    settings: Settings
    preset: Preset
    bot: str
    level: str
    opponents: tuple[str, ...]
    original: Personality
    """The bot as it was when the lab opened."""
    values: Mapping[str, Any] = field(default_factory=dict)
    """The settings that have been turned and not saved, by their full names."""
    player: Entrant | None = None
    """The player's mimic in this game, which is the opponent called `me`."""

    @cached_property
    def in_file(self) -> Contest:
        """The table as config.yaml has it now."""
        specs = [
            self.player if self.player and name == contests.ME else f"{name}@{self.level}"
            for name in (self.bot, *self.opponents)
        ]
        contest = contests.contest(self.settings, self.preset, specs)
        return dataclasses.replace(contest, from_every_seat=True)

    @cached_property
    def before(self) -> Contest:
        """Only the bot is as it was, so that the difference is none of its opponents' doing."""
        bot, *others = self.in_file.entrants
        entrants = replace(bot, personality=self.original), *others
        return dataclasses.replace(self.in_file, entrants=entrants)

    @cached_property
    def after(self) -> Contest:
        return variations.varied(self.in_file, self.values)

    @cached_property
    def contests(self) -> tuple[Contest, ...]:
        """Before and after, or one contest if the bot plays this game as it did."""
        family = self.preset.rules.FAMILY
        was, now = self.original, self.after.entrants[0].personality
        is_same = was.style_for(family) == now.style_for(family)
        if is_same and was.moods_in[family] == now.moods_in[family]:
            return (self.after,)
        return self.before, self.after

    def plays_as(self, other: "Experiment") -> bool:
        """Whether its games are the same."""
        return [*map(without_ids, self.contests)] == [*map(without_ids, other.contests)]

    @cached_property
    def dials(self) -> dict[str, Dial]:
        return dials_of(self.after)

    @cached_property
    def changes_in_words(self) -> list[str]:
        """How the bot differs from what it was, whether by a dial or by the file."""
        before = dials_of(self.before)
        words = [
            f"{dial.title} {before[key].shown} → {dial.shown}"
            for key, dial in self.dials.items()
            if key in before and dial.shown != before[key].shown
        ]
        is_explained = len(self.contests) == 1 or (words and list(before) == list(self.dials))
        return words if is_explained else [*words, "Its moods have changed"]

    def unsaved_since(self, earlier: "Experiment") -> dict[str, Any]:
        """The `earlier` values, less those of the settings that a save of the file has changed."""
        was, now = dials_of(earlier.in_file), dials_of(self.in_file)
        saved = {key for key in was.keys() & now.keys() if was[key] != now[key]}
        return {key: value for key, value in earlier.values.items() if key not in saved}

    @property
    def new_bot(self) -> NewBot:
        is_packaged = self.bot in default_settings().bots
        name = f"my-{self.bot}" if is_packaged else self.bot
        changes = variations.changes_to_save(self.in_file, self.values, self.settings.moods)
        return NewBot(name, self.bot, changes)

    @property
    def on_trial(self) -> Entrant:
        """The bot as the dials have it, ready to play a person."""
        bot = self.in_file.entrants[0]
        in_full = variations.changes_to_save(self.in_file, self.values, known={})
        return variant_of(bot, self.new_bot._replace(changes=in_full)) if self.values else bot

    def ratings(self) -> list[int]:
        """The bot's rating in each of `contests`, or nothing in a game with no slaps."""
        if not (rules := with_slaps(self.preset.rules)):
            return []
        calibration = calibration_for(rules)
        bots = (contest.entrants[0] for contest in self.contests)
        scale = calibration.points_per_skill()
        return [rating_of(skill_of_bot(bot, calibration), scale) for bot in bots]

    def sweep(self, setting: str) -> dict[float, Contest]:
        values = self.dials[setting].nearby()
        return {value: variations.varied(self.after, {setting: value}) for value in values}


def without_ids(contest: Contest) -> Contest:
    """The contest without its bots' ids, which change no game, for comparing it with others."""
    entrants = tuple(replace(bot, id=None) for bot in contest.entrants)
    return dataclasses.replace(contest, entrants=entrants)


def variant_of(parent: Entrant, bot: NewBot) -> Entrant:
    """The changed bot, with its own name and identity, so that it joins no other's record."""
    personality = changed(replace(parent.personality, name=bot.name), bot.changes, "")
    key = f"{bot.name}-on-trial" if bot.name == parent.key else bot.name
    identity = marked(key, "on trial", parent.id or parent.key, bot.changes)
    return replace(parent, key=key, personality=personality, id=identity)
