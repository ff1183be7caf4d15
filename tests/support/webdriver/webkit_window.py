#!/usr/bin/python3
"""A bare WebKitGTK window for WebDriver, which saves downloads in the folder that it is given.

WebKit's own MiniBrowser cannot be made as narrow as a phone, and asks where to save each file.
It runs on the system's Python, which has the bindings.
"""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402


def open_window(_session):
    view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
    window = Gtk.Window(child=view)
    view.connect("close", lambda _: window.destroy())
    window.show_all()
    return view


def start(_context, session):
    about = WebKit2.ApplicationInfo()
    about.set_name("phone")
    session.set_application_info(about)
    session.connect("create-web-view", open_window)
    session.connect("will-close", Gtk.main_quit)


def save(download, name):
    download.set_destination(Path(sys.argv[1], name).as_uri())
    return True


context = WebKit2.WebContext.new_ephemeral()
context.set_automation_allowed(True)
context.connect("automation-started", start)
context.connect(
    "download-started", lambda _, download: download.connect("decide-destination", save)
)
Gtk.main()
