"""One name for each key, whatever the keyboard's layout or the terminal's way of reporting it."""

from collections.abc import Container
from typing import Final

from textual import events

QUIT_KEYS: Final = ("ctrl+c", "ctrl+q")

_KEYPAD: Final = {
    "subtract": "-", "add": "+", "divide": "/", "multiply": "*", "decimal": ".", "separator": ",",
    "equal": "=",
}  # fmt: skip

# What each layout types, and what a US keyboard types with the same keys.
_LAYOUTS: Final = {
    "Russian": ("йцукенгшщзхъфывапролдячсмитьбю", "qwertyuiop[]asdfghjklzxcvbnm,."),
    "Ukrainian and Belarusian": ("іїў", "s]o"),
    "Greek": (";ςερτυθιοπασδφγηξκλζχψωβνμ", "qwertyuiopasdfghjklzxcvbnm"),
    "Hebrew": ("/'קראטוןםפשדגכעיחלךזסבהנמצתץ", "qwertyuiopasdfghjklzxcvbnm,."),
    "Arabic": ("ضصثقفغعهخحجدشسيبلاتنمئءؤرىةوز", "qwertyuiop[]asdfghjklzxcvnm,."),
    "AZERTY, without Shift": ("&é\"'(èçà;", "12345790."),
}
_BY_PLACE: Final = [dict(zip(*layout, strict=True)) for layout in _LAYOUTS.values()]
_PLAIN_US_KEYS: Final = ";/'"
"""The US keys that act by their place only once another key has shown the layout in use."""


class KeyNamer:
    def __init__(self) -> None:
        self._layout: dict[str, str] = {}

    def key_pressed(self, event: events.Key, bound: Container[str] = ()) -> str:
        """The character typed, or a name such as `space` or `ctrl+c`.

        A character that is not `bound` acts as its lower case, so Caps Lock does not matter. If
        that is not bound either, it acts by its place on the keyboard.
        """
        if event.key == "ctrl+j" and event.key not in bound:
            return "enter"  # A terminal turns Enter into this, until the app has set it up.
        *modifiers, name = event.key.split("+")
        modifiers = [each for each in modifiers if each != "shift"]
        if event.is_printable and event.character and event.character != " " and not modifiers:
            name = event.character
        name = _KEYPAD.get(name, name)
        if modifiers or name not in bound:
            name = name.lower()
        if name not in _PLAIN_US_KEYS:
            self._layout = next((each for each in _BY_PLACE if name in each), self._layout)
        if modifiers or name not in bound:
            name = self._layout.get(name, name)
        return "+".join([*modifiers, name])
