"""JSON writes an emoji as two escapes, which YAML refuses. This carries them past the parser.

Only the parser knows which text is in double quotes, where an escape is one. So each half is
disguised as a private-use character, and then joined or put back as the text turns out to be.
"""

import re
from typing import Final

_PAIR: Final = re.compile(r"\\\\|\\u([dD][89abAB][0-9a-fA-F]{2})\\u([dD][c-fC-F][0-9a-fA-F]{2})")
_DISGUISE: Final = re.compile(r"\\U0010(?=[dD][89a-fA-F])")
_DISGUISED: Final = re.compile("[\U0010d800-\U0010dfff]")


def disguise(text: str) -> str | None:
    """None if there is nothing to disguise, or if a disguise could not be told from the text."""
    if "\\ud" not in text and "\\uD" not in text:
        return None
    if _DISGUISE.search(text) or _DISGUISED.search(text):
        return None
    return _PAIR.sub(lambda m: rf"\U0010{m[1]}\U0010{m[2]}" if m[1] else m[0], text)


def reveal(value: str, double_quoted: bool) -> str:
    if not double_quoted:
        return _DISGUISE.sub(r"\\u", value)
    return join(_DISGUISED.sub(lambda m: chr(ord(m[0]) - 0x100000), value))


def join(value: str) -> str:
    """Raises UnicodeError for half of a pair."""
    return value.encode("utf-16-le", "surrogatepass").decode("utf-16-le")
