"""The coach's odds, as lines for the screen."""

from textual.content import Content

from ...ai.syn import advice
from ...ai.syn.coach import Graded, Odds
from ...engine.syn.view import SynView
from ...telling.names import Names
from ..widgets.bars import bar


def hint(view: SynView, names: Names) -> Content:
    odds = Odds.of(view)
    choices = []
    for swap, chance in ((True, odds.swap), (False, odds.stand)):
        words = f"{advice.choice_name(view, swap)} {chance:.0%}"
        if swap == odds.swap_is_best and not odds.is_close:
            choices.append(Content.styled(f"{words} (best)", "bold $good"))
        else:
            choices.append(Content.styled(words, "bold"))
    reason = advice.reason(view, odds, names.third_person())
    return Content.assemble("Chance of losing a life: ", Content(", ").join(choices), "\n", reason)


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
