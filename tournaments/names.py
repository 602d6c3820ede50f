"""When two names are the same, how namesakes are told apart, and what a search finds. No Django."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import count, takewhile

from tournaments.limits import MAX_ENTRANTS, MAX_NAME, MAX_NICKNAME

# Characters that draw nothing: controls, soft hyphens, direction marks, Hangul fillers and the like.
UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u200b\u200e\u200f"
    "\u202a-\u202e\u2060-\u206f\u3164\ufeff\uffa0\ufff0-\ufffb\ud800-\udfff\ufffe\uffff"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a]"
)
# These draw nothing either, but shape their neighbours: Persian and Mongolian names and emoji need them.
SHAPING = re.compile("[\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e0fff]")
BRAILLE_BLANK = "\u2800"
# One character can unfold to eighteen, and a database's index has only so much room.
LONGEST_KEY = 3 * MAX_NAME
# No name holds a no-break space, so this cannot be something that a person typed.
NUMBERED = re.compile(r"(.+)\xa0\(([1-9][0-9]{0,3})\)")

# What is written beside a name: something in brackets, an age after a comma, a domain, "Jr".
_ASIDE = re.compile(
    r"[(\[].*?(?:[)\]]|$)|,\s*(?i:[aâ]ged?|alter)?\s*\d[^,]*|@\S+|\b(?:[jJsS]r|II|III|IV)\b\.?"
)
_WORD = re.compile(r"[^\s.,;:_/&+\"“”«»·・]+")
# Chinese, Japanese and Korean put the family name first, often with no space after it.
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")

# Phones curl apostrophes unasked, and Turkish has two letters that both become "I" in capitals.
_ALIKE = str.maketrans("’‘ʼ‐–ı", "'''--i")
# Letters that Unicode does not split into a plain letter and an accent.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th"})


def visible(text: str) -> str:
    """Text as it is worth storing: composed, singly spaced, and empty if nothing of it can be seen."""
    line = " ".join(unicodedata.normalize("NFC", UNSEEN.sub("", text)).replace(BRAILLE_BLANK, " ").split())
    return line if SHAPING.sub("", line).strip() else ""


@lru_cache(maxsize=2 * MAX_ENTRANTS)
def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, invisible characters or Unicode form.

    Accents count, since Rene and René may be two people. Keys are stored, so a change here needs a migration.
    """
    return _caseless(name)[:LONGEST_KEY]


def _caseless(name: str) -> str:
    letters = unicodedata.normalize("NFKD", SHAPING.sub("", visible(name))).casefold()
    letters = letters.replace("i\u0307", "i").translate(_ALIKE)
    return " ".join(unicodedata.normalize("NFKC", letters).split())


@lru_cache(maxsize=2 * MAX_ENTRANTS)
def fold(text: str) -> str:
    """As typed in a hurry on a phone: lower case, without accents. Searches and sorting compare this."""
    letters = unicodedata.normalize("NFD", _caseless(text)).translate(_PLAIN)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def finds(typed: str, text: str) -> bool:
    """Whether every word typed is in the text, in any order, case or accent."""
    folded = fold(text)
    return all(word in folded for word in fold(typed).split())


def shortened(name: str) -> str:
    """A first name and an initial: "Anna B." for "Anna Maria Berger", "Berger, Anna" or "BERGER Anna"."""
    if not (words := _words(name)):
        return name[:1] + "."
    if _UNSPACED.match(words[0]):
        return words[0][0] + "."
    # Two capitals alone may be initials, as in "TJ Berger".
    given = [word for word in words if not word.isupper()]
    if given and any(len(word) > 2 for word in takewhile(str.isupper, words)):
        words = [*given, words[0]]
    first = words[0][:MAX_NICKNAME] + ("." if len(words[0]) == 1 else "")
    return f"{first} {next(filter(str.isalpha, words[-1])).upper()}." if words[1:] else first


def gives_away(name: str, text: str) -> bool:
    """Whether the text holds all of a name of several words, in any order. Initials do not count."""
    words = [word for word in _words(name) if len(word) > 1]
    return len(words) > 1 and finds(fold(" ".join(words)).replace("-", " "), text)


def _words(name: str) -> list[str]:
    """The words of the name itself, with any that follow a comma put first."""
    family, _, given = _ASIDE.sub(" ", name).partition(",")
    return [word for word in _WORD.findall(f"{given} {family}") if any(map(str.isalpha, word))]


def numbered(name: str, number: int | None) -> str:
    """A namesake's label, "Sam Lee (2)". Anyone else's is their name."""
    return name if number is None else f"{name}\xa0({number})"


def unnumbered(label: str) -> tuple[str, int | None]:
    """What `numbered` was given."""
    found = NUMBERED.fullmatch(label) if label.endswith(")") else None
    return (found[1], int(found[2])) if found else (label, None)


def labels_for(people: Sequence[tuple[str, str]]) -> list[str]:
    """From each one's name and their label so far, labels that all differ. Namesakes keep their numbers."""
    groups = defaultdict(list)
    for index, (name, _) in enumerate(people):
        groups[name_key(name)].append(index)
    labels = [name for name, _ in people]
    for key, group in groups.items():
        if len(group) == 1:
            continue
        # Someone may really have entered as "Sam Lee (2)".
        free = (number for number in count(1) if f"{key} ({number})" not in groups)
        holders: dict[int, int] = {}
        for index in group:
            was, number = unnumbered(people[index][1])
            if number and name_key(was) == key and f"{key} ({number})" not in groups:
                holders.setdefault(number, index)
        kept = {index: number for number, index in holders.items()}
        for index in group:
            number = kept.get(index) or next(each for each in free if each not in holders)
            labels[index] = numbered(people[index][0], number)
    return labels
