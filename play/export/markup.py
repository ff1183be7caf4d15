"""Builds HTML in which every string is escaped, unless it was built here."""

from html import escape


class Html(str):
    """Text that is already markup."""


def joined(*children: str) -> Html:
    return Html("".join(each if isinstance(each, Html) else escape(each) for each in children))


def tag(opening: str, *children: str) -> Html:
    """An element. `opening` is its name and attributes, and must never hold a person's text."""
    return Html(f"<{opening}>{joined(*children)}</{opening.split()[0]}>")
