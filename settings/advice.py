"""Warns of what a config.yaml says to no effect. Such a file is still valid."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from ..ai.effects import GAME_OF, Effects
from ..ai.facts import NO_MOOD
from ..ai.moods import Mood
from ..ai.personality import STYLES, Personality
from ..ai.talk.lines import as_line
from ..common.errors import suggest
from ..common.files import strict_yaml
from ..common.files.strict_yaml import as_mapping, line_of
from .config import default_settings, is_packaged
from .inheritance import ancestors
from .settings import Settings


class Advice(NamedTuple):
    message: str
    line: int | None = None
    bots: tuple[str, ...] = ()
    """The keys of the bots that it is about."""


def advice_on(settings: Settings) -> list[Advice]:
    """The warnings about the user's file, in the order of its lines."""
    if not settings.path or is_packaged(settings.path):
        return []
    review = _Review(settings, strict_yaml.load(settings.path) or {})
    return sorted(review.advice(), key=lambda each: each.line or 0)


def advice_on_dials(bot: Personality, names: Sequence[str]) -> list[Advice]:
    """The warnings about settings such as `syn.grudge_shift` or `nervous.reaction_ms`."""
    effects, moods = Effects(bot), {mood.name: mood for mood in bot.moods}
    found = []
    for name in names:
        parts = name.split(".")
        setting = next((part for part in parts[1:] or parts if part in GAME_OF), None)
        if setting and (mood := moods.get(parts[0])):
            reason = effects.of_mood(mood) or effects.of_mood_setting(mood, setting)
        else:
            reason = effects.of_setting(setting) if setting else ""
        if reason:
            found.append(Advice(f"{name} has no effect: {reason}"))
    return found


class _Entry(NamedTuple):
    """One bot in the user's file."""

    key: str
    written: Any
    heirs: list[str]
    """The keys of the bots that get its settings: its own, and those that extend it."""
    models: list[Personality]
    """The packaged bots that it is made from. What it only copies from them gets no warning."""


class _Review:
    """Goes through a checked file. A thing has an effect if it has one on any bot that gets it."""

    def __init__(self, settings: Settings, document: dict[str, Any]) -> None:
        self._settings = settings
        self._packaged = default_settings()
        self._moods = document.get("moods") or {}
        entries = (document.get("bots") or {}).items()
        self._entries = {key: entry for key, entry in entries if entry and key in settings.bots}
        layers = [as_mapping(self._entries, "bots", None)]
        self._parents = {key: ancestors(key, layers) for key in settings.bots}

    @cached_property
    def _effects(self) -> dict[str, Effects]:
        return {key: Effects(bot) for key, bot in self._settings.bots.items()}

    def advice(self) -> Iterator[Advice]:
        for key in self._moods:
            yield from self._on_named_mood(key)
        for key, written in self._entries.items():
            heirs = [key, *(each for each, parents in self._parents.items() if key in parents)]
            lineage = (key, *self._parents[key], "textbook")
            models = [self._packaged.bots[each] for each in lineage if each in self._packaged.bots]
            entry = _Entry(key, written, heirs, models)
            yield from self._on_settings(entry)
            yield from self._on_moods(entry)
            yield from self._on_lines(entry)

    def _on_settings(self, entry: _Entry) -> Iterator[Advice]:
        bots = self._settings.bots
        for game in STYLES:
            for setting in entry.written.get(game) or ():
                value = _value(bots[entry.key], setting)
                if any(_value(model, setting) == value for model in entry.models):
                    continue
                keys = [key for key in entry.heirs if _value(bots[key], setting) == value]
                reasons = [self._effects[key].of_setting(setting) for key in keys]
                what = f"bots.{entry.key}.{game}.{setting}"
                yield from _if_all(reasons, what, line_of(entry.written[game], setting), keys)

    def _on_moods(self, entry: _Entry) -> Iterator[Advice]:
        bots, written = self._settings.bots, entry.written.get("moods")
        moods = bots[entry.key].moods
        if not written or any(model.moods == moods for model in entry.models):
            return
        for place, mood in enumerate(moods):
            keys = [key for key in entry.heirs if bots[key].moods == moods]
            what = f"bots.{entry.key}.moods.{mood.name}"
            line = line_of(written, place) or line_of(entry.written, "moods")
            item = written[place] if isinstance(written, list) else None
            if hidden := self._effects[entry.key].of_mood(mood):
                yield from _if_all([hidden], what, line, keys)
            elif isinstance(item, dict) and item.keys() & {"set", "add"}:
                known = [each for model in entry.models for each in model.moods]
                yield from self._on_changes(item, mood.name, what, keys, known)
            elif all(self._changes_nothing(key, mood) for key in keys):
                message = f"{what} changes nothing in how this bot plays"
                yield Advice(message, line, tuple(keys))

    def _changes_nothing(self, key: str, mood: Mood) -> bool:
        """Whether all its changes are idle. A mood that has none is for its face and its lines."""
        reasons = [self._effects[key].of_mood_setting(mood, each) for each in mood.set | mood.add]
        return bool(reasons) and all(reasons)

    def _on_named_mood(self, key: str) -> Iterator[Advice]:
        name = key.strip().casefold()
        mood = self._settings.moods[name]
        if mood == self._packaged.moods.get(name):
            return
        owners = [each for each, bot in self._settings.bots.items() if _mood_of(bot, name)]
        if not owners:
            reason = "no bot here has it among its moods"
            yield from _if_all([reason], f"moods.{name}", line_of(self._moods, key), owners)
            return
        reasons = [
            self._effects[each].of_mood(own)
            for each in owners
            if (own := _mood_of(self._settings.bots[each], name))
        ]
        if not all(reasons):
            yield from self._on_changes(self._moods[key], name, f"moods.{name}", owners, [])
        elif not any("moods" in self._entries.get(each, ()) for each in owners):
            yield from _if_all(reasons, f"moods.{name}", line_of(self._moods, key), owners)

    def _on_changes(
        self, written: Any, name: str, where: str, keys: list[str], known: list[Mood]
    ) -> Iterator[Advice]:
        """Go through the `set` and `add` of a mood that these bots have."""
        packaged = [each for each in (*known, *self._packaged.moods.values()) if each.name == name]
        moods = {key: mood for key in keys if (mood := _mood_of(self._settings.bots[key], name))}
        for way in ("set", "add"):
            for setting in written.get(way) or ():
                usual = [getattr(each, way).get(setting) for each in packaged]
                reasons = [
                    self._effects[key].of_mood_setting(mood, setting)
                    for key, mood in moods.items()
                    if getattr(mood, way).get(setting) not in (None, *usual)
                ]
                line = line_of(written[way], setting)
                yield from _if_all(reasons, f"{where}.{way}.{setting}", line, keys)

    def _on_lines(self, entry: _Entry) -> Iterator[Advice]:
        bots = self._settings.bots
        moods = (mood for key in entry.heirs for mood in bots[key].moods)
        names = [*dict.fromkeys(mood.name for mood in moods), NO_MOOD]
        talk = entry.written.get("talk") or {}
        for occasion, written in talk.items():
            for place, line in enumerate(bots[entry.key].talk.get(occasion, ())):
                asked = (test for test in as_line(line).condition.tests if test.fact == "mood")
                for name in (str(test.value) for test in asked if test.value not in names):
                    if not any(line in model.lines().get(occasion, ()) for model in entry.models):
                        yield Advice(
                            f"bots.{entry.key}.talk.{occasion} asks for the mood {name!r},"
                            f" which this bot does not have; {suggest(name, names)}",
                            line_of(written, place) or line_of(talk, occasion),
                            tuple(entry.heirs),
                        )


def _if_all(reasons: list[str], what: str, line: int | None, bots: list[str]) -> Iterator[Advice]:
    if reasons and all(reasons):
        yield Advice(f"{what} has no effect: {reasons[0]}", line, tuple(bots))


def _value(bot: Personality, setting: str) -> object:
    return getattr(bot.style_for(GAME_OF[setting]), setting)


def _mood_of(bot: Personality, name: str) -> Mood | None:
    return next((mood for mood in bot.moods if mood.name == name), None)
