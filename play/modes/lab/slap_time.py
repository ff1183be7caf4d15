"""How long a bot really takes to slap, and what makes that differ from its `reaction_ms`."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Final

from ....ai.ers.bot import was_foreseen
from ....ai.ers.slips import tilt_after, tiredness_ms
from ....ai.ers.style import FASTEST_MS, ErsStyle
from ....ai.personality import Entrant
from ....common.text.words import article_for
from ....engine.ers.events import Flip, Slap
from ....engine.ers.game import ErsGame
from ....engine.ers.rules import ErsRules
from ....engine.events import Seat

_WORTH_TELLING_MS: Final = 3
_MORE_THAN_CHANCE: Final = 0.04
"""The share of its time that the causes may leave unexplained, without a word."""


class SlapTime:
    """Times a bot's slaps of a double, which is what `reaction_ms` sets.

    Under rules with no doubles it times the first of their patterns.
    """

    def __init__(self, bot: Entrant, rules: ErsRules) -> None:
        self.setting_ms = bot.personality.ers.reaction_ms
        doubles = (each for each in rules.patterns if each.name == "double")
        self.pattern = next(doubles, rules.patterns[0])
        self.slaps = 0
        self._bot = bot
        self._total_ms = 0
        self._foreseen = 0
        self._foreseen_total_ms = 0
        self._added: dict[str, float] = defaultdict(float)

    def add(self, game: ErsGame, seat: Seat) -> None:
        who = self._bot.personality
        in_mood = {mood.name: mood.style for mood in who.moods_in["ers"]}
        style, tilt = who.ers, 0
        at_flip: dict[int, tuple[ErsStyle, int, int]] = {}
        for event in game.log:
            if type(event) is Flip:
                if event.pattern == self.pattern.name:
                    at_flip[event.number] = style, tilt, event.t
                continue
            if type(event) is Slap and event.seat == seat:
                if event.aimed_at in at_flip and not event.blind:
                    self._add_slap(event, *at_flip[event.aimed_at])
                tilt = tilt_after(event, tilt)
            for change in event.mood_changes:
                if change.seat == seat:
                    style = in_mood.get(change.mood or "", who.ers)

    def _add_slap(self, slap: Slap, style: ErsStyle, tilt: int, t: int) -> None:
        self.slaps += 1
        self._total_ms += slap.reaction_ms
        added = self._added
        if was_foreseen(slap):
            self._foreseen += 1
            self._foreseen_total_ms += slap.reaction_ms
            ms: float = style.anticipation_ms
            added["memory"] += ms - self.setting_ms
        else:
            ms = style.reaction_ms * style.time_for(self.pattern)
            added["moods"] += style.reaction_ms - self.setting_ms
            usual = self._bot.personality.ers.time_for(self.pattern)
            added["moods"] += ms - style.reaction_ms * usual
            added["pattern"] += style.reaction_ms * (usual - 1)
            added["tilt"] += style.tilt_ms * tilt
            added["tiring"] += tiredness_ms(style, t)
        added["level"] += ms * (self._bot.level.reaction - 1)

    @property
    def ms(self) -> float | None:
        """The mean time of the slaps that counted, if there were any."""
        return self._total_ms / self.slaps if self.slaps else None

    @property
    def foreseen_share(self) -> float:
        return self._foreseen / (self.slaps or 1)

    @property
    def causes(self) -> dict[str, int]:
        """What each cause adds to the mean, in ms, largest first."""
        if self.ms is None:
            return {}
        added = {cause: total / self.slaps for cause, total in self._added.items()}
        rest = self.ms - self.setting_ms - sum(added.values())
        if abs(rest) > _MORE_THAN_CHANCE * self.ms:
            added["too_late" if rest < 0 else "least_time"] = rest
        ranked = sorted(added.items(), key=lambda each: -abs(each[1]))
        return {cause: round(ms) for cause, ms in ranked if abs(ms) >= _WORTH_TELLING_MS}

    @property
    def what(self) -> str:
        return f"{article_for(self.pattern.name)} {self.pattern.name}"

    def reasons(self) -> Iterator[str]:
        """The causes in words, such as `+20 ms as it tires`."""
        share, ready = self.foreseen_share, self._foreseen_total_ms / (self._foreseen or 1)
        words = {
            "memory": f"by memory: it sees {share:.0%} coming, and slaps those in {ready:.0f} ms",
            "moods": "for its moods",
            "tilt": "on tilt, after late or false slaps",
            "tiring": "as it tires",
            "level": f"for its level, which multiplies times by {self._bot.level.reaction:.3g}",
            "pattern": f"for its pattern_time for {self.what}",
            "too_late": "as its slowest slaps come too late to count",
            "least_time": f"as no bot reacts in under {FASTEST_MS} ms",
        }
        return (f"{ms:+} ms {words[cause]}" for cause, ms in self.causes.items())
