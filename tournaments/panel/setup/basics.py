"""The tournament's own settings."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext_lazy, pgettext_lazy
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from games.registry import all_games
from tournaments.limits import MAX_ENTRANTS, MAX_NAME, MAX_PLACE
from tournaments.models import Club, Tournament
from tournaments.panel.fields import explained


def _games() -> list[tuple[str, SafeString]]:
    choices = []
    for game in all_games():
        sizes = game.table_sizes(game.read_options(None))
        about = _("%(summary)s %(fewest)s to %(most)s at a table.") % {
            "summary": game.summary,
            "fewest": sizes[0],
            "most": sizes[-1],
        }
        choices.append((game.slug, explained(game.name, about)))
    return choices


def _switch(label: StrOrPromise, help_text: StrOrPromise = "") -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


class BasicsForm(forms.Form):
    club = forms.ModelChoiceField(Club.objects.none(), empty_label=None, label=gettext_lazy("Club"))
    name = forms.CharField(
        max_length=MAX_NAME,
        widget=forms.TextInput({"placeholder": gettext_lazy("Friday games night")}),
        label=gettext_lazy("Name"),
    )
    date = forms.DateField(
        required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"), label=gettext_lazy("Date")
    )
    time = forms.TimeField(
        label=gettext_lazy("Starts at"), required=False, widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )
    place = forms.CharField(label=pgettext_lazy("venue", "Place"), max_length=MAX_PLACE, required=False)
    game = forms.ChoiceField(choices=_games, widget=forms.RadioSelect, label=gettext_lazy("Game"))
    confirmation = forms.ChoiceField(
        label=gettext_lazy("When a result counts"),
        choices=Tournament.Confirmation.choices,
        widget=forms.RadioSelect,
    )
    seeding = forms.ChoiceField(
        label=gettext_lazy("Seeds"),
        choices=Tournament.Seeding.choices,
        help_text=gettext_lazy("Top seeds start at different tables."),
    )
    auto_seat = _switch(gettext_lazy("Seat and publish each heat as soon as the last one ends"))
    public = _switch(
        gettext_lazy("Anyone can see the tournament"),
        gettext_lazy("If not, only its players and your club’s organisers can."),
    )
    listed = _switch(
        gettext_lazy("List it on the front page and on its players’ pages"),
        gettext_lazy(
            "If not, it is in no list or public rating, but opens for anyone who has or guesses its link."
        ),
    )
    standings_hidden = _switch(gettext_lazy("Hide the standings from everyone but organisers"))
    slug = forms.SlugField(
        label=gettext_lazy("Short name in its web address"),
        max_length=60,
        required=False,
        widget=forms.TextInput({"placeholder": gettext_lazy("Made from the name")}),
    )
    description = forms.CharField(
        max_length=2000, required=False, widget=forms.Textarea({"rows": 3}), label=gettext_lazy("Description")
    )
    language = forms.ChoiceField(
        label=gettext_lazy("Language of the projector and of paper"),
        choices=lambda: settings.LANGUAGES,
        initial=get_language,
        help_text=gettext_lazy("Each phone shows its own language."),
    )
    check_in = _switch(gettext_lazy("Players must check in to get a seat"))
    self_check_in = _switch(gettext_lazy("They may check in from their own phones"))
    sign_up = _switch(gettext_lazy("People may sign up on the public page"))
    cap = forms.IntegerField(
        label=gettext_lazy("Most sign-ups"),
        min_value=1,
        max_value=MAX_ENTRANTS,
        required=False,
        help_text=gettext_lazy("Later ones join a waiting list."),
    )


class ExpectedForm(forms.Form):
    """The expected number of players. It is not saved, and only shows what the set-up comes to."""

    players = forms.IntegerField(
        label=gettext_lazy("With this many players"), min_value=1, max_value=MAX_ENTRANTS
    )

    def __init__(self, data: Any, *, players: int) -> None:
        super().__init__(data, initial={"players": players}, use_required_attribute=False)
