"""Forgetting who a player was, while their results stand.

    passages = passages_about(actor=actor, player=player)  # saves nothing
    anonymise_player(actor=actor, player=player, blank=[each.key for each in passages if each.suggested])

This is the one change that overwrites history, and it cannot be undone.
"""

from collections.abc import Collection

from django.utils.translation import gettext as _

from tournaments.models import Letter, Match, Player
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.clubs import FORMER_NAMES, PlayerAnonymised
from tournaments.services.base.changes.entrants import Relabelled
from tournaments.services.base.errors import Conflict
from tournaments.services.base.locks import lock_matches, lock_tournaments, reread
from tournaments.services.clubs.passages import anonymous_name, passages_about
from tournaments.services.clubs.players import rename_entries
from tournaments.services.entrants.labels import matches_naming


@acting()
def anonymise_player(*, actor: Actor, player: Player, blank: Collection[str] | None = None) -> Player:
    """`blank` has the keys of the passages of free text that are to go. By default, those suggested."""
    require_organiser(actor, player.club_id)
    # Text can name them in a tournament that they are not in.
    tournaments = lock_tournaments(player.club.tournaments.all())
    disputed = Match.objects.filter(tournament__club=player.club_id).exclude(dispute="")
    lock_matches(matches_naming(player.entries.all()) | disputed)
    player = reread(player)
    if player.anonymised:
        return player
    passages = {each.key: each for each in passages_about(actor=actor, player=player)}
    if blank is None:
        blank = [key for key, passage in passages.items() if passage.suggested]
    elif not passages.keys() >= set(blank):
        raise Conflict(
            "unknown_passage", _("The texts about this player have changed. Look again."), field="blank"
        )
    for key in blank:
        passages[key].overwrite()
    rewritten = {copy.tournament for key in blank for copy in passages[key].copies}
    announce(*(Relabelled(actor, each) for each in tournaments if each.pk in rewritten))
    player.name, player.email, player.anonymised = anonymous_name(player), "", True
    player.nickname, player.shown_as, player.asked_to_go_at = "", "", None
    player.language = ""
    player.save()
    Letter.objects.filter(entrant__player=player).delete()
    # Also any address that they had before. One that a relative shares stays.
    player.club.mailboxes.exclude(address__in=player.club.players.values("email")).delete()
    # A sign-up's receipt is a digest of the name and email.
    player.entries.update(receipt="")
    history = player.club.audit_entries
    history.filter(entrant__player=player).update(actor_name="")
    for entry in history.filter(mentions__player=player, data__has_any_keys=FORMER_NAMES):
        entry.data |= {name: player.name for name in FORMER_NAMES if name in entry.data}
        entry.save(update_fields=["data"])
    rename_entries(actor, player)
    announce(PlayerAnonymised(actor, player.club, player))
    return player
