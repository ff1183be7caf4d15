"""A way to find elements, what can be done to them, and what can be expected of them."""

import re
from pathlib import Path

from selenium.webdriver.support.select import Select

from .waiting import eventually, wait_until

_FIND = Path(__file__).with_name("find.js").read_text("utf-8")
_SHARE_IN_SIGHT = """(element) => new Promise((resolve) => {
  new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio)).observe(element);
})"""
CALL = "return ({})(...arguments)"


def _words(wanted):
    """A string matches any part of a text, in any case."""
    if isinstance(wanted, str):
        return {"source": re.escape(wanted), "flags": "i"}
    return {"source": wanted.pattern, "flags": ""}


class Finder:
    def __init__(self, page, frame=None, steps=()):
        self._page = page
        self._frame = frame
        self._steps = steps

    def _then(self, step, detail):
        return Locator(self._page, self._frame, (*self._steps, (step, detail)))

    def locator(self, css):
        return self._then("css", css)

    def get_by_role(self, role, name=None):
        found = self._then("role", role)
        return found._then("named", _words(name)) if name else found

    def get_by_text(self, text):
        return self._then("text", _words(text))

    def get_by_label(self, text):
        return self._then("label", _words(text))


class Locator(Finder):
    def filter(self, has_text):
        return self._then("having", _words(has_text))

    def nth(self, index):
        return self._then("nth", index)

    @property
    def first(self):
        return self.nth(0)

    @property
    def last(self):
        return self.nth(-1)

    def all(self):
        return [self.nth(index) for index in range(self.count())]

    def count(self):
        return len(self.found())

    def found(self):
        return self._page.enter(self._frame).execute_script(_FIND, self._steps)

    def only(self):
        found = self.found()
        assert len(found) == 1, f"{len(found)} elements match {self._steps}"
        return found[0]

    def _use(self, action):
        def attempt():
            found = self.only()
            assert found["visible"], f"{self._steps} is hidden"
            assert found["enabled"], f"{self._steps} is disabled"
            element = found["element"]
            # WebDriver would scroll it only to the edge, which may be under a sticky part.
            element.parent.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
            action(element)

        eventually(attempt)

    def click(self):
        self._use(lambda element: element.click())

    tap = click
    """Neither browser has a touch screen to imitate."""

    def fill(self, text):
        self._use(lambda element: element.clear())
        self._use(lambda element: element.send_keys(text))

    def select_option(self, label):
        self._use(lambda element: Select(element).select_by_visible_text(label))

    def evaluate(self, function, argument=None):
        def attempt():
            element = self.only()["element"]
            return element.parent.execute_script(CALL.format(function), element, argument)

        return eventually(attempt)

    def focus(self):
        self.evaluate("(element) => element.focus()")

    def dispatch_event(self, kind):
        self.evaluate("(element, kind) => element.dispatchEvent(new MouseEvent(kind))", kind)

    def scroll_into_view_if_needed(self):
        self.evaluate("(element) => element.scrollIntoView({ block: 'nearest' })")

    def get_attribute(self, name):
        return self.evaluate("(element, name) => element.getAttribute(name)", name)

    def inner_text(self):
        return self.evaluate("(element) => element.innerText")

    def text_content(self):
        return self.evaluate("(element) => element.textContent")

    def bounding_box(self):
        return self.evaluate("(element) => element.getBoundingClientRect().toJSON()")


class Expectation:
    def __init__(self, locator):
        self._locator = locator

    def _fact(self, fact, is_right):
        wait_until(lambda: self._locator.only()[fact], is_right)

    def to_be_visible(self):
        self._fact("visible", bool)

    def to_be_hidden(self):
        wait_until(self._locator.found, lambda found: not any(each["visible"] for each in found))

    def to_be_enabled(self):
        self._fact("enabled", bool)

    def to_be_disabled(self):
        self._fact("enabled", lambda enabled: not enabled)

    def not_to_be_empty(self):
        self._fact("text", bool)

    def to_contain_text(self, words):
        pattern = words if isinstance(words, re.Pattern) else re.compile(re.escape(words))
        self._fact("text", pattern.search)

    def not_to_contain_text(self, words):
        self._fact("text", lambda text: words not in text)

    def to_have_text(self, words):
        self._fact("text", words.search if isinstance(words, re.Pattern) else words.__eq__)

    def to_have_value(self, wanted):
        self._fact("value", lambda value: value == wanted)

    def to_have_attribute(self, name, wanted):
        wait_until(lambda: self._locator.get_attribute(name), lambda value: value == wanted)

    def to_have_count(self, wanted):
        wait_until(self._locator.count, lambda count: count == wanted)

    def to_have_css(self, name, wanted):
        read = "(element, name) => getComputedStyle(element).getPropertyValue(name)"
        wait_until(lambda: self._locator.evaluate(read, name), lambda value: value == wanted)

    def to_be_in_viewport(self, ratio=0.001):
        wait_until(lambda: self._locator.evaluate(_SHARE_IN_SIGHT), lambda share: share >= ratio)
