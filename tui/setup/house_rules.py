"""Every rule of a game, with each slap pattern shown as cards."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, Final

from msgspec import structs
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from ...common.errors import InvalidInput
from ...common.files import schema, strict_yaml
from ...engine.ers.patterns import PATTERNS, REMOVED, Pattern, own_pattern, read_own_name
from ...engine.ers.rules import ErsRules, patterns_of, pile_rules
from ...engine.rules import declared_rules
from ...play.table.rule_words import house_rules_in_words
from ...settings.changes import nested
from ...settings.editing import preset_key, save_preset
from ...settings.saving import NameTaken
from ...settings.settings import Preset
from ..dialogs.ask import Ask, Confirm
from ..shell import places
from ..shell.bindings import bind, greyed_unless
from ..shell.page import Page
from ..widgets.card_art import example_lines, side_by_side, stacked
from ..widgets.form import Form, Row, dial
from ..widgets.help import pattern_switch
from ..widgets.panel import Panel
from .pattern_editor import PatternEditor

_ROOM_FOR_CARDS: Final = 50
_DETAIL_WIDTH: Final = 73


class HouseRulesPage(Page):
    STYLES = ("form",)
    LARGEST = (96, 28)
    BINDINGS: ClassVar = [
        bind("space", "pass_on", "change"),
        bind("tab", "other_list", "other list"),
        bind("a", "add", "add"),
        bind("e", "edit", "edit"),
        bind("x,delete", "remove", "remove"),
        bind("s", "save", "save as a game"),
        bind("d", "defaults", "defaults"),
        bind("enter,escape,q", "leave", "done"),
    ]

    def __init__(self, place: places.HouseRules) -> None:
        super().__init__()
        self._game = game = place.game
        self._choose = place.choose
        self._base = self.app.choices.without_house_rules(game, self.app.settings)
        self._preset = self.app.choices.as_chosen(game, self.app.settings)
        self._patterns = Form(id="patterns", title="Slap on", select_first=True)
        self._patterns.border_subtitle = "a adds your own"
        self._options = Form(id="options", title="Rules")
        self._heading = Panel(classes="heading")
        self._detail = Panel(id="detail")

    def body(self) -> ComposeResult:
        yield self._heading
        with Horizontal(classes="columns"):
            if self._pile_rules:
                yield self._patterns
            yield self._options
        yield self._detail

    @property
    def _pile_rules(self) -> ErsRules | None:
        """The rules, if they are those of a game that has slap patterns to choose."""
        return pile_rules(self._preset.rules)

    @property
    def _selected(self) -> Pattern | None:
        if not self._pile_rules or self.focused is not self._patterns:
            return None
        patterns = list(self._pile_rules.known_patterns.values())
        return patterns[min(self._patterns.highlighted or 0, len(patterns) - 1)]

    def draw(self) -> None:
        self._heading.put(
            f"House rules for {self.app.choices.title_of(self._game, self.app.settings)}"
        )
        self._options.fill(list(self._option_rows()))
        if rules := self._pile_rules:
            patterns = rules.known_patterns.values()
            self._patterns.fill([self._pattern_row(each, rules) for each in patterns])
        if pattern := self._selected:
            words = [Content.styled(pattern.title, "bold $gold")]
            cards = example_lines(pattern.example, self.app.look, _ROOM_FOR_CARDS)
            words += Content(pattern.description).wrap(_DETAIL_WIDTH - cards[0].cell_length)
            words = [Content(), *words, Content(), Content()] if len(words) < 5 else words
            self._detail.put(stacked(side_by_side(cards, words[:5], gap=1)))
        else:
            self._detail.put(self._options.note)

    def _pattern_row(self, pattern: Pattern, rules: ErsRules) -> Row:
        text = pattern_switch(pattern, pattern.name in rules.slaps, self.app.look)
        slaps = [
            name for name in rules.known_patterns if (name in rules.slaps) != (name == pattern.name)
        ]
        changes: dict[str, Any] = {"slaps": slaps}
        if "joker" in slaps and not rules.jokers:
            changes["jokers"] = 2
        return Row(text, pick=partial(self._change, changes))

    def _option_rows(self) -> Iterator[Row]:
        rules = self._preset.rules
        in_force = rules.explain()
        for setting, rule in declared_rules(type(rules)):
            if not setting.values:
                continue  # The patterns have a list of their own.
            effect = in_force.get(rule.topic, "This has no effect under the other rules in force.")
            value = getattr(rules, setting.key)
            parts = {setting.key: (rule.label, value)}
            if isinstance(value, dict):
                parts = {f"{setting.key}.{k}": (f"{rule.label} {k}", v) for k, v in value.items()}
            for key, (label, now) in parts.items():
                note = f"{rule.explanation}\n{effect}"
                change = partial(self._set, key)
                yield dial(label, now, setting.values, change, note, 21, setting.in_words)

    def _set(self, name: str, value: object) -> None:
        self._change(nested(name, value))

    def _change(self, changes: dict[str, Any]) -> None:
        self.app.attempt(lambda: self._keep(self._preset.with_changes(changes)))

    def _keep(self, preset: Preset) -> None:
        self._preset = preset
        base = schema.plain(self._base.rules)
        self.app.choices.house_rules[self._game] = [
            f"{name}={strict_yaml.inline(value)}"
            for name, value in schema.plain(preset.rules).items()
            if value != base.get(name) and not (name == "slaps" and set(value) == set(base[name]))
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("other_list", "add"):
            return self._pile_rules is not None
        if action in ("edit", "remove"):
            return bool(self._selected and self._selected.is_own)
        return greyed_unless(
            action not in ("defaults", "save") or self._preset.rules != self._base.rules
        )

    def labels(self) -> Mapping[str, str]:
        """Shorter labels, which make room for the keys that edit and remove."""
        shorter = {"other_list": "rules", "save": "save", "defaults": "reset"}
        return shorter if self.check_action("edit", ()) else {}

    def action_other_list(self) -> None:
        self.focus_next()

    def action_add(self) -> None:
        PatternEditor(None, partial(self._with_pattern, None)).ask(self._keep_pattern)

    def action_edit(self) -> None:
        old = self._selected
        PatternEditor(old, partial(self._with_pattern, old)).ask(self._keep_pattern)

    def action_remove(self) -> None:
        old = self._selected
        assert old
        question = Confirm(f"Remove {old.title} from these rules?", "remove it")
        question.ask(lambda _: self._keep_pattern(self._without(old)))

    def _without(self, old: Pattern | None) -> Preset:
        rules = self._pile_rules
        if not (old and rules):
            return self._preset
        own = {name: ways for name, ways in rules.own_patterns.items() if name != old.name}
        if old.name in patterns_of([self._base.rules]):
            own[old.name] = REMOVED
        slaps = tuple(name for name in rules.slaps if name != old.name)
        return replace(self._preset, rules=structs.replace(rules, slaps=slaps, own_patterns=own))

    def _with_pattern(self, old: Pattern | None, typed: str, cards: str) -> Preset:
        """The game with this pattern in place of `old`, and switched on."""
        name, preset = read_own_name(typed), self._without(old)
        assert isinstance(preset.rules, ErsRules)
        if name in preset.rules.known_patterns:
            raise InvalidInput(f"there is already a pattern called {typed.strip()}")
        ways = list(own_pattern(name, (cards,)).ways)
        return preset.with_changes({"patterns": {name: ways}, "slaps": [*preset.rules.slaps, name]})

    def _keep_pattern(self, preset: Preset) -> None:
        """Keep these rules, and select the pattern that was just written."""
        self._keep(preset)
        self.set_focus(self._patterns)
        self.draw()
        assert self._pile_rules
        self._patterns.highlighted = max(
            0, len(self._pile_rules.known_patterns) - len(PATTERNS) - 1
        )
        self.redraw()

    def action_defaults(self) -> None:
        self._keep(self._base)

    def action_save(self) -> None:
        app = self.app
        about = house_rules_in_words(app.choices, self._game, app.settings)

        def read(typed: str) -> Preset:
            title = typed.strip()
            return Preset(preset_key(title), title, about, self._preset.rules)

        def save(preset: Preset, overwrite: bool = False) -> None:
            try:
                path = save_preset(preset, app.settings, overwrite=overwrite)
            except NameTaken:
                question = Confirm(f"Overwrite the game {preset.title}?", "overwrite it")
                question.ask(lambda _: save(preset, overwrite=True))
                return
            if saved := app.reload_settings().game_called(preset.key):
                app.choices.house_rules.pop(saved.key, None)
                if self._choose:
                    app.choices.house_rules[self._game] = []
                    self._choose(saved.key)
                    app.leave()
                    return
            where = f"{preset.title} is now a choice under Game, before the deal."
            app.notify(f"Saved in {path}. {where}", markup=False)

        Ask("Save these rules as a game of their own. What is it called?", read).ask(save)
