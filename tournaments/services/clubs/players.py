"""A club's players."""

from django.db.models import F
from django.utils.translation import gettext as _

from tournaments.models import Club, Entrant, Player, Tournament
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.clubs import PlayerCreated, PlayerDetailsChanged, PlayerRenamed
from tournaments.services.base.errors import Conflict
from tournaments.services.base.locks import lock_matches, lock_tournaments, reread
from tournaments.services.base.text import read_email, read_name
from tournaments.services.entrants.aliases import refresh_aliases
from tournaments.services.entrants.labels import matches_naming, relabel


@acting()
def create_player(*, actor: Actor, club: Club, name: str, email: str = "") -> Player:
    require_organiser(actor, club.pk)
    player = Player.objects.create(club=club, name=read_name(name), email=read_email(email))
    player.alias = refresh_aliases(club.pk).get(player.pk, "")
    announce(PlayerCreated(actor, club, player))
    return player


@acting()
def update_player(*, actor: Actor, player: Player, name: str, email: str) -> Player:
    """Correct a player's name or email, in every tournament that they entered."""
    require_organiser(actor, player.club_id)
    lock_entries(player)
    player = reread(player)
    if player.anonymised:
        raise Conflict("anonymised", _("An anonymised player cannot be named again."))
    old_name = player.name
    player.name = read_name(name)
    player.give_email(read_email(email))
    player.save(update_fields=["name", "key", "email", "email_by_sign_up"])
    if player.name == old_name:
        announce(PlayerDetailsChanged(actor, player.club, player))
        return player
    announce(PlayerRenamed(actor, player.club, player, was=old_name, became=player.name))
    rename_entries(actor, player)
    return player


def lock_entries(*players: Player) -> None:
    """Lock the tournaments that these players entered, and then the matches that may name them."""
    entries = Entrant.objects.filter(player__in=players)
    lock_tournaments(Tournament.objects.filter(pk__in=entries.values("tournament")))
    lock_matches(matches_naming(entries))


def rename_entries(actor: Actor, player: Player) -> None:
    """Carry a player's name to their entries and their matches. The caller has locked them."""
    aliases = refresh_aliases(player.club_id)
    player.alias = aliases.get(player.pk, "")
    for tournament in Tournament.objects.filter(entrants__player=player).order_by("pk"):
        relabel(actor, tournament, aliases=aliases)
    # A dispute's words may have changed with the name.
    matches_naming(player.entries.all()).exclude(dispute="").update(version=F("version") + 1)
