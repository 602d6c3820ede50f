"""One table in French and German, under a German panel, on a real `serve`, whose front shares its answers."""

import re
from functools import cache

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.pads import CHIPS, tap_cards, tap_chips
from tests.factories import Event, fresh
from tests.languages.catalogues import DOMAINS, MARKS, entries, forms
from tests.support.wording import PROPER_NAMES, shown_texts
from tournaments.models import Match
from tournaments.services.base.tokens import entrant_path

pytestmark = pytest.mark.slow

ONE_TABLE = {"format": "swiss", "table_size": 2, "heats": 1}
SMALLEST = {"width": 320, "height": 640}
HANDS = [["42", "x22", "200"], ["1", "16", "180"]]
WAY_IN = {"fr": ("C’est moi", "Ouvrir le bloc de score"), "de": ("Das bin ich", "Wertungsblock öffnen")}
SAVE = {"fr": "Enregistrer la manche {}", "de": "Runde {} speichern"}
SAVE_AGAIN = {"fr": "Cela s’est reproduit\xa0: enregistrer", "de": "Es war wieder so: speichern"}
WORD = re.compile(r"(?<![\w’/.-])[^\W\d_]{3,}(?![\w/])")


@pytest.fixture
def site_url(deployment, settings):
    settings.PUBLIC_URL = deployment.serve().url
    return settings.PUBLIC_URL


def words_of(texts):
    return {word for text in texts for word in WORD.findall(MARKS.sub(" ", text).lower())}


@cache
def foreign_to(language):
    """The words of the other two languages that this one's catalogues never use."""
    used = {code: [each for domain in DOMAINS for each in entries(code, domain)] for code in ("fr", "de")}
    own = words_of(text for entry in used.pop(language) for text in forms(entry.string))
    (other,) = used.values()
    return words_of(text for entry in other for text in forms(entry.id) + forms(entry.string)) - own


def read(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    shown = words_of(PROPER_NAMES.sub("", text) for text in shown_texts(page.content()))
    assert sorted(shown & foreign_to(language)) == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], page.url


def control(page, name):
    return page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name)).first


def tap(page, language, *names):
    for name in names:
        expect(control(page, name)).to_be_visible()
        read(page, language)
        control(page, name).tap()


@pytest.fixture
def open_panel(new_phone, client, site_url):
    def open_panel(event):
        panel = new_phone(locale="de-DE", viewport=SMALLEST)
        client.force_login(event.organiser.user)
        panel.context.add_cookies(
            [{"name": name, "value": each.value, "url": site_url} for name, each in client.cookies.items()]
        )
        panel.goto(reverse("admin:tournament", args=[event.tournament.slug]))
        tap(panel, "de", "Durchgang 1 einteilen", "Durchgang 1 veröffentlichen")
        expect(panel.get_by_text("Runde 1").first).to_be_visible()
        return panel

    return open_panel


def arrive(new_phone, match, seat, language):
    phone = new_phone(locale=language, viewport=SMALLEST)
    phone.goto(entrant_path(match.seats.all()[seat - 1].entrant))
    tap(phone, language, *WAY_IN[language])
    return phone


def test_a_whole_match_has_no_english_even_after_a_reload_with_no_network(
    new_phone, open_panel, browser_errors
):
    browser_errors.allow("ERR_INTERNET_DISCONNECTED")
    event = Event(2, ONE_TABLE, game="bag-of-chips", name="Zürich")
    panel = open_panel(event)
    match = Match.objects.whole().get()
    french, german = arrive(new_phone, match, 1, "fr"), arrive(new_phone, match, 2, "de")

    expect(french.locator("[data-copied]")).to_be_attached()
    tap_chips(french, CHIPS[:9])
    french.context.set_offline(True)
    french.reload()
    # Only the phone's own copy lacks the server's time.
    expect(french.locator("html[data-now]")).to_have_count(0)
    tap_chips(french, CHIPS[9:])
    tap_cards(french, HANDS)
    tap(french, "fr", SAVE["fr"].format(1))
    expect(french.locator(".bar__status")).to_contain_text("au retour de la connexion")
    read(french, "fr")
    french.context.set_offline(False)

    for number, (phone, language) in enumerate([(german, "de"), (french, "fr")], 2):
        expect(phone.locator("#last-round")).to_contain_text(f" {number - 1}, ")
        if (play_on := phone.locator("#play-on")).is_visible():
            play_on.tap()
        tap_chips(phone)
        tap_cards(phone, HANDS)
        expect(phone.locator("#verdict")).not_to_be_empty()
        tap(phone, language, SAVE[language].format(number), SAVE_AGAIN[language])
    tap(german, "de", "Ergebnis bestätigen")
    tap(french, "fr", "Voir la suite")
    expect(french.get_by_text("Vous avez gagné")).to_be_visible()
    expect(control(panel, "Endstand")).to_be_visible()
    read(panel, "de")
    assert fresh(match).status == Match.Status.CONFIRMED

    # Each asks just after the other, when the front has the other's answer at hand.
    slug = event.tournament.slug
    for address in (f"/t/{slug}/", f"/t/{slug}/seating/", f"/m/{match.pk}/"):
        for phone, language in ((french, "fr"), (german, "de")):
            phone.goto(address)
            read(phone, language)
