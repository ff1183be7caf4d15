"""Notices when config.yaml is saved."""

from pathlib import Path

from . import config


class ConfigWatch:
    """Watches every file that the settings may come from, whether or not it exists yet."""

    def __init__(self, in_force: Path | None) -> None:
        usual = (Path("config.yaml"), config.user_file(), config.PACKAGED)
        self._paths = (in_force, *usual) if in_force else usual
        self._reported = self._last_seen = self._stamps()

    def was_saved(self) -> bool:
        """Whether a file has changed, and has then stayed the same since the last call.

        An editor may empty a file or move it away first, and that must not be taken for the save.
        """
        earlier, self._last_seen = self._last_seen, self._stamps()
        if self._last_seen != earlier or earlier == self._reported:
            return False
        self._reported = earlier
        return True

    def _stamps(self) -> list[object]:
        return [_stamp(path) for path in self._paths]


def _stamp(path: Path) -> object:
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_mtime_ns, stat.st_size, stat.st_ino
