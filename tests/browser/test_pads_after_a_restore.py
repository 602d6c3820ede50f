"""The server is restored from a backup while rounds wait on a phone."""

from io import BytesIO

import pytest
from playwright.sync_api import expect

from tests.browser.pads import press, save, sit, status, type_scores
from tests.factories import Event, fresh
from tests.tournaments.server.backups.test_backups import backup
from tournaments.server.backups.restoring import restore
from tournaments.services.base.records import record_of

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("at_venue")]


@pytest.fixture
def match(browser_errors, settings, tmp_path):
    settings.HOME = tmp_path
    browser_errors.allow("ERR_INTERNET_DISCONNECTED")
    return Event(2, options={"rounds": 3}).seat()[0]


def scores(match):
    return [round["scores"] for round in record_of(fresh(match)).rounds]


def test_a_waiting_round_is_stored_in_the_restored_match(phone, match):
    sit(phone, match, 1)
    data = backup()
    phone.context.set_offline(True)
    type_scores(phone, 5, 70)
    press(phone, "Save round 1")
    expect(status(phone)).to_contain_text("will be sent")

    restore(BytesIO(data), replace=True)
    phone.context.set_offline(False)

    expect(status(phone)).to_contain_text("Round 1 is saved")
    assert scores(match) == [[5, 70]]


def test_it_waits_behind_a_round_that_the_restore_undid(phone, match):
    sit(phone, match, 1)
    data = backup()
    type_scores(phone, 1, 2)
    save(phone, 1)
    phone.context.set_offline(True)
    type_scores(phone, 5, 70)
    press(phone, "Save round 2")
    expect(status(phone)).to_contain_text("will be sent")

    restore(BytesIO(data), replace=True)
    phone.context.set_offline(False)

    expect(phone.locator("#round-heading")).to_have_text("Round 1")
    type_scores(phone, 1, 2)
    press(phone, "Save round 1")
    expect(status(phone)).to_contain_text("Round 2 is saved")
    assert scores(match) == [[1, 2], [5, 70]]
