"""Addresses and wording for the organiser's panel."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django import template
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from tournaments.models import SavedSheet
from tournaments.wording import in_minutes, listed

register = template.Library()


@register.simple_tag(takes_context=True)
def to(context: template.Context, name: str, *subjects: Any) -> str:
    """The address of one of this tournament's screens: {% to "swap" heat entrant %}. Objects or ids."""
    ids = (getattr(subject, "pk", subject) for subject in subjects)
    return reverse(f"admin:{name}", args=[context["tournament"].slug, *ids])


@register.filter
def at(mapping: Mapping[object, str], key: object) -> str:
    return mapping.get(key, "")


@register.simple_tag(takes_context=True)
def saved_sheets(context: template.Context) -> list[tuple[str, str]]:
    """The label and the options, as JSON, of each sheet that the organiser's clubs have saved."""
    sheets = SavedSheet.objects.filter(club__organisers=context["user"]).select_related("club")
    several = len({sheet.club_id for sheet in sheets}) > 1
    return [
        (f"{sheet} ({sheet.club})" if several else sheet.title, json.dumps(sheet.options)) for sheet in sheets
    ]


@register.filter
def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if hours >= 48:
        days, hours = divmod(hours, 24)
        return " ".join([in_minutes(days * 24 * 60)] + [_("%s h") % hours] * bool(hours))
    return " ".join([_("%s h") % hours] * bool(hours) + [_("%s min") % rest] * bool(rest))


@register.filter
def tables_in_words(sizes: Sequence[int]) -> str:
    """[4, 3, 3] is "1 table of 4 and 2 of 3"."""
    (size, count), *others = Counter(sizes).items()
    first = ngettext("%(count)s table of %(size)s", "%(count)s tables of %(size)s", count) % {
        "count": count,
        "size": size,
    }
    # Translators: continues "1 table of 4 and …"
    more = pgettext("tables", "%(count)s of %(size)s")
    return listed([first, *(more % {"count": n, "size": seats} for seats, n in others)])


@register.simple_tag
def met_at(met: dict[int, set[int]], seat: Any, seats: Iterable[Any]) -> str:
    """The names of those at the table whom this seat's entrant has met before."""
    known = met.get(seat.entrant_id, ())
    return ", ".join(other.name for other in seats if other.entrant_id in known)
