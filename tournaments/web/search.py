"""What a visitor asks of a long list, read from the address. Nonsense there means the default."""

from typing import NamedTuple

from django.http import HttpRequest

from tournaments.limits import MAX_NAME
from tournaments.names import finds


class Asked(NamedTuple):
    name: str
    page: int

    def finds(self, name: str) -> bool:
        return finds(self.name, name)


def read_asked(request: HttpRequest) -> Asked:
    typed = request.GET.get("q", "")[:MAX_NAME].replace("\0", "")
    return Asked(" ".join(typed.split()), read_number(request, "page") or 1)


def read_number(request: HttpRequest, key: str) -> int | None:
    typed = request.GET.get(key, "")
    return int(typed) or None if typed.isdecimal() and len(typed) < 5 else None
