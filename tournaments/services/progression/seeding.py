"""The order of the seeds going into the first stage."""

from collections.abc import Sequence

from scoring.ratings import UNRATED
from tournaments.models import Entrant, Tournament
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.heats import FieldSettled
from tournaments.services.ranking.ratings import club_ratings
from tournaments.services.ranking.season_ranks import seeding_ranks


def apply_seeding(actor: Actor, tournament: Tournament) -> None:
    """Store the order that the set-up asks for, just before the first heat is drawn."""
    if store_seeds(in_seeding_order(tournament)):
        announce(FieldSettled(actor, tournament))


def in_seeding_order(tournament: Tournament) -> list[Entrant]:
    entrants = list(tournament.entrants.all())
    if tournament.seeding == Tournament.Seeding.LOT:
        entrants.sort(key=lambda each: each.lot)
    elif tournament.seeding == Tournament.Seeding.SEASON:
        ranks = seeding_ranks(tournament)
        entrants.sort(key=lambda each: (ranks.get(each.player_id or 0, len(ranks) + 1), each.lot))
    elif tournament.seeding == Tournament.Seeding.RATING:
        # Seeds are shown to whoever sees the tournament, and their order would give private results away.
        first = tournament.planned_games[0]
        title = first.rules.title_for(first.options)
        ratings = club_ratings(
            club_id=tournament.club_id, game=first.game, title=title, public_only=tournament.public
        )
        entrants.sort(key=lambda each: -ratings.get(each.player_id or 0, UNRATED).shown)
    return entrants


def store_seeds(entrants: Sequence[Entrant]) -> bool:
    """Number the entrants' seeds in this order, and say whether any changed."""
    moved = []
    for seed, entrant in enumerate(entrants, 1):
        if entrant.seed != seed:
            entrant.seed = seed
            moved.append(entrant)
    Entrant.objects.bulk_update(moved, ["seed"], batch_size=200)
    return bool(moved)
