"""One window of a browser."""

import time
from contextlib import contextmanager
from types import SimpleNamespace

from selenium.webdriver import ActionChains, Keys

from .locator import CALL, Finder
from .waiting import wait_until

_KEYS = {
    "Enter": Keys.ENTER,
    "Space": " ",
    "Home": Keys.HOME,
    "End": Keys.END,
    "ArrowRight": Keys.ARROW_RIGHT,
}
_NOTE_FAULTS = """() => {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
}"""


class Page(Finder):
    def __init__(self, context, window):
        super().__init__(self)
        self.context = context
        self.window = window
        self.keyboard = SimpleNamespace(press=self._press)

    def enter(self, frame=None):
        return self.context.enter(self.window, frame)

    @property
    def url(self):
        return self.enter().current_url

    def goto(self, url):
        self._load(lambda driver: driver.get(url))

    def reload(self):
        self._load(lambda driver: driver.refresh())

    def _load(self, navigate):
        self.collect_faults()
        navigate(self.enter())
        self.evaluate(_NOTE_FAULTS)

    def collect_faults(self):
        self.context.faults += self.evaluate("() => window.faults?.splice(0) ?? []")

    def frame_locator(self, css):
        return Finder(self, frame=css)

    def evaluate(self, function, argument=None):
        return self.enter().execute_script(CALL.format(function), argument)

    def wait_for_function(self, function):
        wait_until(lambda: self.evaluate(function), bool)

    def wait_for_timeout(self, ms):
        time.sleep(ms / 1000)

    def set_viewport_size(self, size):
        self.context.resize(self.enter(), **size)
        read = "() => ({ width: innerWidth, height: innerHeight })"
        wait_until(lambda: self.evaluate(read), lambda seen: seen == size)

    def _press(self, key):
        assert len(key) == 1 or key in _KEYS, f"add {key} to the keys"
        ActionChains(self.enter()).send_keys(_KEYS.get(key, key)).perform()

    @contextmanager
    def expect_download(self):
        folder = self.context.downloads
        saved = SimpleNamespace()
        yield saved
        (path,) = wait_until(lambda: list(folder.iterdir()), _is_one_whole_file)
        moved = path.rename(folder.parent / f"{time.monotonic_ns()}{path.suffix}")
        saved.value = SimpleNamespace(path=lambda: moved)


def _is_one_whole_file(files):
    """A browser reserves the name with an empty file, and writes to another beside it."""
    return len(files) == 1 and files[0].suffix in (".yaml", ".html") and files[0].stat().st_size
