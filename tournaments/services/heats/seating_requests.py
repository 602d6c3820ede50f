"""Pinned tables, and pairs to keep apart. They apply from the next seating."""

from django.utils.translation import gettext as _

from tournaments.limits import MAX_ENTRANTS
from tournaments.models import Entrant, KeepApart
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.entrants import AllowedTogether, KeptApart, Pinned
from tournaments.services.base.errors import Conflict, Invalid
from tournaments.services.base.locks import organising, reread
from tournaments.wording import grouped

MAX_TABLE = MAX_ENTRANTS // 2


def pin(*, actor: Actor, entrant: Entrant, table: int | None) -> Entrant:
    """Keep an entrant at one table number in every heat, or with `None` free them again."""
    if table is not None and not 1 <= table <= MAX_TABLE:
        raise Invalid(
            "table_number",
            _("Tables are numbered from 1 to %(most)s.") % {"most": grouped(MAX_TABLE)},
            field="table",
        )
    with organising(actor, entrant.tournament_id) as tournament:
        entrant = reread(entrant)
        seats = max(tournament.stages.values_list("table_size", flat=True))
        if table and tournament.entrants.filter(pinned_table=table).exclude(pk=entrant.pk).count() >= seats:
            raise Conflict(
                "table_full",
                _("Every seat at table %(table)s is already pinned.") % {"table": table},
                field="table",
            )
        entrant.pinned_table = table
        entrant.save(update_fields=["pinned_table"])
        announce(Pinned(actor, tournament, entrant, table))
    return entrant


def keep_apart(*, actor: Actor, first: Entrant, second: Entrant) -> KeepApart:
    with organising(actor, first.tournament_id) as tournament:
        if first == second or second.tournament_id != tournament.pk:
            raise Invalid("two_entrants", _("Choose two different entrants of this tournament."))
        first, second = sorted((reread(first), reread(second)), key=lambda entrant: entrant.pk)
        pair, created = KeepApart.objects.get_or_create(first=first, second=second)
        if created:
            announce(KeptApart(actor, tournament, first, second))
    return pair


def allow_together(*, actor: Actor, pair: KeepApart) -> None:
    with organising(actor, pair.first.tournament_id) as tournament:
        pair = reread(pair)
        announce(AllowedTogether(actor, tournament, pair.first, pair.second))
        pair.delete()
