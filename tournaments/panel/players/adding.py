"""Entering one player, the club's regulars, or bots."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from tournaments.limits import MAX_NAME
from tournaments.models import Entrant, Player
from tournaments.models.entrant import REMOTE
from tournaments.panel.fields import explained, told_apart
from tournaments.panel.screen import Question
from tournaments.phrases import noun
from tournaments.services.base.bot_levels import entrant_bot_levels, takes_remote_bots
from tournaments.services.clubs.last_seen import with_entries
from tournaments.services.entrants.entering import enter_at_desk, enter_bots, enter_players
from tournaments.services.heats.seats import without_table
from tournaments.services.progression.next_heat import latest_heat
from tournaments.services.ranking.teams import has_teams
from tournaments.services.reports.table_states import spare_seats, unseated_in

MOST_BOTS_AT_ONCE = 64
MOST_REGULARS_SHOWN = 200


class PlayersQuestion(Question):
    tab = "players"

    def home(self) -> str:
        return self.url("players")


class NameForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name"), max_length=MAX_NAME)
    email = forms.EmailField(
        label=gettext_lazy("Email"),
        required=False,
        help_text=gettext_lazy("Tells namesakes apart. Never shown in public."),
    )


class AddPlayerForm(NameForm):
    team = forms.CharField(label=gettext_lazy("Team"), max_length=MAX_NAME, required=False)
    namesake = forms.BooleanField(
        label=gettext_lazy("This is another person of the same name"), required=False
    )


class Entering(PlayersQuestion):
    def welcome(self, entrant: Entrant) -> str | HttpResponse:
        """Once play has begun, go on to finding them a chair."""
        heat = latest_heat(self.tournament)
        if heat is None:
            return _("Added %(entrant)s.") % {"entrant": entrant}
        # The cards have been handed out, so a latecomer needs their QR code now.
        own_page = self.url("entrant", entrant)
        if heat.stage.has_fixed_field:
            messages.warning(
                self.request,
                _("The field is settled, so %(entrant)s can only be a substitute.") % {"entrant": entrant},
            )
        elif spare_seats(heat).exists() and unseated_in(heat).contains(entrant):
            return redirect(f"{self.url('seat_latecomer', heat, entrant)}?next={own_page}")
        elif without_table(heat).count() >= heat.playing.table_sizes[0]:
            return redirect(f"{self.url('open_table', heat)}?next={own_page}")
        else:
            messages.success(
                self.request,
                _("Added %(entrant)s. No chair is free in heat %(heat)s.")
                % {"entrant": entrant, "heat": heat.number},
            )
        return redirect(own_page)


class AddPlayer(Entering):
    title = gettext_lazy("Add a player")
    button = gettext_lazy("Add the player")
    form_class = AddPlayerForm

    def prepare(self, form: Any) -> None:
        if not has_teams(self.tournament):
            del form.fields["team"]

    def perform(self, **person: Any) -> str | HttpResponse:
        return self.welcome(enter_at_desk(actor=self.actor, tournament=self.tournament, **person))


class RegularsForm(forms.Form):
    choice = forms.ModelMultipleChoiceField[Player](
        None,
        label=gettext_lazy("Who is playing?"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={
            "required": gettext_lazy("Tick at least one player."),
            "invalid_choice": gettext_lazy("One of them has been entered since you looked. Try again."),
        },
    )


class AddRegulars(PlayersQuestion):
    title = gettext_lazy("Pick from the club’s players")
    button = gettext_lazy("Add those ticked")
    form_class = RegularsForm
    searches = True

    def prepare(self, form: Any) -> None:
        players = self.tournament.club.players.filter(anonymised=False)
        field = form.fields["choice"]
        field.queryset = players.exclude(entries__tournament=self.tournament)
        shown = with_entries(self.named(field.queryset))[:MOST_REGULARS_SHOWN]
        field.widget.choices = [(player.pk, told_apart(player)) for player in shown]
        if not shown:
            field.help_text = _("There is nobody here who is not entered already.")
        elif len(shown) == MOST_REGULARS_SHOWN:
            field.help_text = _("These are the first %(most)s. Search to find the others.") % {
                "most": MOST_REGULARS_SHOWN
            }

    def perform(self, choice: QuerySet[Player]) -> str:
        entered = enter_players(actor=self.actor, tournament=self.tournament, players=list(choice))
        return ngettext("Added %(count)s player.", "Added %(count)s players.", len(entered)) % {
            "count": len(entered)
        }


class BotsForm(forms.Form):
    level = forms.ChoiceField(
        label=gettext_lazy("Level"),
        widget=forms.RadioSelect,
        help_text=gettext_lazy("From the weakest to the strongest."),
    )
    count = forms.IntegerField(
        label=gettext_lazy("How many"), initial=1, min_value=1, max_value=MOST_BOTS_AT_ONCE
    )


class AddBots(PlayersQuestion):
    title = gettext_lazy("Add bots")
    text = gettext_lazy(
        "These bots are ranked like people, and can win. To fill empty chairs with bots that are not "
        "ranked, choose house bots under Set-up."
    )
    button = gettext_lazy("Add")
    form_class = BotsForm

    def prepare(self, form: Any) -> None:
        levels = entrant_bot_levels(self.tournament)
        choices = [(level, noun(level).capitalize()) for level in levels]
        if takes_remote_bots(self.tournament):
            about = _("Someone’s own program. Its page here has the token that it plays with.")
            choices.append((REMOTE, explained(_("Remote"), about)))
        form.fields["level"].choices = choices
        form.fields["level"].initial = levels[-1] if levels else None

    def perform(self, level: str, count: int) -> str:
        enter_bots(actor=self.actor, tournament=self.tournament, level=level, count=count)
        return ngettext("Added %(count)s bot.", "Added %(count)s bots.", count) % {"count": count}
