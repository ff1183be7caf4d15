"""Makes the manual's pictures by playing the real app. Run it with `make pictures`."""

import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from functools import partial
from pathlib import Path

from screwball.play.online.invite import Invite
from screwball.play.online.listening import Address
from screwball.play.table.plan import Plan
from screwball.replays.store import SAMPLES
from screwball.tui.shell import places

CHECKOUT = Path(__file__).resolve().parent.parent
FOLDER = CHECKOUT / "docs" / "pictures"
sys.path.append(str(CHECKOUT / "tests"))

from support.driver import drive, table  # noqa: E402
from support.network import SECRET, Friend  # noqa: E402
from support.scenes import RACE, SCENES, Scene, viewer  # noqa: E402

TELL = table("syn", "otto,pip,mabel", deal="3C 9D QH 6S 7C", seed=1, bots_first=2)
"""Pip passes you a 3, and Mabel's tell gives her Queen away."""

NEIGHBORS = (
    (0.9, ""), (0.7, ""), (1.5, ""), (3.0, "s"), (0.3, ""), (0.6, ""), (2.7, ""), (0.7, ""),
    (1.0, ""), (1.6, ""),
)  # fmt: skip
"""Each frame of the film: the seconds to wait, and a key to press after that."""
RATSCREW = (
    (0.7, ""), (0.7, "f"), (0.9, ""), (0.9, ""), (0.55, "space"), (0.5, ""),
)  # fmt: skip
LAST_FRAME_SECONDS = 2.5
_NEEDLESS = (
    r'@font-face \{.*?\}|<!--.*?-->|<defs>.*?</defs>| (clip-path|shape-rendering)=".*?"|\n\s*'
)


def friends_arrive(ui) -> None:
    party = ui.app.game
    Friend(party.room, "Ann", secret=party.invite.secret)
    Friend(party.room, "Bo", secret=party.invite.secret, device="browser")
    party.invite = Invite("http://192.168.1.20:7777/", SECRET)


HOSTING = places.HostTable(Plan("syn", (), ("Sam",), ("otto",)), Address("127.0.0.1", 0))
PICTURES = {
    "table": Scene(TELL, (3,)),
    "waiting-room": Scene(HOSTING, (friends_arrive,)),
    "viewer": Scene(partial(viewer, SAMPLES / "six-neighbors.yaml"), ("n",)),
    "bots": SCENES["bots"],
}


@contextmanager
def empty_home() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as home, chdir(home):
        os.environ["SCREWBALL_HOME"] = home
        yield


def photograph(scene: Scene) -> str:
    pictures: list[str] = []

    async def take(ui) -> None:
        await scene.reach(ui)
        pictures.append(ui.app.export_screenshot(simplify=True))

    with empty_home():
        drive(take, scene.opening, scene.size, **scene.options)
    return crisp(pictures[0])


def film() -> str:
    frames: list[tuple[str, float]] = []

    async def record(steps, ui) -> None:
        stays = [seconds for seconds, _ in steps[1:]] + [LAST_FRAME_SECONDS]
        for (seconds, key), stay in zip(steps, stays, strict=True):
            await ui.wait(seconds)
            if key:
                await ui.press(key)
                await ui.wait(0.01)
            frames.append((ui.app.export_screenshot(simplify=True), stay))

    for opening, steps in ((TELL, NEIGHBORS), (RACE, RATSCREW)):
        with empty_home():
            drive(partial(record, steps), opening)
    return animated(frames)


def bare(picture: str) -> str:
    """It fetches no font, and is much smaller. Blocks are outlined, to close the seams between."""
    picture = re.sub(r"fill: (#\w+)", r"fill: \1;color: \1", picture)
    picture = re.sub(r">(?=(?:[▄▀█]|&#160;)+</text>)", ' stroke="currentColor">', picture)
    return re.sub(_NEEDLESS, "", picture, flags=re.S)


def crisp(picture: str) -> str:
    return bare(picture).replace("<svg ", '<svg shape-rendering="crispEdges" ', 1) + "\n"


def animated(frames: list[tuple[str, float]]) -> str:
    """One SVG in which each frame is visible in its turn."""
    total, start, groups = sum(seconds for _, seconds in frames), 0.0, []
    for picture, seconds in frames:
        times = f"0;{start / total:.4f};{(start + seconds) / total:.4f}"
        turn = (
            f'<animate attributeName="visibility" values="hidden;visible;hidden" keyTimes="{times}"'
            f' dur="{total:.1f}s" calcMode="discrete" repeatCount="indefinite"/>'
        )
        groups.append(f"<g>{turn}{bare(picture)}</g>")
        start += seconds
    box = re.search(r'viewBox="[^"]+"', frames[0][0])[0]
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" shape-rendering="crispEdges" {box}>'
    return "\n".join([opening, *groups, "</svg>\n"])


if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    os.environ.update(TERM="xterm-256color", COLORTERM="truecolor")
    (FOLDER / "play.svg").write_text(film(), encoding="utf-8")
    for name, scene in PICTURES.items():
        (FOLDER / f"{name}.svg").write_text(photograph(scene), encoding="utf-8")
