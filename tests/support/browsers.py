"""The system's Chromium, pointed at a live server.

Ask for `phone` or `desktop` to get a page, or call `new_phone()` and `new_desktop()` for more, each with
its own cookies. Addresses may be relative: `phone.goto("/t/demo/")`. A console error, an uncaught
exception or a request to another origin fails the test, unless `browser_errors.allow(pattern)` expects it.

Pages forbid eval, so wait with `expect(...)` and not with `wait_for_function`.
"""

import re
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.in_flight import requests_run_out

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
VENUE_HOST = "venue.test"
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    # No name resolves but our own, so a stray request is reported without leaving the machine.
    f"--host-resolver-rules=MAP {VENUE_HOST} 127.0.0.1,MAP * ~NOTFOUND,EXCLUDE localhost,EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_MS = 15_000
# htmx logs these when typing overtakes a search or an outline. A request that fails logs `sendError` too.
OVERTAKEN = ("^console: htmx:sendAbort ", "^console: htmx:afterRequest ")


class BrowserErrors:
    """What went wrong in the pages of one test."""

    def __init__(self, origin):
        self.origins = {origin}
        self.seen = []
        self.allowed = [*OVERTAKEN]

    def allow(self, *patterns):
        """Expect errors that match, such as "status of 409" or "ERR_INTERNET_DISCONNECTED"."""
        self.allowed += patterns

    def unexpected(self):
        return [
            error for error in self.seen if not any(re.search(allowed, error) for allowed in self.allowed)
        ]

    def watch(self, context):
        context.on("console", self._note_message)
        context.on("weberror", lambda thrown: self.seen.append(f"uncaught: {thrown.error}"))
        context.on("request", self._note_request)

    def _note_message(self, message):
        if message.type == "error":
            self.seen.append(f"console: {message.text} ({message.location['url']})")

    def _note_request(self, request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and f"{url.scheme}://{url.netloc}" not in self.origins:
            self.seen.append(f"request to another origin: {request.url}")


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if chromium is None:
        pytest.skip("needs a browser: install Chromium or Chrome on the PATH")
    return {**browser_type_launch_args, "executable_path": chromium, "args": FLAGS}


@pytest.fixture
def site_url(live_server, settings, transactional_db):
    """The live server's address, which players' links use too."""
    settings.PUBLIC_URL = live_server.url
    with requests_run_out():
        yield live_server.url


@pytest.fixture
def at_venue(site_url, settings, browser_errors):
    """Reach the server as phones at a venue do: over plain HTTP, which browsers trust less than localhost."""
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, VENUE_HOST]
    settings.PUBLIC_URL = f"http://{VENUE_HOST}:{urlsplit(site_url).port}"
    browser_errors.origins = {settings.PUBLIC_URL}
    return settings.PUBLIC_URL


@pytest.fixture
def browser_errors(site_url):
    return BrowserErrors(site_url)


@pytest.fixture
def open_page(browser_errors, new_context, settings):
    expect.set_options(timeout=PATIENCE_MS)

    def open_page(**options):
        context = new_context(**{"base_url": settings.PUBLIC_URL, "locale": "en-GB", **options})
        context.set_default_timeout(PATIENCE_MS)
        browser_errors.watch(context)
        return context.new_page()

    return open_page


@pytest.fixture
def new_phone(open_page):
    return lambda **options: open_page(**PHONE | options)


@pytest.fixture
def new_desktop(open_page):
    return lambda **options: open_page(**DESKTOP | options)


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def desktop(new_desktop):
    return new_desktop()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    errors = getattr(item, "funcargs", {}).get("browser_errors")
    try:
        result = yield
    except Exception as failure:
        # A script's error is often the reason that an element never appeared.
        for error in errors.unexpected() if errors else ():
            failure.add_note(error)
        raise
    if errors and errors.unexpected():
        pytest.fail("\n".join(["The browser reported:", *errors.unexpected()]), pytrace=False)
    return result
