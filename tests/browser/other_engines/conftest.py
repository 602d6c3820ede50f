"""Safari's engine and Firefox, driven through selenium, at the real front behind wifi that can be cut."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver

from tests.browser.other_engines.phone import Phone


def installed(program):
    return shutil.which(program) or pytest.skip(f"needs {program}, which .ci/install-tools installs")


def environment(home, **more):
    """A home of its own, and no proxy."""
    kept = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    return kept | {"HOME": str(home), **more}


@pytest.fixture(scope="package")
def firefox(tmp_path_factory):
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr")
    options.add_argument("--headless")
    # No name resolves, so none of the browser's own requests leaves the machine.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    env = environment(tmp_path_factory.mktemp("firefox"))
    with webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver"), env=env)) as driver:
        yield driver


@pytest.fixture(scope="package")
def display():
    """WebKitGTK has no headless mode."""
    command = [installed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture(scope="package")
def webkit(display, tmp_path_factory):
    env = environment(tmp_path_factory.mktemp("webkit"), DISPLAY=display, WEBKIT_DISABLE_COMPOSITING_MODE="1")
    service = webdriver.WebKitGTKService(installed("WebKitWebDriver"), env=env)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with webdriver.WebKitGTK(options, service) as driver:
        yield driver


@pytest.fixture(params=["webkit", "firefox"])
def driver(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def phone(driver, wifi):
    # Selenium would otherwise wait for ever for a WebKit that has stopped answering.
    driver.command_executor.client_config.timeout = 90
    driver.set_window_size(400, 900)
    yield Phone(driver, wifi.url)
    driver.delete_all_cookies()
    driver.get("about:blank")
