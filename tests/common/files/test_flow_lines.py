from contextlib import suppress
from random import Random

import pytest

from screwball.common.errors import InvalidInput
from screwball.common.files import flow_lines, strict_yaml
from screwball.replays.store import SAMPLES

LINES = """\
- {do: deal, t: 0, cards: {1: 10H, 2: AS}, tells: [{seat: 2, how: says "go go go"}], to: []}
# A heading: {with} 'marks'
- {mood: null, why: two
  lines,
    t: 'null'}
- {outcome: 'false', why: 'blind: a 15% shot, isn''t it?', said: [{text: Zoë's \\n turn - 100%s}]}
"""


def test_it_reads_nesting_and_both_kinds_of_text():
    assert flow_lines.parse(LINES) == [
        {
            "do": "deal",
            "t": "0",
            "cards": {"1": "10H", "2": "AS"},
            "tells": [{"seat": "2", "how": 'says "go go go"'}],
            "to": [],
        },
        {"mood": None, "why": "two lines", "t": "null"},
        {
            "outcome": "false",
            "why": "blind: a 15% shot, isn't it?",
            "said": [{"text": "Zoë's \\n turn - 100%s"}],
        },
    ]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_it_reads_what_screwball_writes(path):
    lines = path.read_text(encoding="utf-8").partition("\nevents:\n")[2]
    assert flow_lines.parse(lines) == strict_yaml.parse(lines)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "- {t: 1, t: 2}\n",
        "- {cards: {1: AS, '1': KS}}\n",
        "- {null: x}\n",
        "- {a\n  b: c}\n",
        "- {why: }\n",
        "- {t:1}\n",
        "- {t: 1} # a comment\n",
        '- {why: "a\\tb"}\n',
        "- {why: a\x07b}\n",
        "- {t: 1}{t: 2}\n",
        "- {a: [\n- {b: c}]}\n",
        "- {t: 1}\nlabel: mine\n",
        "- {t: 1}\n- {t: 2",
        "- {a: " + "[" * 5000 + "]" * 5000 + "}\n",
    ],
    ids=lambda text: repr(text[:30]),
)
def test_any_other_form_is_left_to_the_full_reader(text):
    assert flow_lines.parse(text) is None


def test_whatever_it_reads_the_full_reader_reads_alike():
    random, read = Random(1), 0
    pieces = [*"{}[],:'\"#?&*!|>%@`~<-\\ \t\n\r\x85\xa0\u2028\ufeffa1é", ", ", ": ", "null", ""]
    for _ in range(3000):
        text = LINES
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(text))
            text = text[:at] + random.choice(pieces) + text[at + random.randint(0, 3) :]
        if quickly := flow_lines.parse(text):
            read += 1
            in_full = None
            with suppress(InvalidInput):
                in_full = strict_yaml.parse(text)
            assert quickly == in_full, text
    assert read > 200
