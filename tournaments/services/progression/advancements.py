"""Storing who went on from each table of a bracket, once play has moved past it."""

from collections.abc import Collection

from tournaments.models import Advancement, Heat, Qualifier, Reseating, Stage, Tournament
from tournaments.services.ranking.brackets import Tree, plan_for, tree_of


def due_to_play(draft: Heat) -> set[int]:
    """Those present who have a match to play in this heat, or in one that it passed over as all walkovers."""
    tree = tree_of(draft.stage)
    lineups = tree.lineups()
    before = draft.stage.seated_heats.filter(number__lt=draft.number).last()
    heats = range(before.number_in_stage + 1 if before else 1, draft.number_in_stage + 1)
    tables = ((node, tree.attending(lineups[node.key])) for node in tree.bracket.nodes if node.heat in heats)
    return {entrant for node, table in tables if not tree.is_walkover(node, len(table)) for entrant in table}


def fix_orders(stage: Stage, tree: Tree, *, through_heat: int, except_at: Collection[str] = ()) -> None:
    """Store who went on from the tables up to a heat of the stage, now that play has moved past them."""
    stored = set(stage.advancements.values_list("node", flat=True))
    Advancement.objects.bulk_create(
        Advancement(stage=stage, node=key, order=order)
        for key, order in tree.orders.items()
        if key not in stored and key not in except_at and tree.bracket.node(key).heat <= through_heat
    )


def forget_heats(tournament: Tournament) -> bool:
    """Forget the cuts and the stored orders that play is no longer past, and say whether an order went.

    They are those of heats that have been deleted, and of tables in a heat that is open again.
    """
    last = tournament.heats.with_stage().last()
    unseated = tournament.stages.filter(number__gt=last.stage.number if last else 0)
    Qualifier.objects.filter(stage__in=unseated).delete()
    Reseating.objects.filter(stage__in=unseated).delete()
    stored = Advancement.objects.filter(stage__tournament=tournament)
    stale = stored.filter(stage__in=unseated)
    if last and last.stage.is_bracket:
        nodes = plan_for(last.stage, last.stage.qualifiers.count()).nodes
        keys = {node.key for node in nodes if node.heat > last.number_in_stage}
        if last.status != Heat.Status.CLOSED:
            keys.update(last.matches.values_list("node", flat=True))
        stale |= stored.filter(stage=last.stage, node__in=keys)
    return bool(stale.delete()[0])
