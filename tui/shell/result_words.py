"""Chooses what a result says: a few sentences at first, and everything beside the figures."""

import re
from typing import Final

from textual.content import Content

from ...engine.events import Seat
from ...play.narration.names import Names
from .games import Findings

MOST_SENTENCES: Final = 3
_ASK_FOR_VERDICTS: Final = "Press f for the coach's verdict on each of you."


def main_points(findings: Findings, names: Names) -> list[Content]:
    """The few sentences that matter most, in the order in which they read best."""
    decider, caveat = Content.styled(findings.decider, "bold"), _quiet(findings.caveat)
    news, share = [_good(each) for each in findings.news if each], _good(findings.share)
    standing = _quiet(findings.standing)
    told = {seat: _sentences(verdict) for seat, verdict in findings.verdicts.items() if verdict}
    verdicts = [_addressed(first, seat, findings, names) for seat, (first, *_) in told.items()]
    advice = [Content(each[1]) for each in told.values() if each[1:] and len(told) == 1]
    if len(verdicts) >= MOST_SENTENCES:  # They would crowd out the rest, or one another.
        verdicts = [Content(_ASK_FOR_VERDICTS)]
    by_weight = [share, *news[-1:], *verdicts, caveat, *news[:-1], *advice, decider, standing]
    chosen, room = [], MOST_SENTENCES
    for line in filter(None, by_weight):
        if (count := len(_sentences(line.plain))) <= room:
            chosen.append(line)
            room -= count
    in_order = [decider, *verdicts, *advice, caveat, *news, standing, share]
    return [line for line in in_order if line in chosen]


def in_full(findings: Findings, names: Names) -> list[Content]:
    """All that the debrief found, with each person's figures after their verdict."""
    verdicts = [
        _addressed(f"{verdict} {findings.figures.get(seat, '')}".strip(), seat, findings, names)
        for seat, verdict in findings.verdicts.items()
    ]
    news = map(_good, [*findings.news, findings.share])
    lines = [Content.styled(findings.decider, "bold"), *verdicts, _quiet(findings.caveat), *news]
    return [line for line in lines if line]


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?]) ", text)


def _addressed(verdict: str, seat: Seat, findings: Findings, names: Names) -> Content:
    """With its person's name, if there is anyone else whom it could mean."""
    several = len(findings.verdicts) > 1 or (findings.caveat and len(names.people) > 1)
    return Content(f"{names.short[seat]}: {verdict}" if several else verdict)


def _good(text: str) -> Content:
    return Content.styled(text, "bold $good")


def _quiet(text: str) -> Content:
    return Content.styled(text, "$quiet")
