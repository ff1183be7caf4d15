"""Each seat's chance of winning the whole game, if every round is played by the solution."""

from collections.abc import Mapping

from ....engine.syn.rules import SynRules


def win_chances(rules: SynRules, lives: Mapping[int, int], dealer: int) -> dict[int, float]:
    """By seat, from the start of a round. Joint winners each count as winning.

    This needs the solution for every table size up to the number of living seats.
    Once the bus has gone, the `rules` must be without it.
    """
    # Imported late, because it needs numpy.
    from .lives import chances_by_lives

    chances = dict.fromkeys(lives, 0.0)
    living = [seat for seat in sorted(lives) if lives[seat] > 0]
    if living:
        # The deal skips seats that are out.
        last = next((place for place, seat in enumerate(living) if seat >= dealer), 0)
        order = living[last + 1 :] + living[: last + 1]
        table = chances_by_lives(rules, len(order), max(rules.lives, *lives.values()))
        row = table[tuple(lives[seat] - 1 for seat in order)]
        chances.update(zip(order, row.tolist(), strict=True))
    return chances
