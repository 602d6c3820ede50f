"""Fields and small forms that several screens share."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.html import format_html
from django.utils.safestring import SafeString

from tournaments.limits import MAX_MINUTES, MAX_REASON
from tournaments.panel.screen import PAGE_SIZE, Question


def explained(label: object, explanation: object) -> SafeString:
    """A choice's label, with a line beneath it."""
    return format_html("<span><strong><bdi>{}</bdi></strong> <small>{}</small></span>", label, explanation)


def reason_field(*, required: bool = False) -> forms.CharField:
    return forms.CharField(required=required, max_length=MAX_REASON, help_text="Kept in the history.")


class ReasonForm(forms.Form):
    reason = reason_field()


class SureForm(forms.Form):
    sure = forms.BooleanField(label="I understand that this cannot be undone")


class MinutesForm(forms.Form):
    minutes = forms.IntegerField(min_value=1, max_value=MAX_MINUTES, initial=5)


class VersionForm(forms.Form):
    """Carries the version of the match that the organiser was looking at."""

    version = forms.IntegerField(
        widget=forms.HiddenInput, error_messages={"required": "Look at the match again, then try once more."}
    )


class RulingForm(VersionForm, ReasonForm):
    pass


class ChoiceForm(forms.Form):
    choice = forms.ModelChoiceField[Any](
        None,
        label="Choose one",
        widget=forms.RadioSelect,
        error_messages={"required": "Choose one.", "invalid_choice": "That one can no longer be chosen."},
    )


class Choosing(Question):
    """Picks one of thousands: a search box, and the first page of what it finds."""

    form_class = ChoiceForm
    searches = True
    nobody = "There is nobody to choose."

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
            field.help_text = f"These are the first {PAGE_SIZE}."
        elif not shown:
            field.help_text = "Nobody of that name can be chosen." if self.search else self.nobody
