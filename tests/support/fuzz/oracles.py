"""What the right result is, worked out without the parser under test."""

import math
import re
from datetime import datetime

import yaml

_TRUE, _FALSE = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
_SUITS = str.maketrans("♣♦♥♠", "CDHS")
# libyaml refuses JSON's pairs of escapes. The slower parser takes them, but not all of its tabs.
_EMOJI, _STAND_IN = r"\ud83d\ude00", r"\u2603\u2604"
CARDS = {rank + suit for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split() for suit in "CDHS"}


class _Composer(yaml.composer.Composer, yaml.resolver.Resolver):
    """PyYAML's own, except that an anchor may be defined again, as YAML allows."""

    def __init__(self, text, loader):
        yaml.composer.Composer.__init__(self)
        yaml.resolver.Resolver.__init__(self)
        parser = loader(text)
        self.check_event, self.peek_event = parser.check_event, parser.peek_event
        self.get_event = parser.get_event

    def compose_node(self, parent, index):
        if not self.check_event(yaml.AliasEvent):
            self.anchors.pop(self.peek_event().anchor, None)
        return super().compose_node(parent, index)

    def documents(self):
        return [self.get_node() for _ in iter(self.check_node, False)]


def by_pyyaml(text):
    """The document as PyYAML composes it, with its scalars left as text."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    try:
        nodes = _Composer(text.replace(_EMOJI, _STAND_IN), loader).documents()
    except yaml.YAMLError:
        nodes = _Composer(text, yaml.SafeLoader).documents()
    return next((data for data in map(_data, nodes) if data is not None), None)


def _data(node):
    if isinstance(node, yaml.SequenceNode):
        return [_data(item) for item in node.value]
    if isinstance(node, yaml.MappingNode):
        merged, own = {}, {}
        for key, value in node.value:
            if key.tag.endswith(":merge"):
                sources = _data(value)
                for source in sources if isinstance(sources, list) else [sources]:
                    merged = source | merged
            else:
                own[_text(key)] = _data(value)
        return merged | own
    if node.tag.endswith(":null") and node.value.lower() in ("", "~", "null"):
        return None
    return _text(node).rstrip("\n") if node.style in (">", "|") else _text(node)


def _text(node):
    text = node.value.replace(_STAND_IN, _EMOJI).replace("\u2603\u2604", "😀")
    return text.encode("utf-16", "surrogatepass").decode("utf-16")


def card_code(word):
    code = word.upper().translate(_SUITS)
    return "JOKER" if code == "JK" else re.sub("^T", "10", code)


def says(written, value):
    """Whether `value`, as plain data, holds all that was `written`, and holds it unchanged."""
    if isinstance(written, dict):
        return isinstance(value, dict) and all(
            _holds(value, key, item) for key, item in written.items()
        )
    if isinstance(value, list | tuple):
        if not isinstance(written, list):
            words = [] if written in (None, "none") else written.replace(",", " ").split()
            return says(words, value) or says([written], value)
        return len(written) == len(value) and all(map(says, written, value))
    if written is None or value is None:
        return isinstance(value, dict) or (value is None and str(written).lower() == "none")
    return isinstance(written, str) and _spells(written, value)


def _holds(mapping, key, written):
    if key in mapping:
        return says(written, mapping[key])
    for name, value in mapping.items():
        if _spells(key, name):
            return says(written, value)
    # A record leaves out whatever is at its default.
    return not written or str(written).lower() in (*_FALSE, "none", "game")


def _spells(text, value):
    if isinstance(value, bool):
        return text.lower() in (_TRUE if value else _FALSE)
    try:
        if isinstance(value, int | float):
            digits = text.strip().removesuffix("%")
            return math.isclose(float(digits) / (100 if "%" in text else 1), value, rel_tol=1e-12)
        return (
            text.split() == value.split()
            or text.strip().lower().replace("-", "_").replace(" ", "_") == value.lower()
            or card_code(text) == value
            or _moment(text) == _moment(value)
        )
    except ValueError:
        return False


def _moment(text):
    # A time is kept to the microsecond, and its zone to the minute.
    return round(datetime.fromisoformat(text).timestamp() / 60)
