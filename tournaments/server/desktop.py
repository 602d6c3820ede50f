"""Opening a page in the browser of the person who started the server."""

import os
import sys
import webbrowser
from pathlib import Path
from threading import Thread

CONTAINER_MARKS = ("/.dockerenv", "/run/.containerenv")


def has_desktop() -> bool:
    """Whether someone is sitting at this machine. Services, scripts and tests have no terminal."""
    if not sys.stdout.isatty() or "SSH_CONNECTION" in os.environ:
        return False
    if any(Path(mark).exists() for mark in CONTAINER_MARKS):
        return False
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def open_page(url: str) -> Thread | None:
    """Open a browser, in a thread because some do not return until they are closed."""
    if not has_desktop():
        return None
    thread = Thread(target=webbrowser.open, args=[url], daemon=True)
    thread.start()
    return thread
