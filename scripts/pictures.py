"""Makes the manual's pictures by playing the real app. Run it with `make pictures`."""

import os
import re
import sys
import tempfile
from contextlib import chdir
from functools import partial
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
FOLDER = CHECKOUT / "docs" / "pictures"
PICTURES = ("viewer-syn", "viewer-ers")
RATSCREW = (
    (0.7, ""), (0.7, "f"), (0.9, ""), (0.9, ""), (0.55, "space"), (0.9, ""), (0.7, "f"),
    (0.9, ""), (0.9, ""), (0.9, ""),
)  # fmt: skip
"""Each frame of the film: the seconds to wait, and a key to press after that."""
NEIGHBORS = (
    (1.0, ""), (1.0, ""), (0.9, ""), (1.4, ""), (1.5, ""), (1.6, ""), (1.5, "h"), (2.2, "s"),
    (1.0, ""), (1.2, ""), (1.8, ""),
)  # fmt: skip
LAST_FRAME_SECONDS = 2
_NEEDLESS = (
    r'@font-face \{.*?\}|<!--.*?-->|<defs>.*?</defs>| (clip-path|shape-rendering)=".*?"|\n\s*'
)


def take(name: str) -> None:
    from support.driver import drive
    from support.scenes import SCENES

    async def photograph(ui) -> None:
        await scene.reach(ui)
        (FOLDER / f"{name}.svg").write_text(ui.app.export_screenshot(), encoding="utf-8")

    scene = SCENES[name]
    drive(photograph, scene.opening, scene.size, **scene.options)


def film() -> None:
    from support.driver import drive
    from support.scenes import RACE, SIX

    frames: list[tuple[str, float]] = []

    async def record(steps, ui) -> None:
        stays = [seconds for seconds, _ in steps[1:]] + [LAST_FRAME_SECONDS]
        for (seconds, key), stay in zip(steps, stays, strict=True):
            await ui.wait(seconds)
            if key:
                await ui.press(key)
                await ui.wait(0.01)
            frames.append((ui.app.export_screenshot(simplify=True), stay))

    drive(partial(record, RATSCREW), RACE)
    drive(partial(record, NEIGHBORS), SIX)
    (FOLDER / "play.svg").write_text(animated(frames), encoding="utf-8")


def animated(frames: list[tuple[str, float]]) -> str:
    """One SVG in which each frame is visible in its turn."""
    total, start, groups = sum(seconds for _, seconds in frames), 0.0, []
    for picture, seconds in frames:
        times = f"0;{start / total:.4f};{(start + seconds) / total:.4f}"
        turn = (
            f'<animate attributeName="visibility" values="hidden;visible;hidden" keyTimes="{times}"'
            f' dur="{total:.1f}s" calcMode="discrete" repeatCount="indefinite"/>'
        )
        bare = re.sub(_NEEDLESS, "", picture, flags=re.S)
        groups.append(f"<g>{turn}{bare}</g>")
        start += seconds
    box = re.search(r'viewBox="[^"]+"', frames[0][0])[0]
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" shape-rendering="crispEdges" {box}>'
    return "\n".join([opening, *groups, "</svg>\n"])


if __name__ == "__main__":
    sys.path.append(str(CHECKOUT / "tests"))
    os.environ.pop("NO_COLOR", None)
    os.environ.update(TERM="xterm-256color", COLORTERM="truecolor")
    for make in (film, *(partial(take, name) for name in PICTURES)):
        with tempfile.TemporaryDirectory() as home, chdir(home):
            os.environ["SCREWBALL_HOME"] = home
            make()
