"""Filters for the reader's language. Every template has them, without {% load %}."""

from collections.abc import Iterable

from django import template
from django.conf import settings
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString, mark_safe

from roundkeeper.messages import Joint
from tournaments import ordinals, phrases, wording

register = template.Library()
register.filter("say", wording.say)
register.filter("said", wording.said)
register.filter("nth", ordinals.nth)
register.filter("bot_of", phrases.bot_of)
register.filter("stock", phrases.stock)


@register.filter
def listed(items: Iterable[str], joint: Joint = "and") -> SafeString:
    return mark_safe(wording.listed(map(conditional_escape, items), joint))


@register.simple_tag
def languages() -> list[tuple[str, str]]:
    """Each language's code, and its name in itself."""
    return [(code, str(name)) for code, name in settings.LANGUAGES]
