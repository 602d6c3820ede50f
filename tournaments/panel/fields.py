"""Fields and small forms that several screens share."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils.functional import lazy
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from tournaments.limits import MAX_MINUTES, MAX_REASON
from tournaments.panel.screen import PAGE_SIZE, Question
from tournaments.panel.spans import MINUTE, SpanField
from tournaments.wording import typed_number


def _explained(label: object, explanation: object) -> SafeString:
    """A choice's label, with a line beneath it. It is lazy, so that a form can declare it."""
    return format_html("<span><strong><bdi>{}</bdi></strong> <small>{}</small></span>", label, explanation)


explained: Callable[[object, object], SafeString] = lazy(_explained, SafeString)


class ExactNumber(forms.CharField):
    """A number that is kept as text, with a decimal point, so that a service gets the exact figure."""

    def to_python(self, value: Any) -> str:
        return typed_number(super().to_python(value) or "")


class FractionField(forms.DecimalField):
    """A text box, because a number box in an English browser drops the comma of "1,5" and sends 15."""

    widget = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})

    def __init__(self, **options: Any) -> None:
        super().__init__(localize=True, **options)

    def to_python(self, value: Any) -> Any:
        return super().to_python(typed_number(value) if isinstance(value, str) else value)


def told_apart(player: Any) -> SafeString:
    """The label of a player from `with_entries`, with all that tells them from a namesake."""
    entries = render_to_string("panel/club/entries.html", {"each": player})
    return explained(player, format_html("{} {}", player.email, entries))


def reason_field(*, required: bool = False) -> forms.CharField:
    return forms.CharField(
        label=gettext_lazy("Reason"),
        required=required,
        max_length=MAX_REASON,
        help_text=gettext_lazy("Kept in the history."),
    )


class ReasonForm(forms.Form):
    reason = reason_field()


class SureForm(forms.Form):
    sure = forms.BooleanField(label=gettext_lazy("I understand that this cannot be undone"))


def minutes_field(**options: Any) -> SpanField:
    limits = gettext_lazy("Give from 1 minute to 60 days.")
    return SpanField(smallest=MINUTE, bounds=(1, MAX_MINUTES), out_of_bounds=limits, **options)


class MinutesForm(forms.Form):
    minutes = minutes_field(label=gettext_lazy("How long"), initial=5)


class VersionForm(forms.Form):
    """Carries the version of the match that the organiser was looking at."""

    version = forms.IntegerField(
        widget=forms.HiddenInput,
        error_messages={"required": gettext_lazy("Look at the match again, then try once more.")},
    )


class RulingForm(VersionForm, ReasonForm):
    pass


class ChoiceForm(forms.Form):
    choice = forms.ModelChoiceField[Any](
        None,
        label=gettext_lazy("Choose one"),
        widget=forms.RadioSelect,
        error_messages={
            "required": gettext_lazy("Choose one."),
            "invalid_choice": gettext_lazy("That one can no longer be chosen."),
        },
    )


class Choosing(Question):
    """Picks one of thousands: a search box, and the first page of what it finds."""

    form_class = ChoiceForm
    searches = True
    nobody: StrOrPromise = gettext_lazy("There is nobody to choose.")

    def candidates(self) -> QuerySet[Any]:
        raise NotImplementedError

    def describe(self, candidate: Any) -> SafeString:
        return explained(candidate, "")

    def prepare(self, form: Any) -> None:
        field = form.fields["choice"]
        field.queryset = self.candidates()
        shown = list((self.named(field.queryset) if self.searches else field.queryset)[: PAGE_SIZE + 1])
        field.widget.choices = [(each.pk, self.describe(each)) for each in shown[:PAGE_SIZE]]
        if len(shown) > PAGE_SIZE:
            field.help_text = _("These are the first %(page_size)s.") % {"page_size": PAGE_SIZE}
        elif not shown:
            field.help_text = _("Nobody of that name can be chosen.") if self.search else self.nobody
