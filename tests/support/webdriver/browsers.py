"""Each phone is a whole browser, so that it has storage of its own. Tests reuse them."""

import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from .page import Page
from .waiting import eventually


def _program(name):
    path = shutil.which(name)
    assert path, f"{name} is not on the PATH; `make test-browsers` sets it up"
    return path


class Phone:
    def __init__(self, folder):
        self.downloads = folder / "downloads"
        self.downloads.mkdir()
        self.driver = self.start()
        self.pages = []
        self.faults = []
        self.viewport = None
        self._first_window = self.driver.current_window_handle
        self._place = (self._first_window, None)

    def new_page(self):
        window = self._first_window
        if self.pages:
            # Behind another tab, a page would count as away.
            self.driver.switch_to.new_window("window")
            window = self.driver.current_window_handle
            self._place = None
        page = Page(self, window)
        self.pages.append(page)
        page.set_viewport_size(self.viewport)
        return page

    def enter(self, window, frame):
        if self._place != (window, frame):
            self.driver.switch_to.window(window)
            if frame:
                element = eventually(lambda: self.driver.find_element(By.CSS_SELECTOR, frame))
                self.driver.switch_to.frame(element)
            self._place = (window, frame)
        return self.driver

    def close(self):
        """The next test's host has another port, so it will find no storage."""
        while self.pages:
            page = self.pages.pop()
            page.goto("about:blank")
            if self.pages:
                page.enter().close()


class Firefox(Phone):
    def start(self):
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr") or _program("firefox")
        options.add_argument("-headless")
        options.accept_insecure_certs = True
        options.enable_bidi = True
        options.set_preference("browser.download.folderList", 2)
        options.set_preference("browser.download.dir", str(self.downloads))
        options.set_preference("browser.download.alwaysOpenPanel", False)
        options.set_preference("services.settings.server", "data:,#remote-settings-dummy/v1")
        return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))

    def resize(self, driver, **size):
        """Its window cannot be made as narrow as a phone, but the page inside can."""
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)


class WebKit(Phone):
    def start(self):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(Path(__file__).with_name("webkit_window.py"))
        options.add_argument(str(self.downloads))
        options.accept_insecure_certs = True
        options.set_capability("browserName", "phone")
        return webdriver.WebKitGTK(options, WebKitService(_program("WebKitWebDriver")))

    def resize(self, driver, **size):
        driver.set_window_size(**size)


class Browser:
    def __init__(self, name, new_folder):
        self._kind = {"firefox": Firefox, "webkit": WebKit}[name]
        self._new_folder = new_folder
        self._phones = []

    def new_phone(self, viewport, faults):
        phone = next((each for each in self._phones if not each.pages), None)
        if not phone:
            phone = self._kind(self._new_folder())
            self._phones.append(phone)
        phone.viewport = viewport
        phone.faults = faults
        return phone

    def close(self):
        for phone in self._phones:
            phone.driver.quit()
