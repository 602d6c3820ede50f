"""What the public is shown of a club's players, and forgetting them."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from tournaments.limits import MAX_NICKNAME
from tournaments.models import ShownAs
from tournaments.panel.downloads import attachment
from tournaments.panel.fields import SureForm, explained
from tournaments.panel.screen import Button, Question, Screen
from tournaments.services.clubs.exposure import exposures
from tournaments.services.clubs.lapsed import MOST_MONTHS, Lapsed, anonymise_lapsed, lapsed_players
from tournaments.services.clubs.privacy import close_request, set_club_privacy, set_public_name
from tournaments.services.entrants.aliases import alias_for
from tournaments.services.reports.own_data import export_player_data

# Below the number of fields that Django takes in one form.
LAPSED_AT_ONCE = 500


def _ways() -> list[tuple[str, str]]:
    about = {
        ShownAs.WHOLE: _("As it was entered: Anna Berger."),
        ShownAs.INITIAL: _(
            "Anna B. A second one is Anna B. (2). The first word is shown, so correct any name that was "
            "entered surname first: BERGER ANNA would be BERGER A."
        ),
        ShownAs.NICKNAME: _("Players choose their own. Until they do, a first name and an initial."),
    }
    return [(way.value, explained(way.label, text)) for way, text in about.items()]


class PrivacyForm(forms.Form):
    shown_as = forms.ChoiceField(
        label=gettext_lazy("Names in public"),
        choices=_ways,
        widget=forms.RadioSelect,
        help_text=gettext_lazy(
            "This holds on pages, phones, the projector and the API, for past tournaments too. "
            "Organisers still see whole names here."
        ),
    )
    indexed = forms.BooleanField(label=gettext_lazy("Let search engines list players’ pages"), required=False)


class PrivacyQuestion(Question):
    def home(self) -> str:
        return reverse("admin:privacy", args=[self.club.pk])


class Privacy(PrivacyQuestion):
    title = gettext_lazy("Privacy")
    template_name = "panel/club/privacy.html"
    form_class = PrivacyForm
    edits = True

    def initial(self) -> dict[str, Any]:
        return {"shown_as": self.club.shown_as, "indexed": self.club.indexed}

    def context(self) -> dict[str, Any]:
        return {
            "asking": self.club.players.filter(asked_to_go_at__isnull=False).order_by("asked_to_go_at"),
            "set_apart": self.club.players.exclude(shown_as=""),
            "exposures": exposures(self.club),
        }

    def perform(self, shown_as: str, indexed: bool) -> str:
        set_club_privacy(actor=self.actor, club=self.club, shown_as=shown_as, indexed=indexed)
        return _("Saved the privacy settings.")


class PublicNameForm(forms.Form):
    shown_as = forms.ChoiceField(
        label=gettext_lazy("Name in public"), widget=forms.RadioSelect, required=False
    )
    nickname = forms.CharField(label=gettext_lazy("Nickname"), max_length=MAX_NICKNAME, required=False)


class PublicName(Question):
    title = gettext_lazy("How {player} appears in public")
    form_class = PublicNameForm
    edits = True

    def home(self) -> str:
        return reverse("admin:player", args=[self.club.pk, self.player.pk])

    def initial(self) -> dict[str, Any]:
        return {"shown_as": self.player.shown_as, "nickname": self.player.nickname}

    def prepare(self, form: Any) -> None:
        def example(way: str) -> str:
            if way == ShownAs.NICKNAME and not self.player.nickname:
                return _("The nickname below, or else a first name and an initial.")
            return alias_for(self.player.name, self.player.nickname, way) or self.player.name

        form.fields["shown_as"].choices = [
            ("", explained(_("As the club chooses"), example(self.club.shown_as))),
            *((way.value, explained(way.label, example(way))) for way in ShownAs),
        ]

    def perform(self, shown_as: str, nickname: str) -> str:
        player = set_public_name(actor=self.actor, player=self.player, shown_as=shown_as, nickname=nickname)
        return _("The public now sees “%(name)s”.") % {"name": player.public_name}


class PlayerData(Screen):
    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return attachment(export_player_data(actor=self.actor, player=self.player))


class DeclineRequest(PrivacyQuestion, Button):
    def perform(self) -> str:
        close_request(actor=self.actor, player=self.player)
        return _("Closed the request. Please tell %(player)s why.") % {"player": self.player}


class MonthsForm(forms.Form):
    months = forms.IntegerField(
        label=gettext_lazy("Months without playing"), min_value=1, max_value=MOST_MONTHS
    )


class LapsedForm(SureForm):
    field_order = ["players", "sure"]
    players = forms.TypedMultipleChoiceField(
        label=gettext_lazy("Who will be anonymised"),
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        error_messages={
            "required": gettext_lazy("Nobody is ticked."),
            "invalid_choice": gettext_lazy("This list has changed since you opened it. Look again."),
        },
    )


class AnonymiseLapsed(PrivacyQuestion):
    title = gettext_lazy("Anonymise those who no longer play")
    text = gettext_lazy(
        "Their names and emails go from every tournament and the history. Their results stay."
    )
    button = gettext_lazy("Anonymise the ticked players")
    danger = True
    template_name = "panel/club/lapsed.html"
    form_class = LapsedForm

    @cached_property
    def period(self) -> MonthsForm:
        return MonthsForm({"months": self.request.GET.get("months", 24)})

    @cached_property
    def lapsed(self) -> list[Lapsed]:
        if not self.period.is_valid():
            return []
        return lapsed_players(actor=self.actor, club=self.club, **self.period.cleaned_data)

    def prepare(self, form: Any) -> None:
        shown, field = self.lapsed[:LAPSED_AT_ONCE], form.fields["players"]
        field.choices = [(each.player.pk, explained(each.player, _last_played(each))) for each in shown]
        field.initial = [each.player.pk for each in shown]
        if len(self.lapsed) > len(shown):
            field.help_text = _("These are the first %(shown)s of %(all)s.") % {
                "shown": len(shown),
                "all": len(self.lapsed),
            }

    def perform(self, players: Sequence[int], sure: bool) -> HttpResponse:
        done, left = anonymise_lapsed(
            actor=self.actor, club=self.club, players=set(players), **self.period.cleaned_data
        )
        said = ngettext("Anonymised %(count)s player.", "Anonymised %(count)s players.", done)
        messages.success(self.request, said % {"count": done})
        if left:
            messages.warning(
                self.request, _("There was no time for the rest. Check the ticks, and press again.")
            )
        more = left or len(self.lapsed) > LAPSED_AT_ONCE
        return redirect(self.request.get_full_path() if more else self.home())


def _last_played(lapsed: Lapsed) -> str:
    if lapsed.last_played is None:
        return _("In no tournament")
    return _("Last played on %(date)s") % {"date": date_format(lapsed.last_played)}
