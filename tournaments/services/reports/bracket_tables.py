"""A bracket's heat for its organiser: what each table is for, who waits, and where a seed decides."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.seating.brackets import Node
from tournaments.models import Entrant, Heat, Match, Stage
from tournaments.services.ranking.brackets import plan_for, tree_of

SIDES = {
    "upper": gettext_lazy("Upper"),
    "lower": gettext_lazy("Lower"),
    "final": gettext_lazy("Final"),
    "reset": gettext_lazy("Final, replayed"),
}
# In a single knockout, by how many heats follow.
BEFORE_THE_FINAL = {1: gettext_lazy("Semi-final"), 2: gettext_lazy("Quarter-final")}


class Waiting(NamedTuple):
    """Someone still in the bracket who has no table in a heat, and the table that they wait for."""

    entrant: Entrant
    title: str
    heat: int
    # Whether they have yet to play in this stage.
    has_bye: bool


def table_titles(stage: Stage) -> dict[str, str]:
    """The titles of a bracket's tables, such as "Final", by node key.

    It is empty outside a bracket, and an early table of a single knockout has a blank one.
    """
    if not stage.is_bracket:
        return {}
    bracket = plan_for(stage, stage.qualifiers.count())
    return {node.key: _title(stage, node, bracket.heats) for node in bracket.nodes}


def waiting_in(heat: Heat) -> list[Waiting]:
    """Those who wait out a bracket's latest heat, the soonest to play first."""
    stage, tree = heat.stage, tree_of(heat.stage)
    seats = Match.objects.filter(heat__stage=stage).values_list("node", "heat", "seats__entrant")
    tabled = {node for node, _, _ in seats}
    here = {entrant for _, at, entrant in seats if at == heat.pk}
    played = {entrant for _, _, entrant in seats}
    entrants = Entrant.objects.in_field(stage).present().in_bulk()
    waiting: list[Waiting] = []
    for key, lineup in tree.lineups().items():
        node = tree.bracket.node(key)
        if key not in tree.orders and key not in tabled:
            title, number = (
                _title(stage, node, tree.bracket.heats),
                heat.number + node.heat - heat.number_in_stage,
            )
            waiting += (
                Waiting(entrants[pk], title, number, pk not in played)
                for pk in lineup
                if pk in entrants and pk not in here
            )
    return waiting


def draws_on_the_line(stage: Stage, matches: Iterable[Match]) -> dict[int, str]:
    """By match id, a warning for each of these whole matches in which only the seeds say who goes on."""
    finished = [match for match in matches if match.finished and match.heat.stage_id == stage.pk]
    if not (stage.is_bracket and finished):
        return {}
    seeds = dict(stage.qualifiers.values_list("entrant_id", "seed"))
    bracket = plan_for(stage, len(seeds))
    warnings = {}
    for match in finished:
        node = bracket.node(match.node)
        people = [
            (seat.place, seeds[seat.entrant_id], seat.name)
            for seat in match.seats.all()
            if seat.entrant_id in seeds
        ]
        line = sorted(people)[node.advance - 1 : node.advance + 1]
        if len(line) == 2 and line[0][0] == line[1][0]:
            sentence = (
                _("{first} and {second} drew at table {table}. {first} wins as the higher seed.")
                if node.side in ("final", "reset")
                else _("{first} and {second} drew at table {table}. {first} goes on as the higher seed.")
            )
            warnings[match.pk] = sentence.format(first=line[0][2], second=line[1][2], table=match.table)
    return warnings


def _title(stage: Stage, node: Node, heats: int) -> str:
    if node.side == "upper" and stage.format == Stage.Format.KNOCKOUT:
        return str(BEFORE_THE_FINAL.get(heats - node.heat, ""))
    return str(SIDES[node.side])
