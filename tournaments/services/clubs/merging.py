"""Making one player of two, with `merge_players(actor=actor, keep=player, duplicate=other)`."""

from django.db.models import F
from django.utils.translation import gettext as _

from tournaments.models import Match, Player, ShownAs
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.clubs import PlayersMerged
from tournaments.services.base.errors import Conflict, Invalid, NotFound
from tournaments.services.base.locks import reread
from tournaments.services.clubs.players import lock_entries, rename_entries
from tournaments.services.clubs.second_entries import join_entries
from tournaments.services.heats.seats import require_not_voided


@acting()
def merge_players(*, actor: Actor, keep: Player, duplicate: Player) -> Player:
    """The duplicate's tournaments pass to the kept player. Two entries in one become one."""
    require_organiser(actor, keep.club_id)
    if duplicate.club_id != keep.club_id:
        raise NotFound("unknown_player", _("The club has no such player."), field="duplicate")
    if duplicate == keep:
        raise Invalid("same_player", _("Choose two different players."), field="duplicate")
    lock_entries(keep, duplicate)
    keep, duplicate = reread(keep), reread(duplicate)
    if keep.anonymised or duplicate.anonymised:
        raise Conflict("anonymised", _("An anonymised player cannot be merged."))
    own = {entrant.tournament_id: entrant for entrant in keep.entries.all()}
    for second in duplicate.entries.filter(tournament__in=own):
        first = own[second.tournament_id]
        # A void covers all of an entry's matches in a stage, so it would not mean the same for two in one.
        require_not_voided(first)
        require_not_voided(second)
        join_entries(actor, first, second)
    # So that these matches are rated again, for the player who is kept.
    Match.objects.confirmed().filter(seats__entrant__player=duplicate).update(version=F("version") + 1)
    duplicate.entries.update(player=keep)
    if not keep.email:
        keep.email, keep.email_by_sign_up = duplicate.email, duplicate.email_by_sign_up
    keep.nickname = keep.nickname or duplicate.nickname
    # A wish for privacy outlasts the merge, whichever of the two had it.
    if duplicate.shown_as not in ("", ShownAs.WHOLE) and keep.shown_as != ShownAs.NICKNAME:
        keep.shown_as = duplicate.shown_as
    keep.asked_to_go_at = keep.asked_to_go_at or duplicate.asked_to_go_at
    keep.language = keep.language or duplicate.language
    keep.save(
        update_fields=["email", "email_by_sign_up", "language", "nickname", "shown_as", "asked_to_go_at"]
    )
    duplicate.mentions.update(player=keep)
    announce(PlayersMerged(actor, keep.club, keep, was=duplicate.name))
    duplicate.delete()
    rename_entries(actor, keep)
    return keep
