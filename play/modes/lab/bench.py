"""What the lab has on its bench, kept in step with the dials and with config.yaml."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Final

from ....ai.personality import Entrant
from ....common.errors import ScrewballError
from ....engine.rules import Family
from ....settings.choices import IN_THE_LAB, Choices
from ....settings.settings import Settings
from . import contests, variations
from .experiment import Experiment
from .results import LabResults

_FIRST_LEVEL: Final = "normal"


class Bench:
    """An experiment and its results, with every bot's unsaved changes and its original self."""

    def __init__(self, settings: Settings, choices: Choices, bot: str | None, game: str) -> None:
        self._settings, self._choices = settings, choices
        self._edits = choices.lab_changes
        self._originals = dict(settings.bots)
        self._players: dict[Family, Entrant | ScrewballError] = {}
        bot = bot or (self.unsaved_bots or settings.personalities)[0]
        preset = choices.as_chosen(game + IN_THE_LAB, settings)
        others = contests.sparring_partners(preset.rules)
        self.trial = Experiment(settings, preset, bot, _FIRST_LEVEL, others, settings.bots[bot])
        self.results = LabResults(self.trial)
        self.change()

    @property
    def unsaved_bots(self) -> list[str]:
        return [bot for bot in self._settings.bots if self._edits.get(bot)]

    @property
    def missing_bots(self) -> list[str]:
        """The seated bots that have left config.yaml. They play on as they last were."""
        seated = dict.fromkeys((self.trial.bot, *self.trial.opponents))
        return [bot for bot in seated if bot in self._originals and bot not in self._settings.bots]

    @property
    def why_not_me(self) -> ScrewballError | None:
        """Why the player has no mimic in this game, if `study_player` has found that."""
        found = self._players.get(self.trial.preset.rules.FAMILY)
        return found if isinstance(found, ScrewballError) else None

    def study_player(self) -> None:
        """Fit the player's mimic, so that `me` can be an opponent. It is slow the first time."""
        preset = self.trial.preset
        if contests.is_me(contests.ME, self._settings) and preset.rules.FAMILY not in self._players:
            try:
                self._players[preset.rules.FAMILY] = contests.player_as_bot(self._settings, preset)
            except ScrewballError as error:
                self._players[preset.rules.FAMILY] = error

    def follow(self, settings: Settings) -> None:
        """Take up the settings as they are now. What a save has changed overrules its dial."""
        self._settings = settings
        self._originals = settings.bots | self._originals
        self._edits[self.trial.bot] = self.trial_with().unsaved_since(self.trial)
        self.change()

    def change(self, game: str | None = None, **changes: Any) -> None:
        """Change the game, or fields of the experiment. Figures that still hold are kept."""
        trial = self.trial_with(game, **changes)
        edits = variations.real_changes(trial.in_file, self._edits.get(trial.bot, {}))
        self._edits[trial.bot] = edits
        trial = replace(trial, values=edits)
        if not trial.plays_as(self.trial):
            self.results = LabResults(trial, self.results.runs)
        self.trial = trial

    def turn(self, values: Mapping[str, Any]) -> None:
        self._edits[self.trial.bot] = {**self.trial.values, **values}
        self.change()

    def undo(self) -> None:
        del self._edits[self.trial.bot]
        self.change()

    def saved_as(self, name: str, settings: Settings) -> None:
        """Go on with the bot that the changes were saved as, and with the same "before"."""
        self._settings = settings
        del self._edits[self.trial.bot]
        if name in settings.bots:
            self._edits.pop(name, None)
            self._originals[name] = self.trial.original
            self.change(bot=name)
        else:  # It went into a file that is not in force.
            self.change()

    def lose_changes(self) -> None:
        self._edits.clear()

    def trial_with(self, game: str | None = None, **changes: Any) -> Experiment:
        """The experiment as it would be, under the latest settings."""
        trial, settings = replace(self.trial, **changes), self._settings
        gone = {bot: self.trial.settings.bots[bot] for bot in self.missing_bots}
        game = game or (trial.preset.key if trial.preset.key in settings.presets else "syn")
        preset = self._choices.as_chosen(game + IN_THE_LAB, settings)
        if preset.rules.FAMILY != trial.preset.rules.FAMILY:
            trial = replace(trial, opponents=contests.sparring_partners(preset.rules))
        player = self._players.get(preset.rules.FAMILY)
        return replace(
            trial,
            settings=replace(settings, bots=settings.bots | gone),
            preset=preset,
            original=self._originals[trial.bot],
            player=player if isinstance(player, Entrant) else None,
        )
