"""Making one player of two, with `merge_players(actor=actor, keep=player, duplicate=other)`."""

from tournaments.models import Player
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.clubs import PlayersMerged
from tournaments.services.base.errors import Conflict, Invalid, NotFound
from tournaments.services.base.locks import reread
from tournaments.services.clubs.players import lock_entries, rename_entries
from tournaments.services.entrants.entering import remove_entrant


@acting()
def merge_players(*, actor: Actor, keep: Player, duplicate: Player) -> Player:
    """The duplicate's tournaments pass to the kept player. Of two entries in one, the unplayed one goes."""
    require_organiser(actor, keep.club_id)
    if duplicate.club_id != keep.club_id:
        raise NotFound("unknown_player", "The club has no such player.", field="duplicate")
    if duplicate == keep:
        raise Invalid("same_player", "Choose two different players.", field="duplicate")
    lock_entries(keep, duplicate)
    keep, duplicate = reread(keep), reread(duplicate)
    if keep.anonymised or duplicate.anonymised:
        raise Conflict("anonymised", "An anonymised player cannot be merged.")
    _remove_second_entries(actor, keep, duplicate)
    duplicate.entries.update(player=keep)
    keep.email = keep.email or duplicate.email
    keep.save(update_fields=["email"])
    duplicate.mentions.update(player=keep)
    announce(PlayersMerged(actor, keep.club, keep, was=duplicate.name))
    duplicate.delete()
    rename_entries(keep)
    return keep


def _remove_second_entries(actor: Actor, keep: Player, duplicate: Player) -> None:
    own = {entrant.tournament_id: entrant for entrant in keep.entries.all()}
    for second in duplicate.entries.filter(tournament__in=own):
        for entrant in (second, own[second.tournament_id]):
            if not entrant.adjustments.standing().exists():
                try:
                    remove_entrant(actor=actor, entrant=entrant)
                except Conflict:
                    continue
                break
        else:
            message = (
                f"{keep} and {duplicate} have both played in {second.tournament}, so they stay two players."
            )
            raise Conflict("both_played", message, tournament=second.tournament.slug)
