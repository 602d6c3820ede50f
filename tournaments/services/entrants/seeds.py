"""The entrants' seed order."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from tournaments.models import Tournament
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.entrants import SeedsReordered
from tournaments.services.base.errors import Conflict, NotFound
from tournaments.services.base.locks import organising
from tournaments.services.progression.seeding import store_seeds


def reorder_seeds(*, actor: Actor, tournament: Tournament, entrant_ids: Sequence[int]) -> None:
    """Seed these entrants first, in this order; the others follow as they were."""
    with organising(actor, tournament.pk) as tournament:
        if tournament.state != Tournament.State.OPEN:
            raise Conflict("tournament_begun", _("Seeds cannot change once a heat has been published."))
        entrants = tournament.entrants.in_bulk()
        if not entrants.keys() >= set(entrant_ids):
            raise NotFound("unknown_entrant", _("This tournament has no such entrant."), field="entrants")
        position = {pk: index for index, pk in enumerate(dict.fromkeys(entrant_ids))}
        store_seeds(
            sorted(entrants.values(), key=lambda each: (position.get(each.pk, len(position)), each.seed))
        )
        tournament.seeding = Tournament.Seeding.ORDER
        tournament.save(update_fields=["seeding"])
        announce(SeedsReordered(actor, tournament))


def move_seeds(*, actor: Actor, tournament: Tournament, seeds: Mapping[int, int]) -> None:
    """Give some entrants, by id, new seeds. The others keep their order round them."""
    with organising(actor, tournament.pk) as tournament:
        order = [pk for pk in tournament.entrants.values_list("pk", flat=True) if pk not in seeds]
        for pk in sorted(seeds, key=seeds.__getitem__):
            order.insert(min(max(seeds[pk] - 1, 0), len(order)), pk)
        reorder_seeds(actor=actor, tournament=tournament, entrant_ids=order)
