"""The top of a tournament's pages: where it stands, what a visitor can do, and the tabs."""

from collections import Counter
from collections.abc import Callable, Sequence

from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse

from tournaments.models import Entrant, Match, Tournament
from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.visibility import may_see_standings
from tournaments.services.entrants.attendance import places_left
from tournaments.services.entrants.sign_up import sign_up_is_open
from tournaments.services.progression.next_heat import latest_heat
from tournaments.services.ranking.standings import Standing, standings_of
from tournaments.services.ranking.teams import TeamStanding, has_teams, team_standings_of
from tournaments.web.public.pages import Context, live_page, part, version_of


def tab_page(
    request: HttpRequest, tournament: Tournament, tab: str, build: Callable[[], Context], **choices: object
) -> HttpResponse:
    """One tab of a tournament: public/TAB.html, round the live part public/parts/TAB.html."""

    def parts() -> Context:
        live = part(f"public/parts/{tab}.html", tournament, build, **choices)
        return {"masthead": masthead(tournament, tab), "live": live}

    return live_page(request, f"public/{tab}.html", version_of(tournament), parts, {"tournament": tournament})


def masthead(tournament: Tournament, tab: str) -> str:
    def build() -> Context:
        # A season leaves out a private or unlisted night, and may have no public page at all.
        seasons = tournament.seasons.all() if tournament.public and tournament.listed else ()
        return {**progress(tournament), "tab": tab, "seasons": seasons}

    return part("public/parts/masthead.html", tournament, build, tab=tab)


def progress(tournament: Tournament) -> Context:
    heat = latest_heat(tournament)
    statuses = _by_status(tournament.entrants.all())
    results = _by_status(heat.matches.all()) if heat else Counter()
    over = tournament.state == Tournament.State.FINISHED
    return {
        "heat": heat,
        "tables": results.total(),
        "results": results[Match.Status.CONFIRMED],
        "entrants": statuses.total() - statuses[Entrant.Status.WAITING],
        "waiting": statuses[Entrant.Status.WAITING],
        "champions": champions(tournament) if over else [],
        "has_bracket": any(stage.is_bracket for stage in tournament.stages.all()),
        "has_teams": has_teams(tournament),
        "sign_up": sign_up_is_open(tournament),
        "places_left": places_left(tournament),
        "check_in": tournament.self_check_in and statuses[Entrant.Status.EXPECTED] and not over,
    }


def _by_status(rows: QuerySet[Entrant] | QuerySet[Match]) -> Counter[str]:
    return Counter(dict(rows.order_by().values_list("status").annotate(Count("pk"))))


def champions(tournament: Tournament) -> list[Standing | TeamStanding]:
    """Teams, where there are any. More than one only where the organiser lets ties stand."""
    if not may_see_standings(PUBLIC, tournament):
        return []
    standings = standings_of(tournament)
    rows: Sequence[Standing | TeamStanding] = team_standings_of(tournament).rows or standings.rows
    return [row for row in rows if row.rank == 1 and standings.final]
