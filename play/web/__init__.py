"""The scripts and styles that draw a table in a browser, for guests and for exported replays."""

from pathlib import Path
from typing import Final

MEDIA_TYPES: Final = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def page_files(folder: Path) -> dict[str, Path]:
    """A page's own files and the shared ones, by name, as if they were all in one folder."""
    paths = (*Path(__file__).parent.iterdir(), *folder.iterdir())
    return {path.name: path for path in paths if path.suffix in MEDIA_TYPES}
