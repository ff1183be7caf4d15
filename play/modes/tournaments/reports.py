"""A tournament in words and tables, for both the app and the command line."""

from collections import Counter
from typing import Final

from ....common.text.sections import Section
from ....common.text.words import count_of, listed, ordinal
from ....engine.player import does
from .bracket import Bracket
from .pods import Pod
from .standings import BY_LOT, BY_POD_SIZE, BY_WINS, Standing

LISTED_ROUNDS: Final = 5
SPLITS: Final = {
    BY_LOT: "A lot split equal results, as it does in every pod of a knockout.",
    BY_POD_SIZE: "The same finish counts for more in a larger pod.",
    BY_WINS: "On equal points, whoever has won more pods is ahead.",
}


def progress_in_words(bracket: Bracket) -> str:
    if bracket.finished:
        return f"won by {listed([player.name for player in bracket.champions])}"
    if bracket.league_rounds:
        return f"round {len(bracket.rounds)} of {bracket.league_rounds}"
    return _the_round(bracket, len(bracket.rounds))


def victory_in_words(bracket: Bracket) -> str:
    names, best = [player.name for player in bracket.champions], bracket.standings()[0]
    who_wins = f"{listed(names)} share" if len(names) > 1 else does(names[0], "win")
    if bracket.league_rounds:
        return f"{who_wins} the league with {count_of(best.points, 'point')}!"
    if bracket.rounds[-1][0].is_level(best.entrant):
        return f"{who_wins} the knockout by lot, after a level final!"
    return f"{who_wins} the knockout, first of {len(bracket.entrants)}!"


def pod_in_words(bracket: Bracket, pod: Pod) -> str:
    """A pod's finishing order, as in `Ann > Bo = Cy > Di`."""
    text = ""
    for position, entrant in enumerate(pod.order, 1):
        sign = " = " if pod.place_of(entrant) < position else " > "
        text += (sign if text else "") + bracket.player(entrant).name
    return text


def result_in_words(bracket: Bracket, standing: Standing) -> str:
    """A league's latest finishes, or how far an entrant has got in a knockout."""
    finishes, where = standing.finishes, _the_round(bracket, standing.round)
    if bracket.league_rounds:
        marks = [str(place) for place in finishes]
        if len(marks) > LISTED_ROUNDS:
            marks = ["…", *marks[1 - LISTED_ROUNDS :]]
        return " ".join(marks) or "-"
    if len(finishes) < standing.round:
        begun = any(pod.replay and standing.entrant in pod.entrants for pod in bracket.rounds[-1])
        return f"{'playing' if begun else 'to play'} in {where}"
    return f"{ordinal(finishes[-1])} in {where}"


def standings_section(bracket: Bracket) -> Section:
    standings, is_league = bracket.standings(), bool(bracket.league_rounds)
    sharing = Counter(each.place for each in standings)
    splits = [reason for reason in SPLITS if any(each.split_by == reason for each in standings)]
    rows = []
    for each in standings:
        place = f"{each.place}=" if sharing[each.place] > 1 else str(each.place)
        row: list[object] = [
            place if each.place and each.finishes else "-",
            bracket.player(each.entrant).name,
            result_in_words(bracket, each),
        ]
        row += [each.split_by] if splits else []
        row += [each.wins] if is_league else []
        rows.append([*row, each.points])
    words = ["#", "Name", "Finishes" if is_league else "Result", *(["Split by"] if splits else [])]
    figures = ["Wins", "Points"] if is_league else ["Points"]
    title = "League table" if is_league else "Standings"
    return Section(title, words + figures, rows, [SPLITS[each] for each in splits], len(words))


def _the_round(bracket: Bracket, number: int) -> str:
    name = bracket.round_name(number - 1).lower()
    return "the final" if name == "final" else name
