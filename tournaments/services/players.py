"""A club's players."""

from django.db import transaction

from tournaments.models import Club, Player
from tournaments.services.actors import Actor, require_organiser
from tournaments.services.audit import log
from tournaments.services.errors import Conflict
from tournaments.services.locks import lock_tournament, reread
from tournaments.services.revisions import revise
from tournaments.services.text import read_email, read_name


@transaction.atomic
def create_player(*, actor: Actor, club: Club, name: str, email: str = "") -> Player:
    require_organiser(actor, club.pk)
    player = Player.objects.create(club=club, name=read_name(name), email=read_email(email))
    log(actor, club, "player.created", f"Added {player} to the club")
    return player


@transaction.atomic
def update_player(*, actor: Actor, player: Player, name: str, email: str) -> Player:
    """Correct a player's name or email, in every tournament that they entered."""
    require_organiser(actor, player.club_id)
    tournament_ids = sorted(player.entries.values_list("tournament_id", flat=True))
    for tournament_id in tournament_ids:
        lock_tournament(tournament_id)
    player = reread(player)
    if player.anonymised:
        raise Conflict("anonymised", "An anonymised player cannot be named again.")
    old_name = player.name
    player.name, player.email = read_name(name), read_email(email)
    player.save(update_fields=["name", "email"])
    if player.name == old_name:
        log(actor, player.club, "player.changed", f"Changed the details of {player}", player=player.pk)
        return player
    player.entries.update(name=player.name)
    log(actor, player.club, "player.renamed", f"Renamed {old_name} to {player}", player=player.pk)
    for tournament_id in tournament_ids:
        revise(tournament_id, standings=True, seating=True)
    return player
