"""The coach's odds, as lines for the screen."""

from textual.content import Content

from ...ai.syn import advice
from ...ai.syn.coach import Graded, Odds
from ...engine.syn.view import SynView
from ..widgets.bars import bar
from ..widgets.names import Cast


def hint(view: SynView, cast: Cast) -> Content:
    odds = Odds.of(view)
    parts: list[str | tuple[str, str]] = ["Chance of losing a life: "]
    for swap, chance in ((True, odds.swap), (False, odds.stand)):
        best = swap == odds.swap_is_best and not odds.is_close
        words = f"{advice.choice_name(view, swap)} {chance:.0%}{' (best)' * best}"
        parts += [(words, "bold $good" if best else "bold"), ", " * swap]
    return Content.assemble(*parts, "\n", advice.reason(view, odds, cast.third_person()))


def graded_odds(decision: Graded) -> Content:
    view, odds = decision.view, decision.odds
    line = Content.styled("Loses a life: ", "$quiet")
    for swap, chance in ((True, odds.swap), (False, odds.stand)):
        style = "$good" if swap == odds.swap_is_best or odds.is_close else "$bad"
        line += bar(advice.choice_name(view, swap), chance, 10, f"{chance:<5.0%}", style) + " "
    if decision.cost:
        return line + Content.styled(
            f"{decision.grade} +{decision.cost * 100:.0f} pts", "bold $bad"
        )
    return line + Content.styled("✓ good move", "bold $good")
