"""The lines of a move's commentary, styled for the screen."""

from typing import Final

from textual.content import Content

from ...play.narration.review.commentary import Comment, LineKind

_STYLES: Final = {"mood": "italic", "footnote": "$quiet", "ahead": "$gold"}


def lines_of(comment: Comment, *kinds: LineKind) -> list[Content]:
    """The lines of these kinds, in the comment's own order."""
    lines = zip(comment.lines, comment.kinds, strict=True)
    return [Content.styled(line, _STYLES.get(kind, "")) for line, kind in lines if kind in kinds]
