"""Making a heat's tables by hand, one after another, and giving a table its own game."""

from functools import cached_property
from itertools import combinations, permutations
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.models import Entrant, Heat, Match, SitOut
from tournaments.names import fold
from tournaments.panel.screen import PAGE_SIZE, Question
from tournaments.panel.setup.games import GameForm
from tournaments.services.base.errors import Conflict, NotFound
from tournaments.services.heats.by_hand import choose_game, give_byes, make_table, take_table_away
from tournaments.services.heats.draws import coming_heat, history_of
from tournaments.services.heats.seats import without_table
from tournaments.services.progression.cuts import field_to_come
from tournaments.services.progression.next_heat import next_heat
from tournaments.services.reports.table_states import met_before
from tournaments.web.search import read_number
from tournaments.wording import listed


class TableForm(GameForm):
    number = forms.IntegerField(widget=forms.HiddenInput, min_value=1, max_value=30_000)
    players = forms.TypedMultipleChoiceField(
        coerce=int,
        error_messages={
            "required": gettext_lazy("Tick the players."),
            "invalid_choice": gettext_lazy("One of them has a seat by now, or has left. Nobody was seated."),
        },
        label=gettext_lazy("Players"),
    )
    # The ids in the order in which they were ticked, which is the order of the seats.
    order = forms.CharField(widget=forms.HiddenInput, required=False)
    bye = forms.BooleanField(required=False)


class MakeTables(Question):
    template_name = "panel/play/by_hand.html"
    tab = "tables"
    form_class = TableForm

    @cached_property
    def making(self) -> Heat:
        """The heat that is open, or the next one, which is unsaved until it has a table."""
        latest = self.tournament.heats.with_stage().last()
        is_open = latest and (
            latest.status == Heat.Status.DRAFT
            or latest.number == read_number(self.request, "heat")
            or self.tournament.matches.open().exists()
        )
        upcoming = None if is_open else next_heat(self.tournament)
        heat = coming_heat(upcoming.stage) if upcoming else latest
        if heat is None:
            raise NotFound("not_found", _("There is no heat to make tables for."))
        self.title = _("Make the tables of heat %(heat)s") % {"heat": heat.number}
        return heat

    @cached_property
    def free(self) -> dict[int, Entrant]:
        heat = self.making
        if heat.pk:
            entrants = list(without_table(heat))
        elif heat.stage.is_bracket:
            entrants = []
        elif heat.number_in_stage == 1:
            entrants = field_to_come(heat.stage)
        else:
            entrants = list(Entrant.objects.in_field(heat.stage).present())
        return {each.pk: each for each in sorted(entrants, key=lambda each: fold(str(each)))}

    def initial(self) -> dict[str, Any]:
        return {"number": self.making.number, **self.making.playing._asdict()}

    def prepare(self, form: Any) -> None:
        form.fields["players"].choices = [(pk, pk) for pk in self.free]

    def context(self) -> dict[str, Any]:
        heat = self.making
        known: dict[int, set[int]] = {pk: set() for pk in self.free}
        for earlier in history_of(heat.stage, before=heat.number):
            for table in earlier.tables:
                for first, second in permutations([pk for pk in table if pk and pk in known], 2):
                    known[first].add(second)
        byes = SitOut.objects.filter(heat=heat.pk, kind=SitOut.Kind.BYE).values_list("entrant", flat=True)
        return {
            "heat": heat,
            "free": [(each, " ".join(map(str, known[pk]))) for pk, each in self.free.items()],
            "ticked": self.request.POST.getlist("players"),
            "byes": set(byes),
            "come_back": f"?next={self.request.path}",
            "titles": {},
            "draws": {},
            "tables": Match.objects.whole().filter(heat=heat.pk).order_by("-pk")[:PAGE_SIZE],
            "met": met_before(heat) if heat.pk else {},
        }

    def perform(self, number: int, players: list[int], order: str, bye: bool, **game: Any) -> HttpResponse:
        if number != self.making.number:
            raise Conflict(
                "not_next_heat",
                _("Heat %(number)s is over or gone, so nobody was seated.") % {"number": number},
            )
        turns = {pk: turn for turn, pk in enumerate(order.split())}
        entrants = [self.free[pk] for pk in sorted(players, key=lambda pk: turns.get(str(pk), len(turns)))]
        names = listed([str(each) for each in entrants], "and")
        if bye and self.making.pk:
            give_byes(actor=self.actor, heat=self.making, entrants=entrants)
            messages.success(self.request, _("Gave a bye to %(names)s.") % {"names": names})
        else:
            match = make_table(
                actor=self.actor, tournament=self.tournament, number=number, entrants=entrants, **game
            )
            messages.success(
                self.request,
                _("Table %(table)s plays %(playing)s: %(names)s.")
                % {"table": match.table, "playing": match.playing.name, "names": names},
            )
            met = met_before(match.heat)
            pairs = [
                (one, other) for one, other in combinations(entrants, 2) if other.pk in met.get(one.pk, ())
            ]
            if repeats := " ".join(
                _("%(one)s and %(other)s have met before.") % {"one": one, "other": other}
                for one, other in pairs
            ):
                messages.warning(self.request, repeats)
        return redirect(f"{self.url('make_tables')}?heat={number}")


class TakeTableAway(Question):
    title = gettext_lazy("Take table {match.table} away?")
    text = gettext_lazy("Its players then have no seat in this heat, until you make them another table.")
    button = gettext_lazy("Take it away")
    danger = True
    tab = "tables"

    def perform(self) -> str:
        take_table_away(actor=self.actor, match=self.match)
        return _("Took table %(table)s away.") % {"table": self.match.table}


class ChooseGame(Question):
    title = gettext_lazy("The game at table {match.table}")
    template_name = "panel/play/game.html"
    tab = "tables"
    form_class = GameForm

    def initial(self) -> dict[str, Any]:
        return self.match.playing._asdict()

    def perform(self, game: str, options: object) -> str:
        match = choose_game(actor=self.actor, match=self.match, game=game, options=options)
        return _("Table %(table)s plays %(playing)s.") % {"table": match.table, "playing": match.playing.name}
