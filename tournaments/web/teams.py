"""The team standings as partials/teams.html draws them, for the public and the panel."""

from typing import Any

from tournaments.models import Tournament
from tournaments.services.ranking.results import tiebreaks_of
from tournaments.services.ranking.standings import telling_tiebreaks
from tournaments.services.ranking.teams import team_standings_of


def teams_context(tournament: Tournament, stage: int | None = None) -> dict[str, Any]:
    """Each row comes with its figures for the columns, and with the tiebreak that puts it above the next."""
    standings = team_standings_of(tournament, stage=stage)
    tiebreaks = tiebreaks_of(tournament) if standings.rows else {}
    names = telling_tiebreaks(standings.rows, tiebreaks) if standings.has_results else []
    return {
        "final": standings.final,
        "has_results": standings.has_results,
        "columns": [tiebreaks[name] for name in names],
        "rows": [
            (row, [row.tiebreaks[name] for name in names], tiebreaks.get(row.decided_by or ""))
            for row in standings.rows
        ],
    }
