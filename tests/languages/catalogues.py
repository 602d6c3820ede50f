"""The catalogues as the tests read them."""

import re
from pathlib import Path

from babel.messages.pofile import read_po
from django.conf import settings

ROOT = Path(__file__).parents[2]
LOCALE = ROOT / "tournaments/locale"
TRANSLATED = [code for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
DOMAINS = ("django", "djangojs")
# What a translation must carry over: Python's two kinds of placeholder, and tags.
MARKS = re.compile(r"%\(\w+\)[sd]|%[sd%]|\{\w*\}|</?\w[^<>]*>")


def path_of(language, domain, locale=LOCALE):
    return locale / language / "LC_MESSAGES" / f"{domain}.po"


def entries(language, domain, locale=LOCALE):
    with path_of(language, domain, locale).open("rb") as file:
        return [entry for entry in read_po(file, abort_invalid=True) if entry.id]


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]
