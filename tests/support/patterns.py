"""Random slap patterns, and what they mean, worked out without the code under test."""

import re
from itertools import product
from random import Random

from screwball.engine.cards import DECK, JOKER

NAMES = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
WORDS = "x x x x y y x+1 x-1 y+2 x+12 ? ? 7 7 A K T joker".split()


def any_pattern(seed):
    random = Random(seed)
    sizes = random.choices([1, 2, 2, 2, 3, 3, 4, 8], k=random.choice([1, 1, 2, 3]))
    return [" ".join(random.choices(WORDS, k=size)) for size in sizes]


def _fits(way, pile):
    words = re.sub(r"\s*([+-])\s*", r"\1", way).replace("T", "10").split()
    letters = sorted({word[0] for word in words if re.match(r"[a-z]\b", word)})
    top = [card.rank_name for card in pile[-len(words) :]]

    def meaning(word, ranks):
        if re.match(r"[a-z]\b", word):
            return NAMES[(ranks[letters.index(word[0])] + int(word[1:] or 0)) % 13]
        return word.lower() if len(word) > 2 else word

    return len(top) == len(words) and any(
        all(
            word == "?" or meaning(word, ranks) == name
            for word, name in zip(words, top, strict=True)
        )
        for ranks in product(range(13), repeat=len(letters))
    )


def check_against_the_oracle(pattern, texts, random, piles):
    """On its example, and on piles that are one card away from it."""
    ways = ",".join(texts).split(",")
    assert _fits(ways[0], pattern.example)
    for _ in range(piles):
        pile = [*random.sample(DECK, random.randrange(3)), *pattern.example]
        pile[random.randrange(len(pile))] = random.choice([*DECK, *[JOKER] * 6])
        pile = pile[random.choice([0, 0, len(pile) // 2]) :]
        assert pattern.matches(pile) == any(_fits(way, pile) for way in ways), (ways, pile)
