"""Every page in a made-up language, in which all that is marked comes out in Greek letters.

A word in Latin letters was then never marked, or came from a cache that ignores the language.
"""

import re
from dataclasses import replace
from string import ascii_letters

import pytest
from django.apps import apps
from django.test import Client
from django.utils import translation
from django.utils.translation import trans_real

from tests.pages.scenes import SCENES, at_desk, phone_for
from tests.pages.walk import Page, is_html
from tests.support.routes import undone
from tests.support.wording import shown_texts, untranslated
from tests.tournaments.services.base.changes.stories import STORIES
from tournaments import phrases
from tournaments.models import Tournament
from tournaments.services.clubs.passages import BLANKED

pytestmark = pytest.mark.django_db

PSEUDO = "el"
LETTERS = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
GREEK = str.maketrans(ascii_letters, LETTERS + LETTERS.upper())
# Placeholders, tags and entities.
KEPT = re.compile(r"(%(?:\(\w+\))?[.\d]*[sdrf%]|\{[^{}]*\}|<[^<>]*>|&\w+;)")
# The columns that hold what people type.
TYPED = {
    "name",
    "whole_name",
    "nickname",
    "username",
    "team",
    "title",
    "reason",
    "answer",
    "slug",
    "random_seed",
}
# Made up by the scenes and stories, and in none of those columns.
ALSO_TYPED = {
    "Birds",
    "Eggs",
    "Go",
    "Twin",
    "Pia",
    "Red",
    "Blue",
    "Late",
    "Ruled",
    "No",
    "guest",
    "Event",
    "Owl",
    "Autumn",
    "hooks.invalid",
    "It cannot work.",
    "ValueError: Broken",
}
# A season's import shows one, under the headings that its reader knows.
SAMPLE_FILE = {"date, heat, table, name, score", "Ada", "Bruno"}


def greek(message):
    parts = KEPT.split(message.rpartition("\x04")[2])
    return "".join(part if index % 2 else part.translate(GREEK) for index, part in enumerate(parts))


class Pseudo(trans_real.DjangoTranslation):
    def gettext(self, message):
        return greek(message)

    def ngettext(self, one, many, count):
        return greek(one if count == 1 else many)


@pytest.fixture(autouse=True)
def _pseudo_language(settings):
    settings.LANGUAGES = [*settings.LANGUAGES, (PSEUDO, "Ψευδο")]
    trans_real._translations[PSEUDO] = Pseudo(PSEUDO)
    yield
    trans_real._translations.pop(PSEUDO, None)


def typed_by_users():
    typed = {*ALSO_TYPED, *SAMPLE_FILE, BLANKED}
    for model in apps.get_app_config("tournaments").get_models():
        if columns := [each.name for each in model._meta.concrete_fields if each.name in TYPED]:
            typed.update(text for row in model._base_manager.values_list(*columns) for text in row)
    return {text for text in typed if isinstance(text, str)} - set(phrases._STOCK)


class Findings(dict):
    """Each text that has English in it, with the first address at which it was seen."""

    def read(self, page):
        # The projector and paper follow the tournament.
        Tournament.objects.update(language=PSEUDO)
        response = page.draw(PSEUDO)
        # The scene goes on in English, and what it stores must not stay so.
        translation.deactivate()
        if is_html(response) and (suspects := untranslated(shown_texts(response.text))):
            for text in untranslated(suspects, typed_by_users()):
                self.setdefault(text, page.address)

    def report(self):
        return "\n".join(f"{address}: {text}" for text, address in self.items())


@pytest.mark.slow
@pytest.mark.parametrize("scene", SCENES)
def test_no_page_has_english(scene):
    found = Findings()
    for page in scene():
        with undone():
            page.draw()
        with undone():
            found.read(page)
        if page.route and page.route.startswith(("admin/t/", "admin/s/")):
            # An empty form is refused, and a button says what it did.
            with undone():
                found.read(replace(page, sent={}))
    assert not found, found.report()


@pytest.mark.slow
@pytest.mark.parametrize("story", STORIES)
def test_no_change_brings_english(story):
    found = Findings()
    for event in story():
        own = event["P1"]
        found.read(next(at_desk(event, "live")))
        found.read(Page(phone := phone_for(own), "/play/"))
        for match in event.tournament.matches.shown().filter(seats__entrant=own):
            found.read(Page(phone, f"/play/m/{match.pk}/{'online/' if match.dealt else ''}table/"))
            found.read(Page(phone, f"/m/{match.pk}/"))
            found.read(next(at_desk(event, ("match", match))))
    found.read(history := next(at_desk(event, "history")))
    found.read(replace(history, address=f"/admin/clubs/{event.tournament.club_id}/history/"))
    assert not found, found.report()


@pytest.mark.slow
def test_a_sentence_that_is_not_looked_up_is_found(monkeypatch):
    found, page = Findings(), Page(Client(), "/")
    found.read(page)
    assert not found
    monkeypatch.setattr(Pseudo, "gettext", lambda self, text: text if text == "Site" else greek(text))
    found.read(page)
    assert found == {"Site": "/"}
