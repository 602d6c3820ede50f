"""How a regular's private link leads to their entry on a later night, so that one QR code lasts a season.

Two flags on an entry keep that safe. `link_leads_on` is off where nobody has vouched that the holder is
this player, and where another of the player's links has been revoked since. `link_passed_on` marks a link
that was got this way, which `revoke_link` therefore ends as well.
"""

from collections.abc import Sequence

from django.db.models import Case, F, When
from django.utils.translation import gettext as _

from tournaments.models import Entrant, Tournament
from tournaments.services.base.changes import acting
from tournaments.services.base.errors import NotFound
from tournaments.services.base.series import other_nights
from tournaments.services.base.tokens import lock_own_entries

State = Tournament.State


def next_entry(entrant: Entrant, held: Sequence[Entrant] = ()) -> Entrant | None:
    """The player's entry on a later night, once this night is over or that one has begun.

    `held` are the entrants of the phone's other links. Any of this player's may be the one that leads on.
    """
    own = (each for each in (entrant, *held) if each.player_id == entrant.player_id)
    if entrant.player_id is None or not any(each.link_leads_on for each in own):
        return None
    over = entrant.tournament.state == State.FINISHED
    later = Entrant.objects.filter(
        player=entrant.player_id,
        player__anonymised=False,
        pk__gt=entrant.pk,
        tournament__in=other_nights(entrant.tournament),
        tournament__state__in=(State.RUNNING, State.OPEN) if over else (State.RUNNING,),
    )
    # A night that nobody finished stays running, so the latest that runs is tonight's.
    tonight = Case(When(tournament__state=State.RUNNING, then="tournament_id")).desc(nulls_last=True)
    soonest = F("tournament__date").asc(nulls_last=True)
    return later.select_related("tournament").order_by(tonight, soonest, "tournament_id").first()


@acting()
def follow_link(entrant: Entrant, held: Sequence[Entrant] = ()) -> Entrant:
    """Give the holder of an entrant's link their `next_entry`, whose own link may then be handed over."""
    # Under the locks that `revoke_link` takes, so that no link is got from one that is being revoked.
    stored = lock_own_entries(entrant).in_bulk([each.pk for each in (entrant, *held)])
    working = [
        stored[each.pk]
        for each in (entrant, *held)
        if each.pk in stored and stored[each.pk].token_generation == each.token_generation
    ]
    onward = next_entry(working[0], working) if working[:1] == [entrant] else None
    if onward is None:
        message = _("This link leads to no later night. Ask the organiser to enter you, or for a new link.")
        raise NotFound("no_next_night", message)
    onward.link_passed_on = True
    onward.save(update_fields=["link_passed_on"])
    return onward
