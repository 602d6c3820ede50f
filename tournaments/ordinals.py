"""Places as people say them: 1st, 1er, 1."""

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.translation import pgettext

from roundkeeper.messages import ENGLISH
from tournaments.wording import language_now


def nth(number: int | str | None) -> str:
    """Plain text. Django's own French has markup in it, and makes 21 "21er". What is no number gives ""."""
    if not str(number).isdecimal():
        return ""
    if language_now() is ENGLISH:
        return str(ordinal(number))
    if str(number) == "1":
        return pgettext("ordinal", "1st")
    return pgettext("any ordinal but the first", "%(number)sth") % {"number": number}
