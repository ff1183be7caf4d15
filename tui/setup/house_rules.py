"""Every rule of a game, with each slap pattern shown as cards."""

from collections.abc import Iterator
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from ...engine.errors import ScrewballError
from ...engine.ers.patterns import PATTERNS, Pattern
from ...engine.ers.rules import ErsRules
from ...engine.rules import declared_rules
from ...files import schema, strict_yaml
from ...settings.changes import nested
from ...settings.editing import preset_key, save_preset
from ...settings.saving import NameTaken
from ...settings.settings import Preset
from ...table.rule_words import house_rules_in_words
from ..dialogs.ask import Ask, Confirm
from ..shell import places
from ..shell.bindings import bind, greyed_unless
from ..shell.page import Page
from ..widgets.card_art import card_lines, side_by_side, stacked
from ..widgets.form import Form, Row, dial
from ..widgets.help import pattern_switch
from ..widgets.panel import Panel


class HouseRulesPage(Page):
    STYLES = ("form",)
    LARGEST = (96, 28)
    BINDINGS: ClassVar = [
        bind("space", "pass_on", "change"),
        bind("tab", "other_list", "other list"),
        bind("s", "save", "save as a game"),
        bind("d", "defaults", "defaults"),
        bind("enter,escape,q", "leave", "done"),
    ]

    def __init__(self, place: places.HouseRules) -> None:
        super().__init__()
        self._game = game = place.game
        self._base = self.app.choices.as_it_comes(game, self.app.settings)
        self._preset = self.app.choices.as_chosen(game, self.app.settings)
        self._patterns = Form(id="patterns", title="Slap on", select_first=True)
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
        return self._preset.rules if isinstance(self._preset.rules, ErsRules) else None

    def draw(self) -> None:
        self._heading.put(
            f"House rules for {self.app.choices.title_of(self._game, self.app.settings)}"
        )
        self._options.fill(list(self._option_rows()))
        if rules := self._pile_rules:
            self._patterns.fill([self._pattern_row(each, rules) for each in PATTERNS.values()])
        if self.focused is self._patterns:
            pattern = list(PATTERNS.values())[self._patterns.highlighted or 0]
            words = [Content(), Content.styled(pattern.title, "bold $gold")]
            words += [
                *Content(pattern.description).wrap(24),
                Content(),
                Content(),
                Content(),
            ]
            cards = [card_lines(card, 1, self.app.look) for card in pattern.example]
            self._detail.put(stacked(side_by_side(*cards, words[:5], gap=1)))
        else:
            self._detail.put(self._options.row.note if self._options.row else "")

    def _pattern_row(self, pattern: Pattern, rules: ErsRules) -> Row:
        text = pattern_switch(pattern, pattern.name in rules.slaps, self.app.look)
        slaps = [name for name in PATTERNS if (name in rules.slaps) != (name == pattern.name)]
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
        try:
            self._keep(self._preset.with_changes(changes))
        except ScrewballError as error:
            self.app.complain(error)

    def _keep(self, preset: Preset) -> None:
        self._preset = preset
        base = schema.plain(self._base.rules)
        self.app.choices.house_rules[self._game] = [
            f"{name}={strict_yaml.inline(value)}"
            for name, value in schema.plain(preset.rules).items()
            if value != base[name] and not (name == "slaps" and set(value) == set(base[name]))
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "other_list":
            return self._pile_rules is not None
        return greyed_unless(
            action not in ("defaults", "save") or self._preset.rules != self._base.rules
        )

    def action_other_list(self) -> None:
        self.focus_next()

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
            app.reload_settings()
            app.notify(f"Saved in {path}. {preset.title} is now in the menu.", markup=False)

        Ask("Save these rules as a game of their own. What is it called?", read).ask(save)
