"""The view for a wall: seating, clock and standings, cut into slides that a room can read."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.models import Heat, Tournament
from tournaments.names import fold
from tournaments.services.ranking.teams import team_standings_of
from tournaments.web.languages import speak_for
from tournaments.web.public.masthead import progress
from tournaments.web.public.pages import (
    Context,
    address_of,
    find_tournament,
    live_page,
    part,
    shared_live_part,
    version_of,
)
from tournaments.web.public.ranking import ranking_of
from tournaments.web.public.sheet import Sheet, sheet_of

T = TypeVar("T")

SLIDES = ("seating", "clock", "standings")
# What static/site/css/projector.css has room for at full size.
TABLES_A_SLIDE = 8
LARGEST_TABLE = 4
NAMES_A_SLIDE = 33
RANKS_A_SLIDE = 20
# A larger room gets smaller letters and quicker slides, so that every name is shown within SEATING_SECONDS.
SEATING_SECONDS = 40
SEATING_SLIDES = 5
MOST_NAMES_A_SLIDE = 100
SHORTEST_SECONDS, USUAL_SECONDS = 5, 10


@shared_live_part
@require_safe
def projector(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = find_tournament(request, slug)
    speak_for(tournament)
    show = next((kind for kind in SLIDES if kind == request.GET.get("show")), None)

    def parts() -> Context:
        live = part("public/parts/projector.html", tournament, lambda: _slides(tournament, show), show=show)
        return {"live": live}

    context = {"tournament": tournament, "show": show, "kinds": SLIDES}
    return live_page(request, "public/projector.html", version_of(tournament), parts, context)


def _slides(tournament: Tournament, show: str | None) -> Context:
    state = progress(tournament)
    heat, ranking = state["heat"], ranking_of(tournament)
    slides: dict[str, object] = {}
    if isinstance(heat, Heat) and state["results"] != state["tables"]:
        if show in (None, "seating"):
            sheet = sheet_of(heat)
            games = {table.game for table in sheet.tables}
            slides |= _seating(sheet)
            if slides:
                slides |= {"mixed": len(games) > 1, "game": min(games) if len(games) == 1 else ""}
        if show in (None, "clock") and heat.deadline:
            slides["clock"] = True
    if show in (None, "standings") and ranking.has_results:
        slides["ranks"] = _batches(ranking.lines, RANKS_A_SLIDE)
        if state["has_teams"]:
            slides["teams"] = _batches(team_standings_of(tournament).rows, RANKS_A_SLIDE)
    return {**state, "slides": slides, "final": ranking.final, "address": address_of(tournament)}


def _seating(sheet: Sheet) -> Context:
    """By table while that fits one slide. Beyond it, people find themselves sooner by name."""
    crowded = any(len(table.sitters) > LARGEST_TABLE for table in sheet.tables)
    room = TABLES_A_SLIDE // 2 if crowded else TABLES_A_SLIDE
    if len(sheet.tables) + bool(sheet.sit_outs) <= room and len(sheet.sit_outs) <= LARGEST_TABLE:
        return {"sheet": sheet}
    people = sorted((each for each in sheet.sitters if each.player), key=lambda each: fold(each.name))
    if not people:
        return {}
    at_full_size, at_least = ceil(len(people) / NAMES_A_SLIDE), ceil(len(people) / MOST_NAMES_A_SLIDE)
    count = max(min(at_full_size, SEATING_SLIDES), at_least)
    return {
        "names": _batches(people, ceil(len(people) / count)),
        "seconds": max(SHORTEST_SECONDS, min(SEATING_SECONDS // count, USUAL_SECONDS)),
    }


def _batches(rows: Sequence[T], size: int) -> list[Sequence[T]]:
    return [rows[start : start + size] for start in range(0, len(rows), size)]
