"""Short ways to write Textual bindings, and the chips that show them in a KeyBar.

Every binding has priority. Textual then runs its action before it reads the next key, so quick
typing cannot overtake a change of page or of row.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import groupby
from typing import Final

from msgspec.structs import asdict
from textual import actions
from textual.binding import Binding
from textual.dom import DOMNode

from ...settings.keys import Keys, key_name
from ..widgets.key_bar import Chip

_BUTTONS: Final = Binding.Group("buttons")


def bind(keys: str, action: str, label: str | None = None) -> Binding:
    """With a `label`, the first of `keys` shows in the footer."""
    return Binding(keys, action, label or "", show=label is not None, priority=True)


def configured(setting: str, action: str, label: str | None = None) -> Binding:
    """A binding for whichever keys this setting has under `keys` in config.yaml."""
    return replace(bind(f"set_by_{setting}", action, label), id=setting)


def button(binding: Binding) -> Binding:
    """It shows as a button, not in the footer."""
    return replace(binding, group=_BUTTONS)


def pair(back: Binding, forward: Binding, label: str) -> tuple[Binding, ...]:
    """Two bindings that go opposite ways, and share one label in the footer."""
    return tuple(replace(each, description=label, show=True) for each in (back, forward))


BACK: Final = bind("escape,q", "leave", "back")
SCROLL: Final = pair(bind("up", "pass_on"), bind("down", "pass_on"), "scroll")


def greyed_unless(works: bool) -> bool | None:
    """For `check_action`. A greyed key keeps its place, so a repeated click cannot hit another."""
    return True if works else None


def textual_name(key: str) -> str:
    """`question_mark` for `?`. Keys that have a name already keep it."""
    return "comma" if key == "," else next(iter(Binding.make_bindings([(key, "")]))).key


def keymap(keys: Keys) -> dict[str, str]:
    return {
        setting: ",".join(textual_name(key_name(each)) for each in names)
        for setting, names in asdict(keys).items()
        if setting != "shared"
    }


def chips(
    node: DOMNode, keys: Keys, buttons: bool = False, relabel: Mapping[str, str] | None = None
) -> list[Chip]:
    """The node's footer keys, or its buttons. `relabel` replaces some labels."""

    def works(binding: Binding) -> bool | None:
        _, name, parameters = actions.parse(binding.action)
        return node.check_action(name, parameters)

    def first_keys(bindings: Iterable[Binding]) -> tuple[str, ...]:
        return tuple(keys.first(b.id) if b.id else b.key.split(",")[0] for b in bindings)

    shown = [
        binding
        for binding in node.BINDINGS
        if isinstance(binding, Binding) and binding.show and (binding.group is _BUTTONS) == buttons
        if works(binding) is not False
    ]
    found = []
    for label, group in groupby(shown, lambda binding: binding.description):
        bindings = list(group)
        enabled = any(map(works, bindings))
        found.append(Chip(first_keys(bindings), (relabel or {}).get(label, label), enabled))
    return found
