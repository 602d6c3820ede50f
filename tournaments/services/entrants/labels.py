"""What entrants are called on every page: by their player's name, and namesakes with a number as well.

The public label is stored as the entrant's `name`, so that no page needs to know of namesakes or of the
club's choice of names. The organisers' is `whole_name`.
"""

from collections.abc import Mapping, Sequence

from django.db.models import F, Q, QuerySet

from tournaments.models import Entrant, Match, Seat, Tournament
from tournaments.names import labels_for, name_key, unnumbered
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.entrants import Relabelled
from tournaments.services.base.locks import lock_matches
from tournaments.services.entrants.aliases import refresh_aliases


def relabel(
    actor: Actor,
    tournament: Tournament,
    newcomers: Sequence[Entrant] = (),
    *,
    aliases: Mapping[int, str] | None = None,
) -> None:
    """Bring the stored labels up to date, and label those about to be saved. The tournament is locked."""
    if aliases is None:
        aliases = refresh_aliases(tournament.club_id)
    entrants = tournament.entrants.order_by("pk")
    stored = list(entrants.values_list("pk", "player", "player__name", "name", "whole_name"))
    people: list[tuple[int | None, str, str, str]] = [
        (player, name or unnumbered(whole)[0], old, whole) for _, player, name, old, whole in stored
    ]
    people += [(each.player_id, each.name, "", "") for each in newcomers]
    # Numbered apart, or a number would tell the public that two whole names are the same.
    labels = list(
        zip(
            labels_for([(aliases.get(player or 0) or name, old) for player, name, old, _ in people]),
            labels_for([(name, whole) for _, name, _, whole in people]),
            strict=True,
        )
    )
    for entrant, new in zip(newcomers, labels[len(stored) :], strict=True):
        entrant.name, entrant.whole_name = new
    changed = [
        Entrant(pk=row[0], name=new[0], whole_name=new[1])
        for row, new in zip(stored, labels, strict=False)
        if new != row[3:]
    ]
    if changed:
        naming = lock_matches(matches_naming(Entrant.objects.filter(pk__in=[each.pk for each in changed])))
        Entrant.objects.bulk_update(changed, ["name", "whole_name"], batch_size=200)
        Match.objects.filter(pk__in=naming).update(version=F("version") + 1)
        announce(Relabelled(actor, tournament))


def matches_naming(entries: QuerySet[Entrant]) -> QuerySet[Match]:
    """Those where they sit, and those whose dispute may be theirs."""
    seated = Q(pk__in=Seat.objects.filter(entrant__in=entries).values("match_id"))
    return Match.objects.filter(seated | (Q(tournament__in=entries.values("tournament_id")) & ~Q(dispute="")))


def is_taken(tournament: Tournament, name: str, *, in_public: bool = False) -> bool:
    """Whether an entrant, a bot included, has this name or is shown by it.

    `in_public` passes over names that are kept back, so that a stranger cannot find one by guessing.
    """
    key = name_key(name)
    entrants = tournament.entrants.exclude(player__alias__gt="") if in_public else tournament.entrants
    labels = entrants.values_list("name" if in_public else "whole_name", flat=True)
    return any(key in (name_key(label), name_key(unnumbered(label)[0])) for label in labels)
