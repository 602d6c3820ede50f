"""A payload in words, as Discord's "Execute Webhook" takes them."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from games.jsontypes import Json
from tournaments.models import Delivery, News

Topic = News.Topic

# Of a message's `content`. Counted here in UTF-16 units, which are never fewer than characters.
MOST_CHARACTERS = 2000
# A channel is no place for a thousand tables. The link has the rest.
MOST_TABLES = 100
MOST_STANDINGS = 10
SUPPRESS_EMBEDS = 1 << 2
MARKUP = re.compile(r"[\\*_~`|<>\[\]()#:.+-]")
ZERO_WIDTH_SPACE = "\u200b"


def waiting_url(url: str) -> str:
    """The address with `wait=true`. Without it, Discord reports success even if it fails to save."""
    parts = urlsplit(url)
    return parts._replace(query=urlencode(dict(parse_qsl(parts.query)) | {"wait": "true"})).geturl()


def as_text(text: str) -> str:
    """A user's text, so that it makes no markup, link, emoji or mention."""
    return MARKUP.sub(r"\\\g<0>", " ".join(text.split())).replace("@", f"@{ZERO_WIDTH_SPACE}")


def next_message(lines: Sequence[str]) -> tuple[Json, int]:
    """The body for as many of these lines as fit in a message, and how many that is."""
    taken = 1
    while taken < len(lines) and _length("\n".join(lines[: taken + 1])) <= MOST_CHARACTERS:
        taken += 1
    content = "\n".join(lines[:taken])
    while _length(content) > MOST_CHARACTERS:
        content = content[:-2] + "…"
    return {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}, taken


def lines_of(payload: Json) -> list[str]:
    """A payload as lines in the active language. How many there are does not depend on anyone's name."""
    data = payload["data"]
    if payload["type"] == Delivery.TEST:
        test = _("This is a test. News from %(club)s will appear here.")
        return [test % {"club": as_text(data["club"]["name"])}]
    headline, *rest = _story(payload["type"], data)
    tournament = data["tournament"]
    link = [] if payload["type"].startswith("match.") else [f"<{tournament['url']}>"]
    return [f"**{as_text(tournament['name'])}** · {headline}", *rest, *link]


def _story(topic: str, data: Json) -> Iterator[str]:
    match topic:
        case Topic.HEAT_PUBLISHED:
            yield _("Heat %(heat)s is seated.") % data
            yield from _seating(data)
        case Topic.HEAT_RESEATED:
            yield _("The seating of heat %(heat)s has changed.") % data
            yield from _seating(data)
        case Topic.HEAT_TAKEN_BACK:
            yield _("Heat %(heat)s has been taken back. Wait for the new seating.") % data
        case Topic.MATCH_CONFIRMED:
            yield _("The result of heat %(heat)s, table %(table)s:") % data
            for seat in sorted(data["seats"], key=lambda seat: seat["place"]):
                yield _ranked(seat["place"], seat, seat["score"])
        case Topic.MATCH_REOPENED:
            yield _("The result of heat %(heat)s, table %(table)s is open again.") % data
        case Topic.RESULTS_IMPORTED:
            yield _("Results have been imported from a spreadsheet.")
        case Topic.TOURNAMENT_FINISHED:
            yield _("The tournament is finished.")
            for row in (data["standings"] or [])[:MOST_STANDINGS]:
                yield _ranked(row["rank"], row, row["points"])
        case Topic.TOURNAMENT_REOPENED:
            yield _("The standings are no longer final.")


def _seating(data: Json) -> Iterator[str]:
    for table in data["tables"][:MOST_TABLES]:
        names = ", ".join(map(_name, table["seats"]))
        yield _("Table %(table)s: %(names)s") % {"table": table["table"], "names": names}
    if data["tables"][MOST_TABLES:]:
        yield _("The other tables are on the tournament’s page.")
    if data["byes"]:
        yield _("Bye: %(names)s") % {"names": ", ".join(map(_name, data["byes"][:MOST_TABLES]))}


def _ranked(rank: int, person: Json, figure: float | None) -> str:
    # Escaped, or Discord would take it for a list and number ties as it pleased.
    line = f"{rank}\\. {_name(person)}"
    return line if figure is None else f"{line} ({number_format(round(figure, 2))})"


def _name(person: Json) -> str:
    if person["name"]:
        return as_text(person["name"])
    return _("Someone who has left") if person["entrant"] else _("House bot")


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
