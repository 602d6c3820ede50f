"""The room as an organiser sees it: how each table stands, and who has no seat."""

from collections import defaultdict
from collections.abc import Mapping

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from scoring.seating.meetings import repeat_meetings
from tournaments.models import Entrant, Heat, Match
from tournaments.services.heats.draws import history_of


def matches_in_view(heat: Heat) -> QuerySet[Match]:
    """The heat's matches, and any of an earlier heat that a correction has opened again."""
    reopened = heat.tournament.matches.open().filter(heat__number__lt=heat.number).values("pk")
    return Match.objects.whole().filter(Q(heat=heat) | Q(pk__in=reopened), tournament=heat.tournament)


def table_states(heat: Heat) -> dict[str, Q]:
    """Each way in which a table can stand, as a filter: its status, and two kinds of trouble."""
    over_time = Q(pk=None)
    if heat.deadline:
        overrun = ((heat.paused_at or timezone.now()) - heat.deadline).total_seconds()
        over_time = Q(heat=heat, finished=False, extra_seconds__lt=overrun)
    return {
        **{status: Q(status=status) for status in Match.Status.values},
        "over_time": over_time,
        "bots_failed": Q(finished=False, bots_due_at=None) & ~Q(bot_error=""),
    }


def count_tables(heat: Heat) -> Mapping[str, int]:
    """How many tables are in each state, and in `all`.

    `own` leaves out those of earlier heats, and `with_bots` are waiting on the worker.
    """
    states = {**table_states(heat), "own": Q(heat=heat), "with_bots": Q(bots_due_at__isnull=False)}
    # Prefixed, because an aggregate may not take the name of a field.
    counts = {f"count_{name}": Count("pk", filter=state) for name, state in states.items()}
    found = matches_in_view(heat).aggregate(count_all=Count("pk"), **counts)
    return {name.removeprefix("count_"): count for name, count in found.items()}


def unseated_in(heat: Heat) -> QuerySet[Entrant]:
    """Those who came after an open heat was seated. In a bracket nobody can."""
    if heat.stage.is_bracket or heat.status == Heat.Status.CLOSED:
        return Entrant.objects.none()
    return (
        Entrant.objects.in_field(heat.stage).present().exclude(seats__heat=heat).exclude(sit_outs__heat=heat)
    )


def spare_seats(heat: Heat) -> QuerySet[Match]:
    """The tables that have not begun and could take one more, beside the others or from a house bot."""
    waiting = Match.objects.whole().filter(heat=heat, rounds_played=0, steps=[], finished=False)
    usual = heat.playing
    others = waiting.exclude(game=usual.game, options=usual.options)
    full = [each.pk for each in others if len(each.seats.all()) >= each.table_sizes[-1]]
    return (
        waiting.exclude(pk__in=full).alias(people=Count("seats__entrant")).filter(people__lt=heat.table_size)
    )


def met_before(heat: Heat) -> dict[int, set[int]]:
    """For each entrant in a repeat meeting, whom at their table they have met in this stage. By id."""
    *earlier, this = history_of(heat.stage, before=heat.number + 1)
    met = defaultdict(set)
    for first, second in repeat_meetings(this.tables, earlier):
        met[first].add(second)
        met[second].add(first)
    return dict(met)
