"""Firefox and WebKit, behind the few parts of Playwright's interface that the tests use.

Playwright drives only its own builds of those two. This drives the system's, through WebDriver.
"""
