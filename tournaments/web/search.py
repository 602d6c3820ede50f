"""What a visitor asks of a long list, read from the address. Nonsense there means the default."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from django.http import HttpRequest

from tournaments.limits import MAX_ENTRANTS, MAX_NAME


class Asked(NamedTuple):
    name: str
    page: int

    def finds(self, name: str) -> bool:
        """Every word typed must be in the name, in any order, case or accent."""
        folded = fold(name)
        return all(word in folded for word in fold(self.name).split())


def read_asked(request: HttpRequest) -> Asked:
    typed = request.GET.get("q", "")[:MAX_NAME].replace("\0", "")
    return Asked(" ".join(typed.split()), read_number(request, "page") or 1)


def read_number(request: HttpRequest, key: str) -> int | None:
    typed = request.GET.get(key, "")
    return int(typed) or None if typed.isdecimal() and len(typed) < 5 else None


# Letters that Unicode does not split into a plain letter and an accent.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})


@lru_cache(maxsize=2 * MAX_ENTRANTS)
def fold(text: str) -> str:
    """As typed in a hurry on a phone: lower case, without accents."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
