"""Short ways to write Textual bindings, and the chips that show them in a KeyBar.

Every binding has priority. Textual then runs its action before it reads the next key, so quick
typing cannot overtake a change of page or of row.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from textual import actions
from textual.binding import Binding
from textual.dom import DOMNode

from ...settings.keys import Keys
from ..widgets.key_bar import Chip

_BUTTONS: Final = Binding.Group("buttons")
_NEXT_ID: Final = "next"
_NEXT_KEYS: Final = "enter,space"


def bind(keys: str, action: str, label: str | None = None) -> Binding:
    """A binding with priority. With a `label`, the first of `keys` shows in the footer."""
    return Binding(keys, action, label or "", show=label is not None, priority=True)


def configured(setting: str, action: str, label: str | None = None) -> Binding:
    """A binding for whichever keys this setting has under `keys` in config.yaml."""
    return replace(bind(f"set_by_{setting}", action, label), id=setting)


def button(binding: Binding) -> Binding:
    """The same binding, shown as a button and not in the footer."""
    return replace(binding, group=_BUTTONS)


def pair(back: Binding, forward: Binding, label: str) -> tuple[Binding, ...]:
    """Two bindings that go opposite ways, and share one label in the footer."""
    group = Binding.Group(label)
    return tuple(replace(b, description=label, show=True, group=group) for b in (back, forward))


def next_button(action: str, label: str) -> Binding:
    """A button for Enter or Space, even where config.yaml gives one of those to another action.

    Textual's keymap unbinds any key that it assigns, unless that binding is in the keymap too.
    """
    return replace(button(bind(_NEXT_KEYS, action, label)), id=_NEXT_ID)


BACK: Final = bind("escape,q", "leave", "back")
SCROLL: Final = pair(bind("up", "pass_on"), bind("down", "pass_on"), "scroll")


def greyed_unless(works: bool) -> bool | None:
    """A `check_action` result that greys a key. It stays put, so no click can hit another."""
    return True if works else None


def textual_name(key: str) -> str:
    """Textual's name for a key, such as `question_mark` for `?`."""
    return "comma" if key == "," else next(iter(Binding.make_bindings([(key, "")]))).key


def keymap(keys: Keys) -> dict[str, str]:
    settings = (setting for setting in keys.__struct_fields__ if setting != "shared")
    configured = {setting: ",".join(map(textual_name, keys.of(setting))) for setting in settings}
    return {**configured, _NEXT_ID: _NEXT_KEYS}


def chips(
    node: DOMNode, keys: Keys, buttons: bool = False, labels: Mapping[str, str] | None = None
) -> list[Chip]:
    """The node's footer keys, or its buttons. `labels` has other labels for some of its actions."""

    def works(binding: Binding) -> bool | None:
        _, name, parameters = actions.parse(binding.action)
        return node.check_action(name, parameters)

    def first_key(binding: Binding) -> str:
        is_configured = binding.id in keys.__struct_fields__
        return keys.first(str(binding.id)) if is_configured else binding.key.split(",")[0]

    groups: list[list[Binding]] = []
    for binding in node.BINDINGS:
        assert isinstance(binding, Binding)
        if not binding.show or (binding.group is _BUTTONS) != buttons or works(binding) is False:
            continue
        if not buttons and binding.group and groups and groups[-1][0].group is binding.group:
            groups[-1].append(binding)
        else:
            groups.append([binding])
    return [
        Chip(
            keys=tuple(map(first_key, group)),
            label=(labels or {}).get(group[-1].action, group[-1].description),
            enabled=any(map(works, group)),
        )
        for group in groups
    ]
