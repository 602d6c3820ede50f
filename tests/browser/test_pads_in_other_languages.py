"""What a pad must do in French and German, whatever its words are."""

import pytest
from playwright.sync_api import expect

from tests.browser.pads import sit, type_scores
from tests.browser.test_score_sheets import BIRDS, at_the_panel, key_in, sheet_for
from tests.factories import Event, fresh
from tournaments.services.base.records import record_of

pytestmark = pytest.mark.slow


def save(phone):
    phone.locator("#save").tap()
    expect(phone.locator("#last-round")).to_be_visible()


@pytest.mark.parametrize(("locale", "large"), [("fr-FR", "12 500,5"), ("de-DE", "12.500,5")])
def test_scores_are_typed_and_shown_with_a_decimal_comma(new_phone, locale, large):
    match = sheet_for(3, {})
    phone = sit(new_phone(locale=locale), match, 1)
    type_scores(phone, "1,125", large, "2.5")
    expect(phone.locator("#verdict")).to_contain_text("1,125")
    save(phone)
    assert record_of(fresh(match)).rounds == ({"scores": [1.125, 12500.5, 2.5]},)


def test_a_draft_from_the_keypad_outlasts_a_change_of_language(new_phone):
    match = sheet_for(2, BIRDS)
    phone = sit(new_phone(locale="de-DE"), match, 1)
    expect(phone.locator("[data-key='.']")).to_have_text(",")
    key_in(phone, "1.5 ")
    phone.get_by_role("button", name="Français").tap()
    expect(phone.locator("html")).to_have_attribute("lang", "fr")
    expect(phone.locator(".lines__seat input").first).to_have_value("1,5")
    key_in(phone, "7 0 0 ")
    save(phone)
    assert record_of(fresh(match)).rounds == ({"sheets": [[1.5, 0], [7, 0]]},)


def test_the_sheet_editor_takes_and_shows_a_decimal_comma(new_desktop):
    event = Event(4)
    page = at_the_panel(new_desktop(locale="de-DE"), event)
    page.get_by_text("Kategorien, Gleichstand und Prüfungen").click()
    page.get_by_role("button", name="Kategorie hinzufügen").click()
    for key, typed in {"name": "Eier", "weight": "0,5", "max": "1.200,5"}.items():
        page.locator(f"[data-key={key}]").first.fill(typed)
    page.get_by_role("button", name="Einstellungen speichern").click()
    expect(page.get_by_text("Die Einstellungen wurden gespeichert")).to_be_visible()
    event.tournament.refresh_from_db()
    assert event.tournament.options["categories"] == [{"name": "Eier", "weight": 0.5, "max": 1200.5}]
    expect(at_the_panel(page, event).locator("[data-key=weight]").first).to_have_value("0,5")
