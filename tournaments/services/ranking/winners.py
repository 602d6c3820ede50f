"""Who won each of many finished tournaments, as the public may know it."""

from collections.abc import Sequence
from typing import NamedTuple

from tournaments.models import Entrant, Tournament
from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.visibility import may_see_standings
from tournaments.services.ranking.final_ranks import ranks_of
from tournaments.services.ranking.teams import team_standings_of


class Winner(NamedTuple):
    """Whoever won a tournament. A team or a bot has no `player`."""

    name: str
    player: int | None = None
    bot: str = ""


def winners_of(tournaments: Sequence[Tournament]) -> dict[int, list[Winner]]:
    """Each tournament's winners, by its id: teams where there are any, and nobody if standings are hidden."""
    winners: dict[int, list[Winner]] = {each.pk: [] for each in tournaments}
    shown = [each for each in tournaments if may_see_standings(PUBLIC, each)]
    entrants = Entrant.objects.filter(tournament__in=shown).admitted()
    with_teams = set(entrants.exclude(team="").order_by().values_list("tournament", flat=True).distinct())
    for each in shown:
        if each.pk in with_teams:
            winners[each.pk] = [Winner(row.name) for row in team_standings_of(each).rows if row.rank == 1]
    ranks = ranks_of(each for each in shown if each.pk not in with_teams)
    first = [row.entrant for rows in ranks.values() for row in rows if row.rank == 1 and row.played]
    for entrant in entrants.filter(pk__in=first):
        winners[entrant.tournament_id].append(Winner(entrant.name, entrant.player_id, entrant.bot))
    return winners
