"""Makes a guided round wait for the learner, the first time that each idea comes up."""

from typing import NamedTuple


class Tip(NamedTuple):
    text: str
    idea: str = ""
    """What it teaches, if the game must wait the first time so that it can be read."""


class SeenTips:
    def __init__(self) -> None:
        self._learned = {""}

    def waits_for(self, tip: Tip) -> bool:
        return tip.idea not in self._learned

    def learn(self, tip: Tip) -> None:
        self._learned.add(tip.idea)
