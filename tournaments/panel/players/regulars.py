"""The roll of a night's regulars, and ticking one off."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from tournaments.models import Player, Tournament
from tournaments.names import fold
from tournaments.panel.players.adding import MOST_REGULARS_SHOWN, Entering
from tournaments.panel.screen import Button, Screen
from tournaments.services.clubs.last_seen import with_entries
from tournaments.services.entrants.regulars import roll_of, tick_off
from tournaments.services.ranking.season_ranks import seeding_ranks


def regulars_context(screen: Screen) -> dict[str, Any]:
    """For panel/players/regulars.html. Where the season's table gives the seeds, they are in its order.

    One who is ticked off keeps their row, so that the second half of a double tap cannot tick the next.
    """
    tournament = screen.tournament
    if tournament.state == Tournament.State.FINISHED:
        return {}
    found = screen.named(roll_of(tournament))
    ranks = seeding_ranks(tournament) if tournament.seeding == Tournament.Seeding.SEASON else {}
    regulars = list(with_entries(found) if ranks else with_entries(found)[: MOST_REGULARS_SHOWN + 1])
    for each in regulars:
        each.season_rank = ranks.get(each.pk)
    regulars.sort(key=lambda each: (each.season_rank or len(ranks) + 1, fold(each.name)))
    return {
        "regulars": regulars[:MOST_REGULARS_SHOWN],
        "more_regulars": len(regulars) > MOST_REGULARS_SHOWN,
        "has_regulars": bool(regulars) or bool(screen.search and roll_of(tournament).exists()),
    }


class ArrivalForm(forms.Form):
    player = forms.ModelChoiceField[Player](
        None, error_messages={"invalid_choice": _("That player is no longer in the club.")}
    )


class TickOff(Entering, Button):
    form_class = ArrivalForm

    def prepare(self, form: Any) -> None:
        form.fields["player"].queryset = self.tournament.club.players.all()

    def perform(self, player: Player) -> str | HttpResponse:
        return self.welcome(tick_off(actor=self.actor, tournament=self.tournament, player=player))
