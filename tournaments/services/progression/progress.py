"""Moving a tournament on once its results are in."""

from django.db import transaction
from django.db.models import F

from tournaments.models import Heat, Reseating, Revision, Tournament
from tournaments.services.base import queue
from tournaments.services.base.actors import SERVER, Actor
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.heats import HeatClosed, TournamentFinished, TournamentReopened
from tournaments.services.base.locks import lock_matches, lock_tournament
from tournaments.services.progression.advancements import fix_orders
from tournaments.services.progression.next_heat import is_over, latest_heat
from tournaments.services.ranking.brackets import tree_of


def move_on(tournament_id: int) -> None:
    """Finish the tournament if it is over, or ask for its next heat if it seats itself.

    Called after a change's own transaction, because confirming holds only the match's lock. Of two last
    confirmations, at least one sees the other here; if the process dies first, the sweep calls it again.
    """
    if Tournament(pk=tournament_id).matches.open().exists():
        return
    with transaction.atomic():
        tournament = lock_tournament(tournament_id)
        published = tournament.heats.filter(status=Heat.Status.PUBLISHED).first()
        if published:
            lock_matches(published.matches.all())
        # It ends first, so that the revision which is settled below is the one that it leaves.
        with acting():
            if refresh_state(SERVER, tournament) == Tournament.State.FINISHED and published:
                close_heat(SERVER, published)
        running = tournament.auto_seat and tournament.state == Tournament.State.RUNNING
        if running and not Reseating.objects.undecided(tournament).exists():
            # Left unsettled, so that the sweep asks again until the heat exists.
            queue.send("advance", [tournament_id])
        else:
            settle(tournament_id)


def settle(tournament_id: int) -> None:
    """Tell the sweep that nothing is owed until the standings change again."""
    Revision.objects.filter(pk=tournament_id).update(settled=F("standings"))


def refresh_state(actor: Actor, tournament: Tournament) -> str:
    """Mark the tournament open, running or finished, as its heats now stand. The caller holds its lock."""
    if latest_heat(tournament) is None:
        state = Tournament.State.OPEN
    else:
        state = Tournament.State.FINISHED if is_over(tournament) else Tournament.State.RUNNING
    if state != (was := tournament.state):
        tournament.state = state
        tournament.save(update_fields=["state"])
        if state == Tournament.State.FINISHED:
            announce(TournamentFinished(actor, tournament))
        elif was == Tournament.State.FINISHED:
            announce(TournamentReopened(actor, tournament))
    return state


def close_heat(actor: Actor, heat: Heat) -> None:
    """Close a heat whose matches are all confirmed. The caller has locked them and the tournament."""
    if heat.stage.is_bracket:
        fix_orders(heat.stage, tree_of(heat.stage), through_heat=heat.number_in_stage)
    heat.status = Heat.Status.CLOSED
    heat.save(update_fields=["status"])
    announce(HeatClosed(actor, heat.tournament, heat.number))
