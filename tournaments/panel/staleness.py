"""Keeping a form that has been open for a while from undoing what was changed meanwhile.

A form that edits stored values sends back the values that it was drawn with, so that only the fields which
the organiser touched are saved. Other forms send back what they showed: see `Question.rests_on`.
"""

import json
from collections.abc import Iterable, Mapping
from hashlib import blake2s

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from tournaments.panel.spans import UNIT

CLASH = gettext_lazy(
    "This was changed to “{value}” after you opened the page. Save again to put yours in its place."
)
NOW_FIXED = gettext_lazy(
    "This has been fixed since you opened the page, so your change to it cannot be saved."
)


def digest(facts: object) -> str:
    return blake2s(repr(facts).encode(), digest_size=8).hexdigest()


class Edits:
    """What an organiser changed in some forms, laid over the values as they are stored now."""

    def __init__(self, stored: Iterable[forms.BaseForm], sent: QueryDict | None = None) -> None:
        """`stored` are the forms as they would be drawn now, and `sent` is the post."""
        fields = (field for form in stored for field in form)
        self._fields = {field.html_name: field for field in fields if not isinstance(field.value(), list)}
        self._now = {name: _text(field.value()) for name, field in self._fields.items()}
        self.data = sent.copy() if sent is not None else None
        self.clashes: dict[str, str] = {}
        self.before = _read_shown(sent)
        self.touched = {name for name in self.before if self._sent(name) != self.before[name]}
        if self.before:
            self._merge()

    @property
    def shown(self) -> str:
        """The stored values as JSON, for the form to send back in a hidden input named `shown`."""
        return json.dumps(
            {name: self._now[name] for name, field in self._fields.items() if not field.field.disabled}
        )

    def is_outdated(self, name: str) -> bool:
        return name in self.before and self.before[name] != self._now.get(name)

    def discard(self, prefix: str) -> None:
        """Put the stored values in the place of whatever was sent for the fields with this prefix."""
        self.clashes = {name: text for name, text in self.clashes.items() if not name.startswith(prefix)}
        if self.data is not None:
            for name in [name for name in self.data if name.startswith(prefix)]:
                del self.data[name]
            self.data.update(
                {name: now for name, now in self._now.items() if name.startswith(prefix) and now}
            )

    def show_clashes(self, bound: Iterable[forms.BaseForm]) -> None:
        """Give an error to each field that both this organiser and someone else have changed."""
        for form in bound:
            for field in form:
                if field.html_name in self.clashes:
                    form.add_error(field.name, self.clashes[field.html_name])

    def _merge(self) -> None:
        assert self.data is not None
        for name, field in self._fields.items():
            now = self._now[name]
            if name not in self.touched:
                self.data[name] = now
                self.data.pop(name + UNIT, None)
            elif self._sent(name) != now and field.field.disabled:
                self.clashes[name] = str(NOW_FIXED)
            elif self._sent(name) != now and self.is_outdated(name):
                self.clashes[name] = CLASH.format(value=_in_words(field, now))

    def _sent(self, name: str) -> str:
        assert self.data is not None
        if name in self._fields:
            return _text(self._fields[name].field.widget.value_from_datadict(self.data, {}, name))
        return _text(self.data.get(name))


def _read_shown(sent: QueryDict | None) -> Mapping[str, object]:
    try:
        shown = json.loads(sent.get("shown", "")) if sent else {}
    except (ValueError, RecursionError):
        return {}
    return shown if isinstance(shown, dict) else {}


def _text(value: object) -> str:
    """A field's value as a browser would send it back."""
    if value is None or value is False:
        return ""
    return "on" if value is True else str(value).replace("\r\n", "\n").strip()


def _in_words(field: forms.BoundField, value: str) -> str:
    labels = {str(key): label for key, label in getattr(field.field, "choices", ())}
    label = labels.get(value, value)
    # A label that is drawn, and not just written, does not fit into a sentence.
    return value if "<" in str(label) else str(label)
