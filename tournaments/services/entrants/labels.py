"""What entrants are called on every page: by their player's name, and namesakes with a number as well.

The label is stored as the entrant's `name`, so that no page needs to know of namesakes.
"""

from collections.abc import Sequence

from django.db.models import F, Q, QuerySet

from tournaments.models import Entrant, Match, Seat, Tournament
from tournaments.names import labels_for, name_key, unnumbered
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.entrants import Relabelled
from tournaments.services.base.locks import lock_matches


def relabel(actor: Actor, tournament: Tournament, newcomers: Sequence[Entrant] = ()) -> None:
    """Bring the stored labels up to date, and label those about to be saved. The tournament is locked."""
    stored = list(tournament.entrants.order_by("pk").values_list("pk", "name", "player__name"))
    people = [(name or unnumbered(label)[0], label) for _, label, name in stored]
    labels = labels_for([*people, *((each.name, "") for each in newcomers)])
    for entrant, label in zip(newcomers, labels[len(stored) :], strict=True):
        entrant.name = label
    changed = [
        Entrant(pk=pk, name=new) for (pk, old, _), new in zip(stored, labels, strict=False) if new != old
    ]
    if changed:
        naming = lock_matches(matches_naming(Entrant.objects.filter(pk__in=[each.pk for each in changed])))
        Entrant.objects.bulk_update(changed, ["name"], batch_size=200)
        Match.objects.filter(pk__in=naming).update(version=F("version") + 1)
        announce(Relabelled(actor, tournament))


def matches_naming(entries: QuerySet[Entrant]) -> QuerySet[Match]:
    """Those where they sit, and those whose dispute may be theirs."""
    seated = Q(pk__in=Seat.objects.filter(entrant__in=entries).values("match_id"))
    return Match.objects.filter(seated | (Q(tournament__in=entries.values("tournament_id")) & ~Q(dispute="")))


def is_taken(tournament: Tournament, name: str) -> bool:
    """Whether an entrant, a bot included, has this name or is shown by it."""
    key = name_key(name)
    labels = tournament.entrants.values_list("name", flat=True)
    return any(key in (name_key(label), name_key(unnumbered(label)[0])) for label in labels)
