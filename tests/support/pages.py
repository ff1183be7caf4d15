"""Reads an exported page without a browser."""

import gzip
import json
import re
from base64 import b64decode
from copy import deepcopy

from support.commands import screwball
from support.paths import FROZEN

AWKWARD = '</script><!--<b id="x">\'$film & ${script}'


def exported(replay, page, *options):
    result = screwball("export", replay, "-o", page, *options)
    assert result.exit_code == 0, result.output
    return page


def unpacked(page, part):
    packed = re.search(rf'id="{part}" type="application/gzip">(.*?)<', page.read_text("utf-8"))
    return gzip.decompress(b64decode(packed[1]))


def film_in(page):
    return json.loads(unpacked(page, "film"))


def frames_in(page, view=0):
    def apply(old, change):
        if old is None or not isinstance(change, dict):
            return deepcopy(change)
        for key, part in change.items():
            key = int(key) if isinstance(old, list) else key
            old[key] = apply(old[key], part)
        return old

    frames = [None]
    for change in film_in(page)["views"][view]["changes"]:
        frames.append(apply(deepcopy(frames[-1]), change))
    return frames[1:]


def awkward_replay(folder, words=AWKWARD):
    """Its label, Otto's name, and the note and talk on its second event are all like markup."""
    quoted = json.dumps(words)
    header, events = (FROZEN / "syn.yaml").read_text("utf-8").split("events:\n")
    lines = events.splitlines()
    lines[1] = f"{lines[1][:-1]}, note: {quoted}, said: [{{seat: 1, text: {quoted}}}]}}"
    header = f"label: {quoted}\n" + header.replace("name: Otto", f"name: {quoted}")
    path = folder / "awkward.yaml"
    path.write_text(f"{header}events:\n" + "\n".join(lines) + "\n", "utf-8")
    return path


def unfinished_replay(folder, more_header=""):
    text = (FROZEN / "syn.yaml").read_text("utf-8")
    path = folder / "left.yaml"
    path.write_text(more_header + text[: text.index("- {do: stand")], "utf-8")
    return path
