"""Sheets to print. They are plain pages, outside the panel's frame."""

from typing import Any, NamedTuple

from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.jsontypes import Json
from tournaments.models import Match, Playing, Seat
from tournaments.models.readers import public_names
from tournaments.names import fold
from tournaments.panel.screen import Screen
from tournaments.services.base.games import games_in
from tournaments.services.base.tokens import entrant_link, is_this_machine_only
from tournaments.services.ranking.teams import has_teams
from tournaments.services.reports.exports import FORMATS, TABLES
from tournaments.web.languages import speak_for

# Twenty sides of A4. A QR code takes a few milliseconds to draw.
CARDS_AT_ONCE = 160


class Paper(Screen):
    title = gettext_lazy("Print and export")
    tab = "paper"
    template_name = "panel/paper/index.html"

    def context(self) -> dict[str, Any]:
        return {
            "heats": list(self.tournament.heats.order_by("-number")),
            "tables": [name for name in TABLES if name != "teams" or has_teams(self.tournament)],
            "formats": list(FORMATS),
        }


class Printed(Screen):
    def frame(self) -> dict[str, Any]:
        if "tournament" in self.found:
            speak_for(self.tournament)
        return super().frame()


class Posted(Printed):
    """A sheet that goes on the wall or on a table, and so has the public names."""

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        with public_names():
            return render(request, self.get_template_names(), self.get_context_data())


class SeatingByTable(Posted):
    title = gettext_lazy("{heat}: seating by table")
    template_name = "panel/paper/by_table.html"

    def context(self) -> dict[str, Any]:
        sit_outs = self.heat.sit_outs.select_related("entrant")
        return {"matches": Match.objects.whole().filter(heat=self.heat), "sit_outs": sit_outs}


class SeatingByName(Posted):
    title = gettext_lazy("{heat}: seating by name")
    template_name = "panel/paper/by_name.html"

    def context(self) -> dict[str, Any]:
        seats = Seat.objects.filter(heat=self.heat, entrant__isnull=False)
        rows = [
            (name, _("Table %(table)s, seat %(seat)s") % {"table": table, "seat": seat})
            for name, table, seat in seats.values_list("entrant__name", "match__table", "number")
        ]
        rows += [
            (each.entrant.name, each.get_kind_display())
            for each in self.heat.sit_outs.select_related("entrant")
        ]
        return {"rows": sorted(rows, key=lambda row: fold(row[0]))}


class Paperwork(NamedTuple):
    """What a game's paper.html is drawn from. A blank sheet has no match, and empty names."""

    match: Match | None
    game: str
    game_name: str
    components: Json
    names: list[str]

    @classmethod
    def of(cls, played: Match | Playing, names: list[str]) -> "Paperwork":
        rules, options = played.rules, played.options
        match = played if isinstance(played, Match) else None
        return cls(match, rules.slug, rules.name_for(options), rules.describe(options), names)


class ScoreSheets(Posted):
    """One for each table of a heat, or without a heat a blank one for each game."""

    title = gettext_lazy("Score sheets")
    template_name = "panel/paper/score_sheets.html"

    def context(self) -> dict[str, Any]:
        if "heat" in self.found:
            matches = Match.objects.whole().filter(heat=self.heat, dealt=False)
            sheets = [Paperwork.of(match, [seat.name for seat in match.seats.all()]) for match in matches]
        else:
            size = self.tournament.stages.all()[0].table_size
            sheets = [
                Paperwork.of(each, [""] * each.nearest_size(size)) for each in games_in(self.tournament)
            ]
        return {"sheets": sheets, "games": sorted({sheet.game for sheet in sheets})}


class Cards(Printed):
    """Each person's QR code, or one person's."""

    title = gettext_lazy("QR cards")
    template_name = "panel/paper/cards.html"

    def context(self) -> dict[str, Any]:
        people = self.tournament.entrants.filter(bot="").admitted()
        chosen = [self.entrant] if "entrant" in self.found else list(people)
        chosen.sort(key=lambda entrant: fold(entrant.whole_name))
        page = Paginator(chosen, CARDS_AT_ONCE).get_page(self.request.GET.get("page"))
        cards = [(entrant, entrant_link(entrant)) for entrant in page]
        return {"page": page, "cards": cards, "only_here": is_this_machine_only(settings.PUBLIC_URL)}
