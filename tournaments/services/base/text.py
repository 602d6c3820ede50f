"""People's text, made fit to store."""

import re
import unicodedata

from django.conf import settings
from django.core.validators import validate_email
from django.utils.translation import get_supported_language_variant
from django.utils.translation import gettext as _

from tournaments.limits import MAX_NAME, MAX_REASON
from tournaments.names import visible
from tournaments.phrases import noun
from tournaments.services.base.errors import Invalid, as_invalid

# Control characters and lone surrogates: PostgreSQL, spreadsheets or UTF-8 cannot hold them.
UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
MAX_EMAIL = 254


def check_storable(text: str, field: str) -> None:
    if found := UNSTORABLE.search(text):
        message = _("The %(field)s holds a character that cannot be stored (%(code)s).") % {
            "field": noun(field),
            "code": f"U+{ord(found[0]):04X}",
        }
        raise Invalid("bad_character", message, field=field)


def read_line(text: str, field: str, *, limit: int, required: bool) -> str:
    check_storable(text, field)
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if required and not line:
        raise Invalid("required", _("Give a %(field)s.") % {"field": noun(field)}, field=field)
    if len(line) > limit:
        raise Invalid(
            "too_long",
            _("The %(field)s can have at most %(limit)s characters.")
            % {"field": noun(field), "limit": limit},
            field=field,
        )
    return line


def read_name(text: str) -> str:
    check_storable(text, "name")
    return read_line(visible(text), "name", limit=MAX_NAME, required=True)


def read_reason(text: str, *, required: bool = False) -> str:
    return read_line(text, "reason", limit=MAX_REASON, required=required)


def read_email(text: str) -> str:
    email = read_line(text, "email", limit=MAX_EMAIL, required=False).lower()
    if email:
        with as_invalid("email"):
            validate_email(email)
    return email


def read_language(code: str) -> str:
    """The code of one of the site's languages. "en" and "fr-CA" find the nearest."""
    try:
        return get_supported_language_variant(code.lower())
    except LookupError:
        message = _("The language must be one of these: %(codes)s.")
        codes = ", ".join(dict(settings.LANGUAGES))
        raise Invalid("unknown_language", message % {"codes": codes}, field="language") from None
