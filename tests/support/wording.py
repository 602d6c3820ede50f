"""What a page says, and which of it is still in Latin letters."""

import re
from html.parser import HTMLParser

SPOKEN_ATTRIBUTES = {"alt", "aria-label", "aria-description", "label", "placeholder", "title", "data-mark"}
CODE = {"code", "kbd", "pre", "samp", "script", "style", "textarea"}
# Each is the same in every language. WIN is printed on a card.
PROPER_NAMES = re.compile(
    r"\b(Roundkeeper|Bag of Chips|Swap|Catan|Commander|WIN|win(?=:)|English|Français|Deutsch"
    r"|API|HTTP|JSON|QR|SHA|UTC|(?i:csv|xlsx)|[A-Z]+_FORMS)\b"
)
ADDRESS = re.compile(r"https?://\S+|\S+@\S+|(?<!\S)/[\w/.-]+")
WORD = re.compile(r"[A-Za-z]{2,}")


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self.silent = [], None

    def handle_starttag(self, tag, attrs):
        attrs = {name: value or "" for name, value in attrs}
        self.texts += [value for name, value in attrs.items() if name in SPOKEN_ATTRIBUTES]
        if tag == "input" and attrs.get("type") in ("submit", "button"):
            self.texts.append(attrs.get("value", ""))
        # The text of an icon is the name of its picture.
        if not self.silent and (tag in CODE or "material-symbols" in attrs.get("class", "")):
            self.silent = tag

    def handle_endtag(self, tag):
        if tag == self.silent:
            self.silent = None

    def handle_data(self, data):
        if not self.silent:
            self.texts.append(data)


def shown_texts(html):
    """All that a page could show or speak, hidden or not, apart from code."""
    reader = _Reader()
    reader.feed(html)
    reader.close()
    return [" ".join(text.split()) for text in reader.texts if text.strip()]


def untranslated(texts, typed=()):
    """Those with a Latin word that is no proper name, no address, and no part of what users have `typed`."""
    longest_first = sorted(filter(None, typed), key=len, reverse=True)
    theirs = re.compile("|".join(rf"(?<![A-Za-z]){re.escape(each)}(?![A-Za-z])" for each in longest_first))
    return [
        text
        for text in dict.fromkeys(texts)
        if WORD.search(text) and WORD.search(theirs.sub("", PROPER_NAMES.sub("", ADDRESS.sub("", text))))
    ]
