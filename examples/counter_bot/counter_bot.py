from screwball.plugin import Bot, Choice, ErsView, Reaction, SynView


class Counter(Bot):
    """Swaps more readily at a small table, and slaps big piles faster."""

    def choose(self, view: SynView) -> Choice:
        limit = 9 - len(view.order)
        return Choice(swap=view.holding.rank <= limit, why=f"my limit here is {limit}")

    def react(self, view: ErsView) -> Reaction | None:
        if not view.flip or not view.flip.pattern:
            return None
        ms = max(400, 700 - 20 * len(view.pile)) + self.random.randint(0, 80)
        return Reaction(ms, why=f"{len(view.pile)} cards at stake")
