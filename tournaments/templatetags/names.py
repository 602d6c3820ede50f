"""Lists of names and numbers, made ready to stand in a translated sentence."""

from collections.abc import Iterable, Sequence

from django import template
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

register = template.Library()


@register.filter
def isolated(named: Iterable[object]) -> list[SafeString]:
    """Each name in its own <bdi>. Takes names, or things that have one."""
    return [format_html("<bdi>{}</bdi>", getattr(each, "name", each)) for each in named]


@register.filter
def quoted(text: str) -> SafeString:
    """Someone's own words, in the reader's quotation marks."""
    return mark_safe(_("“%(text)s”") % {"text": format_html("<bdi>{}</bdi>", text)})


@register.filter
def of_seats(by_seat: Sequence[str], seats: Iterable[int]) -> list[str]:
    """These seats' names from a list by seat. Seats count from 1."""
    return [by_seat[seat - 1] for seat in seats]


@register.filter
def grouped(numbers: Iterable[float]) -> list[str]:
    """Each with its thousands set apart."""
    return [intcomma(number) for number in numbers]
