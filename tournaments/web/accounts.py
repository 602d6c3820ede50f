"""An opened row of the standings, as partials/account.html draws it for the public and the panel."""

from typing import Any

from tournaments.models import Tournament
from tournaments.services.base.games import games_in, score_kind_of
from tournaments.services.ranking.accounts import account_of
from tournaments.services.ranking.results import tiebreaks_of
from tournaments.services.ranking.standings import tiebreaks_in_force


def account_context(tournament: Tournament, entrant: int, stage: int | None) -> dict[str, Any]:
    """As the standings are, or as a stage left them."""
    stages = list(tournament.stages.all())
    account = account_of(tournament, entrant, stage=stage if stage and stage < len(stages) else None)
    row, tiebreaks = account.standing, tiebreaks_of(tournament)
    figures = tiebreaks_in_force(row, stages[row.stage - 1])
    games = games_in(tournament)
    kind = score_kind_of(games)
    tables = tournament.matches.filter(seats__entrant=entrant) if len(games) > 1 else ()
    return {
        "games": {match.pk: match.playing.name for match in tables},
        "account": account,
        "score_name": kind.label if kind else None,
        "figures": [(tiebreaks[name], value) for name, value in figures.items()],
    }
