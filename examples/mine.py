"""A whole plug-in in one file. Try `screwball compare syn ./examples/mine.py textbook`."""

from random import Random

from screwball.plugin import Bot, Choice, ErsView, Event, Reaction, SynView


class Mine(Bot):
    """Keeps a card that beats the one that was taken from it, and slaps every pattern."""

    def __init__(self, seat: int, random: Random) -> None:
        super().__init__(seat, random)
        self.robbed = False

    def observe(self, event: Event) -> None:
        if event.do == "deal":
            self.robbed = False
        elif event.do == "swap" and event.target == self.seat and not event.blocked:
            self.robbed = True

    def choose(self, view: SynView) -> Choice:
        if self.robbed and view.dealt and view.holding.rank > view.dealt.rank:
            return Choice(swap=False, why="my old card is lower, and someone else has it")
        return Choice(swap=view.holding.rank <= 6, why="I swap a 6 or lower")

    def react(self, view: ErsView) -> Reaction | None:
        if view.flip and view.flip.pattern:
            return Reaction(self.random.randint(450, 650), why=f"saw the {view.flip.pattern}")
        return None
