"""How names appear in public: the club's choice, and one player's."""

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from tournaments.models import Club, Entrant, Player, ShownAs
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.privacy import (
    AskedToBeAnonymised,
    IndexingChosen,
    NamesChosen,
    PublicNameChosen,
    RequestClosed,
)
from tournaments.services.base.errors import Conflict, Forbidden, Invalid
from tournaments.services.base.locks import lock_club, lock_tournaments, reread
from tournaments.services.clubs.players import lock_entries, rename_entries
from tournaments.services.entrants.aliases import read_nickname, refresh_aliases
from tournaments.services.entrants.labels import relabel


@acting()
def set_club_privacy(
    *, actor: Actor, club: Club, shown_as: str | None = None, indexed: bool | None = None
) -> Club:
    """What is not given stays as it is. A choice of names reaches every tournament, past ones too."""
    require_organiser(actor, club.pk)
    club = lock_club(club.pk)
    if indexed is not None and indexed != club.indexed:
        club.indexed = indexed
        club.save(update_fields=["indexed"])
        announce(IndexingChosen(actor, club, indexed))
    if shown_as is not None and _read_shown_as(shown_as) != club.shown_as:
        tournaments = lock_tournaments(club.tournaments.all())
        club.shown_as = shown_as
        club.save(update_fields=["shown_as"])
        aliases = refresh_aliases(club.pk)
        for tournament in tournaments:
            relabel(actor, tournament, aliases=aliases)
        announce(NamesChosen(actor, club, shown_as))
    return club


@acting()
def set_public_name(
    *, actor: Actor, player: Player, shown_as: str | None = None, nickname: str | None = None
) -> Player:
    """Set one player apart from the club's choice, or with an empty `shown_as` let them follow it again."""
    require_organiser(actor, player.club_id)
    return _choose(actor, player, shown_as and _read_shown_as(shown_as), nickname)


@acting()
def choose_own_nickname(*, actor: Actor, nickname: str) -> Player:
    entrant, player = own_player(actor)
    if not (goes_by_nickname(player) and speaks_for_player(entrant)):
        raise Forbidden("not_organiser", _("Ask the organiser to change how your name appears."))
    return _choose(actor, player, None, nickname)


@acting()
def ask_to_be_anonymised(*, actor: Actor) -> Player:
    """Record a player's request to be anonymised.

    That cannot be undone, and a link may be in the wrong hands, so an organiser does the anonymising.
    """
    player = own_player(actor)[1]
    unasked = Player.objects.filter(pk=player.pk, asked_to_go_at=None, anonymised=False)
    if unasked.update(asked_to_go_at=timezone.now()):
        announce(AskedToBeAnonymised(actor, player.club, player))
    return reread(player)


@acting()
def close_request(*, actor: Actor, player: Player) -> Player:
    """Close a request to be anonymised: the player takes it back, or an organiser declines it."""
    if actor.entrant is None or actor.entrant.player_id != player.pk:
        require_organiser(actor, player.club_id)
    if Player.objects.filter(pk=player.pk, asked_to_go_at__isnull=False).update(asked_to_go_at=None):
        announce(RequestClosed(actor, player.club, player))
    return reread(player)


def own_player(actor: Actor) -> tuple[Entrant, Player]:
    entrant = actor.entrant and reread(actor.entrant)
    if entrant is None or entrant.player is None:
        raise Forbidden("not_a_player", _("This needs a player’s own link."))
    return entrant, entrant.player


def goes_by_nickname(player: Player) -> bool:
    return not player.anonymised and (player.shown_as or player.club.shown_as) == ShownAs.NICKNAME


def speaks_for_player(entrant: Entrant) -> bool:
    """Whether the entrant's link stands for the player in all of the club's tournaments.

    One from an organiser does. Anyone can sign up under a regular's name, so that link stands only for its
    own entry, unless the player has no other.
    """
    if entrant.signed_up_at is None or entrant.token_generation > 1:
        return True
    return not Entrant.objects.filter(~Q(pk=entrant.pk), player=entrant.player_id).exists()


def _choose(actor: Actor, player: Player, shown_as: str | None, nickname: str | None) -> Player:
    lock_entries(player)
    player = reread(player)
    if player.anonymised:
        raise Conflict("anonymised", _("An anonymised player cannot be named again."))
    before = player.shown_as, player.nickname
    player.shown_as = player.shown_as if shown_as is None else shown_as
    player.nickname = player.nickname if nickname is None else read_nickname(nickname, player.name)
    if (player.shown_as, player.nickname) != before:
        player.save(update_fields=["shown_as", "nickname"])
        announce(PublicNameChosen(actor, player.club, player))
        rename_entries(actor, player)
    return player


def _read_shown_as(value: str) -> str:
    if value not in ShownAs.values:
        message = _("Names can be shown in one of these ways: %(ways)s.") % {
            "ways": ", ".join(ShownAs.values)
        }
        raise Invalid("invalid_choice", message, field="shown_as")
    return value
