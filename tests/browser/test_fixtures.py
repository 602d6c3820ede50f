"""The watch that every browser test relies on."""

import re

import pytest
from playwright.sync_api import Error, expect


def test_errors_and_outside_requests_are_noticed(phone, browser_errors):
    phone.goto("/admin/login/")
    assert browser_errors.unexpected() == []

    with phone.expect_event("pageerror"):
        phone.evaluate("setTimeout(() => { throw new Error('boom') })")
    with phone.expect_console_message():
        phone.evaluate("console.error('grumble')")
    with phone.expect_event("requestfailed"), pytest.raises(Error):
        phone.goto("http://127.0.0.1:1/")

    assert [error.partition(":")[0] for error in browser_errors.unexpected()] == [
        "uncaught",
        "console",
        "request to another origin",
    ]
    browser_errors.allow("boom", "grumble", "another origin")


def test_a_venue_is_not_a_secure_context_yet_signing_in_works(at_venue, desktop, admin_user):
    desktop.goto("/admin/")
    assert desktop.evaluate("isSecureContext") is False

    desktop.fill("[name=username]", "admin")
    desktop.fill("[name=password]", "password")
    desktop.press("[name=password]", "Enter")

    expect(desktop).not_to_have_url(re.compile("login"))
