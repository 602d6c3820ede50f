"""Where players stand in seasons: for a tournament's seeds, and for a player's own page."""

from tournaments.models import Player, Season, Tournament
from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.season_visibility import visible_seasons
from tournaments.services.base.visibility import listed_tournaments
from tournaments.services.ranking.seasons import SeasonRow, public_table, season_table

# Each needs its table worked out.
MOST_SEASONS = 12


def seeding_ranks(tournament: Tournament) -> dict[int, int]:
    """By player, their rank in the season whose final this is, or else in its newest season.

    Seeds are shown to whoever sees the tournament, so a public night goes by the public's table.
    """
    night = tournament.nights.select_related("season").order_by("is_final", "season_id").last()
    if night is None:
        return {}
    table = season_table(night.season, public=tournament.public and not night.is_final)
    return {row.player: row.rank for row in table.rows}


def seasons_of(player: Player) -> list[tuple[Season, SeasonRow]]:
    """Their row in the public's table of each of their latest seasons."""
    nights = listed_tournaments(PUBLIC).filter(entrants__player=player)
    seasons = visible_seasons(PUBLIC).filter(tournaments__in=nights).distinct()[:MOST_SEASONS]
    rows = ((season, row) for season in seasons for row in public_table(season).rows)
    return [(season, row) for season, row in rows if row.player == player.pk]
