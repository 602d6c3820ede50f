"""An organiser overruling what a table entered."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.places import places_by
from tournaments.ordinals import nth
from tournaments.panel.fields import RulingForm, VersionForm, reason_field
from tournaments.panel.play.matches import MatchQuestion
from tournaments.services.matches.rounds import take_back_round
from tournaments.services.matches.rulings import declare_result, withdraw_ruling


class DeclareForm(VersionForm):
    """A place for each seat. It checks them itself, because the engine's refusal speaks of records."""

    def clean(self) -> None:
        seats = [field for field in self if field.name.startswith("seat_")]
        given = [self.cleaned_data.get(field.name, 0) for field in seats]
        meant = places_by([-place for place in given])
        if all(given) and list(meant) != given:
            ranked = sorted(zip(meant, (str(field.label) for field in seats), strict=True))
            listed = ", ".join(f"{name} {nth(place)}" for place, name in ranked)
            raise forms.ValidationError(
                _(
                    "A place is one more than the number of players ahead. In the order that you gave, "
                    "that is: %(listed)s."
                )
                % {"listed": listed}
            )


class DeclareResult(MatchQuestion):
    title = gettext_lazy("Declare the result at table {match.table}")
    text = gettext_lazy(
        "Your places replace whatever the rounds say, and the match is marked as declared. Players may "
        "share a place: after two in 1st, the next is 3rd."
    )
    button = gettext_lazy("Declare the result")
    form_class = DeclareForm

    def prepare(self, form: Any) -> None:
        seats = self.match.seats.all()
        places = [("", _("Choose")), *((place, nth(place)) for place in range(1, len(seats) + 1))]
        for seat in seats:
            form.fields[f"seat_{seat.number}"] = forms.TypedChoiceField(
                label=seat.name, choices=places, coerce=int, initial=seat.place
            )
        form.fields["reason"] = reason_field(required=True)

    def perform(self, reason: str, version: int, **places: int) -> str:
        declare_result(
            actor=self.actor, match=self.match, places=list(places.values()), reason=reason, version=version
        )
        return _("Declared the result at table %(table)s.") % {"table": self.match.table}


class WithdrawRuling(MatchQuestion):
    title = gettext_lazy("Undo the ruling at table {match.table}?")
    text = gettext_lazy(
        "Called time, forfeits and declared places are withdrawn, so that the rounds alone decide again."
    )
    button = gettext_lazy("Undo the ruling")
    danger = True
    form_class = RulingForm

    def perform(self, reason: str, version: int) -> str:
        withdraw_ruling(actor=self.actor, match=self.match, reason=reason, version=version)
        return _("Withdrew the ruling.")


class TakeBackRound(MatchQuestion):
    title = gettext_lazy("Take back round {match.rounds_played} at table {match.table}?")
    text = gettext_lazy("If that round ended the match, the match reopens. The round stays in the history.")
    button = gettext_lazy("Take it back")
    danger = True
    form_class = RulingForm

    def perform(self, reason: str, version: int) -> str:
        number = self.match.rounds_played
        take_back_round(actor=self.actor, match=self.match, number=number, reason=reason, version=version)
        return _("Took back round %(number)s.") % {"number": number}
