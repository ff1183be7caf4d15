"""A page changes in its own time, so every question is asked until it has the right answer."""

import time

from selenium.common import exceptions

PATIENCE_SECONDS = 20
_NOT_YET = (
    AssertionError,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
)


def eventually(attempt):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return attempt()
        except _NOT_YET:
            if time.monotonic() > deadline:
                raise
        time.sleep(0.05)


def wait_until(read, is_right):
    def attempt():
        seen = read()
        assert is_right(seen), f"the page still has {seen!r}"
        return seen

    return eventually(attempt)
