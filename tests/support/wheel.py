"""Builds the wheel and installs it, with no network."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from .paths import CHECKOUT

PIP = [sys.executable, "-m", "pip"]


def copy_source(folder):
    ignored = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "tests", "docs")
    return shutil.copytree(CHECKOUT, folder, ignore=ignored)


def build_wheel(source, folder):
    offline = ["--no-deps", "--no-index", "--no-cache-dir", "--no-build-isolation"]
    subprocess.run([*PIP, "wheel", *offline, "-w", folder, source], check=True, capture_output=True)
    (wheel,) = folder.iterdir()
    return wheel


def install(wheel, site):
    """Into a new environment, which borrows this one's libraries but not its link to the checkout.

    Returns the `screwball` command.
    """
    venv.create(site, symlinks=sys.platform != "win32")
    folders = sysconfig.get_paths("venv", {"base": str(site), "platbase": str(site)})
    command = ["--python", site, "install", "--no-deps", "--no-index", wheel]
    subprocess.run([*PIP, *command], check=True, capture_output=True)
    borrowed = Path(folders["purelib"], "borrowed.pth")
    borrowed.write_text(sysconfig.get_path("purelib"))
    return shutil.which("screwball", path=folders["scripts"])
