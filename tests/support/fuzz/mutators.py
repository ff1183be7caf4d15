"""Seeded damage to text and to bytes."""

import re

WORDS = [
    *"0 1 -1 2 3 7 13 007 1.5 .5 1e3 1e99 1e999 nan inf .inf 0x10 1_000 1,5 50% 200% ٣ ² ß".split(),
    *"~ null none true no [] {} [a] [[1]] {a:} '' &a *a << ! !!str !!null !!set !%ED%A0%80".split(),
    *"AS 10H 5c JOKER ? end flip slap deal ers syn textbook extends double hard é 😀".split(),
    *"high low passes stops lose bus past fined 12".split(),
    *r'"\ud83d\ude00" \ud83d\ude00 "\ud83d" "\UFFFFFFFF" "\0" "\e[2J" "a\nb"'.split(),
    "",
    "9" * 25,
    "9" * 5000,
    "a." * 2000,
    "[" * 40,
    "{a: 1}",
    ">\n      folded\n      text\n",
    "0001-01-01T00:00:00+23:00",
    "9999-12-31T23:59:59",
]
MARKS = [*" \t\n\r:,-./=@#%&*!|>'\"\\[]{}?\0\x1b\x7f\x85\xa0\u2028\ufeff\udce9", ": ", "\n---\n"]
_WORD = re.compile(r"[\w.%+]+")


def mutate_text(text, random):
    for _ in range(random.choice((1, 1, 1, 2, 3))):
        text = random.choice(_CHANGES)(text, random)
    return text


def mutate_notation(text, random):
    """Half of the time within the notation's own words, which gets further into it."""
    if random.random() < 0.5:
        return mutate_text(text, random)
    words = text.split()
    words[random.randrange(len(words))] = random.choice(
        [*"? x y x+1 y-12 x+13 j a 7 T A , joker".split(), "x x", "? ?", ""]
    )
    return " ".join(words)


def mutate_bytes(data, random):
    """Half of the time as text, which gets further into a parser."""
    if random.random() < 0.5:
        return scramble(data, random)
    return as_bytes(mutate_text(data.decode(errors="surrogateescape"), random))


def as_bytes(text):
    return text.encode(errors="surrogateescape")


def scramble(data, random):
    at = random.randrange(len(data))
    flipped = bytes([data[at] ^ 1 << random.randrange(8)])
    return random.choice(
        [
            data[:at] + flipped + data[at + 1 :],
            data[:at] + random.randbytes(random.randint(1, 4)) + data[at + 1 :],
            data[:at] + data[at + random.randint(1, 8) :],
            data[:at],
        ]
    )


def _swap_word(text, random):
    words = list(_WORD.finditer(text))
    if not words:
        return random.choice(WORDS)
    old = random.choice(words)
    new = random.choice(WORDS) if random.random() < 0.6 else random.choice(words)[0]
    return text[: old.start()] + new + text[old.end() :]


def _insert(text, random):
    at = random.randint(0, len(text))
    return text[:at] + random.choice(random.choice((MARKS, MARKS, WORDS))) + text[at:]


def _delete_or_repeat(text, random):
    start = random.randint(0, len(text))
    end = start + random.randint(1, 8)
    return text[:start] + text[start:end] * random.choice((0, 0, 2, 30)) + text[end:]


def _move_line(text, random):
    lines = text.split("\n")
    line = lines.pop(random.randrange(len(lines)))
    for _ in range(random.randrange(3)):
        lines.insert(random.randint(0, len(lines)), line)
    return "\n".join(lines)


_CHANGES = (_swap_word, _swap_word, _swap_word, _insert, _delete_or_repeat, _move_line)
