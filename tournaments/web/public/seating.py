"""A heat's tables, and one person's seat among them."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.models import Tournament
from tournaments.services.base.visibility import published_heats
from tournaments.web.public.masthead import tab_page
from tournaments.web.public.pages import Context, find_tournament, shared_live_part
from tournaments.web.public.sheet import sheet_of
from tournaments.web.search import Asked, read_asked, read_number

TABLES_A_PAGE = 48


@shared_live_part
@require_safe
def seating(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = find_tournament(request, slug)
    asked, number = read_asked(request), read_number(request, "heat")

    def build() -> Context:
        return _listing(tournament, asked, number)

    return tab_page(request, tournament, "seating", build, q=asked.name, page=asked.page, heat=number)


def _listing(tournament: Tournament, asked: Asked, number: int | None) -> Context:
    heats = list(published_heats(tournament))
    if not heats:
        return {}
    heat = next((each for each in heats if each.number == number), heats[-1])
    sheet = sheet_of(heat)
    tables, sit_outs, found, unseated = sheet.tables, sheet.sit_outs, [], []
    if asked.name:
        found = [sitter for sitter in sheet.sitters if asked.finds(sitter.name)]
        numbers = {sitter.table for sitter in found}
        tables = [table for table in tables if table.number in numbers]
        sit_outs = [sitter for sitter in found if sitter.table is None]
        unseated = [each for each in sheet.unseated if asked.finds(each.name)][:TABLES_A_PAGE]
    return {
        "heats": heats,
        "heat": heat,
        "earlier_heat": heat.number if heat != heats[-1] else None,
        "names_games": bool(heat.stage.games)
        or any(each.game != tournament.playing.name for each in sheet.tables),
        "asked": asked,
        "found": set(found),
        "only": found[0] if len(found) == 1 else None,
        "tables": Paginator(tables, TABLES_A_PAGE).get_page(asked.page),
        "sit_outs": sit_outs,
        "unseated": unseated,
    }
