"""Seating the right people after a correction, and seating the tables that had to wait for them.

The callers hold the tournament's lock, and those of the matches that change.
"""

from django.utils import timezone

from games.seeds import derive
from tournaments.models import Advancement, Entrant, Heat, Match, SitOut, Stage, Tournament
from tournaments.phrases import REPLAYED
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.heats import CorrectionFollowed, MatchRemoved, MatchReseated
from tournaments.services.base.records import record_of
from tournaments.services.progression.advancements import fix_orders, forget_heats
from tournaments.services.progression.correction_effects import KnockOn
from tournaments.services.progression.cuts import store_qualifiers
from tournaments.services.progression.lineups import Lineup, add_table, clear_match, lineup_of, reseat
from tournaments.services.ranking.brackets import tree_of


def carry_out(actor: Actor, stage: Stage, effect: KnockOn) -> None:
    tournament = stage.tournament
    if effect.seeds is not None and effect.earned_by is not None:
        store_qualifiers(stage, effect.seeds, effect.earned_by)
    stage.advancements.all().delete()
    Advancement.objects.bulk_create(
        Advancement(stage=stage, node=node, order=order) for node, order in effect.orders.items()
    )
    for leaving, coming in effect.successors.items():
        sit_outs = SitOut.objects.filter(heat__stage=stage, entrant_id=leaving)
        sit_outs.filter(kind=SitOut.Kind.BYE).update(entrant_id=coming)
        sit_outs.delete()
    _tell_those_moved(effect)
    _move_tables(actor, tournament, effect)
    if effect.last_heat is not None:
        tournament.heats.filter(number__gt=effect.last_heat).delete()
    while (last := tournament.heats.last()) and not last.matches.exists():
        last.delete()
    if last and any(move.lineup and move.heat == last for move in effect.moves):
        _reopen(last)
    forget_heats(tournament)
    announce(CorrectionFollowed(actor, tournament))


def seat_waiting_tables(actor: Actor, stage: Stage) -> None:
    """In a bracket's heats that are already seated, add each table whose players are now known."""
    heats = {heat.number_in_stage: heat for heat in stage.seated_heats.all()}
    if not heats:
        return
    tree = tree_of(stage)
    statuses = dict(Match.objects.filter(heat__stage=stage).values_list("node", "heat__status"))
    in_play = {key for key, status in statuses.items() if status != Heat.Status.CLOSED}
    fix_orders(stage, tree, through_heat=max(heats), except_at=in_play)
    for key, lineup in tree.lineups().items():
        heat = heats.get(tree.bracket.node(key).heat)
        if heat and lineup and None not in lineup and key not in statuses and key not in tree.orders:
            entrants = Entrant.objects.in_bulk(ids := tree.attending(lineup))
            _open_table(actor, heat, key, [entrants[pk] for pk in ids])
            if heat == stage.tournament.heats.last():
                _reopen(heat)


def _tell_those_moved(effect: KnockOn) -> None:
    moved: set[int | None] = set()
    for move in effect.moves:
        if move.heat.status != Heat.Status.DRAFT:
            moved.update(
                move.lineup, (seat.entrant_id for seat in move.match.seats.all()) if move.match else ()
            )
    Entrant.objects.filter(pk__in=moved - {None}).update(moved_at=timezone.now())


def _move_tables(actor: Actor, tournament: Tournament, effect: KnockOn) -> None:
    entrants = tournament.entrants.in_bulk()
    lineups: dict[Match, Lineup] = {}
    for move in effect.moves:
        SitOut.objects.filter(heat=move.heat, entrant__in=[pk for pk in move.lineup if pk]).delete()
        if move.match is None:
            continue
        if not move.lineup:
            announce(MatchRemoved(actor, move.match, record_of(move.match).to_json()))
            move.match.delete()
            continue
        if move.match.has_begun or (move.match.dealt and move.heat.status != Heat.Status.DRAFT):
            # Its deals have been seen.
            move.match.random_seed = derive(tournament.random_seed, move.match.random_seed)
            clear_match(actor, move.match, REPLAYED)
        lineups[move.match] = [entrants[pk] if pk else None for pk in move.lineup]
    for match in reseat(actor, lineups):
        announce(MatchReseated(actor, match, [entrant for entrant in lineup_of(match) if entrant]))
    for move in effect.moves:
        if move.match is None:
            _open_table(actor, move.heat, move.node, [entrants[pk] for pk in move.lineup if pk])


def _open_table(actor: Actor, heat: Heat, node: str, lineup: list[Entrant]) -> None:
    heat.sit_outs.filter(entrant__in=lineup).delete()
    announce(MatchReseated(actor, add_table(heat, lineup, node), lineup))


def _reopen(heat: Heat) -> None:
    """Play has gone back to this heat, so it is the current one again, with a clock yet to start."""
    closed = Heat.objects.filter(pk=heat.pk, status=Heat.Status.CLOSED)
    closed.update(status=Heat.Status.PUBLISHED, deadline=None, paused_at=None)
