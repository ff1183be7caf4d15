"""Makes the manual's pictures by playing the real app. Run it with `make pictures`."""

import os
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
PICTURES = ("syn-six", "ers-eight", "viewer-syn", "viewer-ers")


def take(name: str) -> None:
    from support.driver import drive
    from support.scenes import SCENES

    async def photograph(ui) -> None:
        await scene.reach(ui)
        (CHECKOUT / "docs" / "pictures" / f"{name}.svg").write_text(
            ui.app.export_screenshot(), encoding="utf-8"
        )

    scene = SCENES[name]
    drive(photograph, scene.opening, scene.size, **scene.options)


if __name__ == "__main__":
    sys.path.append(str(CHECKOUT / "tests"))
    os.environ.pop("NO_COLOR", None)
    (CHECKOUT / "docs" / "pictures").mkdir(exist_ok=True)
    for picture in PICTURES:
        with tempfile.TemporaryDirectory() as home, chdir(home):
            os.environ["SCREWBALL_HOME"] = home
            take(picture)
