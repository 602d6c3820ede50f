import gettext
import shutil
from collections import Counter

import pytest
from babel.messages.catalog import Message
from django.core.management import call_command

from tests.languages.catalogues import DOMAINS, LOCALE, MARKS, ROOT, TRANSLATED, entries, forms, path_of

every_catalogue = pytest.mark.parametrize(
    ("language", "domain"), [(language, domain) for language in TRANSLATED for domain in DOMAINS]
)


def marks(text):
    return Counter(mark for mark in MARKS.findall(text) if mark != "%%")


def fault_in(entry):
    english, translated = forms(entry.id), forms(entry.string)
    if entry.fuzzy or not all(translated):
        return "is not translated"
    allowed = {mark for text in english for mark in marks(text)}
    for text, own in zip(english, translated, strict=True):
        lost, added = set(marks(text)) - set(marks(own)), set(marks(own)) - allowed
        tags_differ = [mark for mark in allowed if mark[0] == "<" and marks(own)[mark] != marks(text)[mark]]
        if lost or added or tags_differ:
            return f"differs in {sorted({*lost, *added, *tags_differ})}"
        # A translation in a template is not escaped, and may stand inside an attribute.
        if set(MARKS.sub("", own)) & set('"<>') - set(MARKS.sub("", text)):
            return "has markup of its own"
    return None


@every_catalogue
def test_every_entry_is_translated_with_its_placeholders(language, domain):
    assert {entry.id: fault for entry in entries(language, domain) if (fault := fault_in(entry))} == {}


@pytest.mark.parametrize(
    ("english", "french", "fault"),
    [
        ("Table %(number)s", "", "is not translated"),
        ("Table %(number)s", "Table %(numéro)s", "differs in ['%(number)s', '%(numéro)s']"),
        ("{seat} wins.", "Il gagne.", "differs in ['{seat}']"),
        ("<b>Go</b>", "<b>Allez", "differs in ['</b>']"),
        ("Say so", 'Dites "oui"', "has markup of its own"),
        (("One heat", "{count} heats"), ("{count} ronde", "{count} rondes"), None),
    ],
)
def test_the_check_finds_each_kind_of_fault(english, french, fault):
    assert fault_in(Message(english, french)) == fault


@every_catalogue
def test_the_compiled_catalogue_is_the_written_one(language, domain):
    with path_of(language, domain).with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    stale = []
    for entry in entries(language, domain):
        ids = [entry.context, *forms(entry.id)] if entry.context else forms(entry.id)
        if entry.pluralizable:
            found = [(compiled.npgettext if entry.context else compiled.ngettext)(*ids, n) for n in (1, 2)]
        else:
            found = [(compiled.pgettext if entry.context else compiled.gettext)(*ids)]
        if found != forms(entry.string):
            stale.append(entry.id)
    assert stale == []


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("xgettext"), reason="needs GNU gettext")
def test_the_catalogues_hold_exactly_what_the_source_marks(tmp_path, monkeypatch):
    for package in ("games", "roundkeeper", "scoring", "seeds", "tournaments"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.chdir(tmp_path)
    fresh = tmp_path / LOCALE.relative_to(ROOT)
    call_command("translations", fresh)
    for language in TRANSLATED:
        for domain in DOMAINS:
            marked, held = (
                {(entry.context, entry.id) for entry in entries(language, domain, locale)}
                for locale in (fresh, LOCALE)
            )
            assert marked == held


@pytest.mark.parametrize(
    ("language", "heat", "round"), [("fr", "Ronde", "Manche"), ("de", "Durchgang", "Runde")]
)
def test_heat_and_round_stay_two_words(language, heat, round):
    muddled = []
    for entry in (entry for domain in DOMAINS for entry in entries(language, domain)):
        english, own = (MARKS.sub("", " ".join(forms(text))).lower() for text in (entry.id, entry.string))
        for said, unsaid, wrong in (("heat", "round", round), ("round", "heat", heat)):
            if said in english and unsaid not in english and wrong.lower() in own:
                muddled.append(entry.id)
    assert muddled == []
