"""A knockout drawn as a tree of tables."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.models import Tournament
from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.visibility import may_see_standings, published_heats
from tournaments.web.public.drawing import Drawing
from tournaments.web.public.masthead import tab_page
from tournaments.web.public.pages import Context, find_tournament, shared_live_part
from tournaments.web.search import read_number

LONGEST_KEY = 30


@shared_live_part
@require_safe
def bracket(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = find_tournament(request, slug)
    stage, root = read_number(request, "stage"), request.GET.get("to", "")[:LONGEST_KEY]
    return tab_page(
        request, tournament, "bracket", lambda: _draw(tournament, stage, root), stage=stage, to=root
    )


def _draw(tournament: Tournament, number: int | None, root: str) -> Context:
    # Seeds and byes would give away the standings before the cut, and the rest is the standings since.
    if not may_see_standings(PUBLIC, tournament):
        return {"hidden": True}
    heats = [heat for heat in published_heats(tournament) if heat.stage.is_bracket]
    stages = list(dict.fromkeys(heat.stage for heat in heats))
    if not stages:
        return {"planned": any(stage.is_bracket for stage in tournament.stages.all())}
    stage = next((each for each in stages if each.number == number), stages[-1])
    drawing = Drawing(stage, [heat for heat in heats if heat.stage == stage], root)
    return {"stages": stages, "stage": stage, "drawing": drawing}
