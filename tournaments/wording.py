"""Words, lists and numbers in the reader's language, for what Django's own translation does not reach."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from django.conf import settings
from django.utils.formats import get_format
from django.utils.translation import get_language, gettext, ngettext, override, pgettext

from roundkeeper.messages import ENGLISH, Joint, Language, Message, Number, render


class _Active(Language):
    """Whichever language Django has active, from Django's catalogues."""

    def template(self, message: Message) -> str:
        if message.plural is not None:
            count: Any = message.params["count"]
            return ngettext(message.id, message.plural, count)
        return pgettext(message.context, message.id) if message.context else gettext(message.id)

    def number(self, value: Number, *, grouped: bool) -> str:
        return with_own_separators(super().number(value, grouped=grouped))

    def join(self, items: Sequence[str], joint: Joint) -> str:
        if joint == "comma" or len(items) < 2:
            return ", ".join(items)
        # Translators: the end of a list. `others` is one item, or several with commas between them.
        wording = gettext("%(others)s and %(last)s") if joint == "and" else gettext("%(others)s or %(last)s")
        return wording % {"others": ", ".join(items[:-1]), "last": items[-1]}


_ACTIVE = _Active()


def language_now() -> Language:
    return ENGLISH if get_language() in (None, settings.LANGUAGE_CODE) else _ACTIVE


def say(message: str) -> str:
    """A message as plain text for the present reader. A plain string is left as it is."""
    return render(message)


def in_every_language(worded: Callable[[], str]) -> set[str]:
    """A text as each language words it, to recognise our own words whoever was reading at the time."""
    found = set()
    for code, _name in settings.LANGUAGES:
        with override(code):
            found.add(worded())
    return found


def said(data: Any) -> Any:
    """JSON data with every message in it worded, since an encoder would write their English."""
    if language_now() is ENGLISH:
        return data
    return _said(data)


def _said(data: Any) -> Any:
    match data:
        case Message():
            return render(data, _ACTIVE)
        case dict():
            return {key: _said(value) for key, value in data.items()}
        case list() | tuple():
            return [_said(value) for value in data]
    return data


def listed(items: Iterable[object], joint: Joint = "and") -> str:
    """As in "a, b and c"."""
    return language_now().join([str(item) for item in items], joint)


def with_own_separators(english: str) -> str:
    """A number that is written as 1,234.5, as the reader would write it."""
    if language_now() is ENGLISH:
        return english
    own = {",": get_format("THOUSAND_SEPARATOR"), ".": get_format("DECIMAL_SEPARATOR")}
    return english.translate(str.maketrans(own))


def grouped(number: Number) -> str:
    """With its thousands set apart."""
    return language_now().number(number, grouped=True)


def in_minutes(count: int) -> str:
    """A length of time in words: in days if it is a whole number of them, and otherwise in minutes."""
    days, rest = divmod(count, 24 * 60)
    if days and not rest:
        return ngettext("%(count)s day", "%(count)s days", days) % {"count": days}
    return ngettext("%(count)s minute", "%(count)s minutes", count) % {"count": count}


def typed_number(text: str) -> str:
    """A number as a person typed it, as a program writes it. Anything doubtful is left to be refused.

    A decimal comma is taken in every language, unless it could be that language's mark for thousands.
    """
    text = text.strip().replace("−", "-")
    thousands = "," if language_now() is ENGLISH else get_format("THOUSAND_SEPARATOR")
    mark = r"\s" if thousands.isspace() else re.escape(thousands)
    if re.fullmatch(rf"[-+]?[1-9]\d{{0,2}}({mark}\d{{3}})+", text):
        return re.sub(mark, "", text)
    return text.replace(",", ".") if re.fullmatch(r"[-+]?\d*,\d+", text) else text


def typed_numbers(text: str) -> list[str]:
    """A row of them. A comma parts two, except a lone one between digits where it is the decimal mark."""
    decimal_comma = get_format("DECIMAL_SEPARATOR") == ","
    numbers: list[str] = []
    for word in re.split(r"[\s;]+", text):
        word = word.strip(",")
        numbers += [word] if decimal_comma and word.count(",") == 1 else word.split(",")
    return [typed_number(each) for each in numbers if each]
