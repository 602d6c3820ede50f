"""Drawing the next heat: what is stored goes in to `scoring.seating`, and its tables come out as rows."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.jsontypes import Json
from games.seeds import derive
from scoring.seating.numbering import number_tables
from scoring.seating.request import PastHeat, Request, Seating
from scoring.seating.rotation import plan_rotation
from scoring.seating.swiss import seat_swiss
from tournaments.models import Entrant, Heat, KeepApart, Seat, SitOut, Stage
from tournaments.services.base.errors import as_invalid
from tournaments.services.progression.advancements import fix_orders
from tournaments.services.progression.lineups import create_matches
from tournaments.services.ranking.brackets import tree_of
from tournaments.services.ranking.results import points_going_in
from tournaments.services.ranking.standings import rank_entrants


def draw_heat(stage: Stage) -> Heat:
    """Store the stage's next heat as a draft. The caller holds the tournament's lock."""
    tournament = stage.tournament
    tournament.draws += 1
    tournament.save(update_fields=["draws"])
    heat = Heat(tournament=tournament, stage=stage, number=tournament.heats.count() + 1)
    entrants = {entrant.pk: entrant for entrant in Entrant.objects.in_field(stage).present()}
    pins = {pk: entrant.pinned_table for pk, entrant in entrants.items() if entrant.pinned_table}
    if stage.is_bracket:
        _draw_bracket_heat(heat, entrants, pins)
    else:
        _draw_open_heat(heat, entrants, pins)
    return heat


def history_of(stage: Stage, *, before: int) -> list[PastHeat]:
    """Who sat where in the stage's heats before a heat number."""
    heats = list(stage.seated_heats.filter(number__lt=before).values_list("pk", flat=True))
    tables: dict[int, dict[int, list[int | None]]] = {heat: defaultdict(list) for heat in heats}
    seats = Seat.objects.filter(heat__in=heats).order_by("match__table", "number")
    for heat, match, entrant in seats.values_list("heat_id", "match_id", "entrant_id"):
        tables[heat][match].append(entrant)
    byes = defaultdict(list)
    sit_outs = SitOut.objects.filter(heat__in=heats, kind=SitOut.Kind.BYE)
    for heat, entrant in sit_outs.values_list("heat_id", "entrant_id"):
        byes[heat].append(entrant)
    return [PastHeat(list(tables[heat].values()), byes[heat]) for heat in heats]


def _draw_bracket_heat(heat: Heat, entrants: Mapping[int, Entrant], pins: Mapping[int, int]) -> None:
    tree = tree_of(heat.stage)
    lineups = tree.lineups()
    # A heat in which every table is a walkover is passed over.
    to_play = [node for node in tree.bracket.nodes if lineups[node.key] and node.key not in tree.orders]
    heat.number_in_stage = min(node.heat for node in to_play)
    heat.save()
    fix_orders(heat.stage, tree, through_heat=heat.number_in_stage)
    keys = [node.key for node in to_play if node.heat == heat.number_in_stage]
    tables = [tree.attending(lineups[key]) for key in keys]
    numbers = number_tables(tables, pins)
    create_matches(
        heat,
        {numbers[index]: [entrants[pk] for pk in table] for index, table in enumerate(tables)},
        {numbers[index]: key for index, key in enumerate(keys)},
    )


def _draw_open_heat(heat: Heat, entrants: Mapping[int, Entrant], pins: Mapping[int, int]) -> None:
    stage, tournament = heat.stage, heat.tournament
    pairs = (
        KeepApart.objects.filter(first__tournament=tournament).order_by("pk").values_list("first", "second")
    )
    request = Request(
        entrants=list(entrants),
        size=stage.table_size,
        smallest=tournament.table_sizes[0],
        fill=stage.fill,
        history=history_of(stage, before=heat.number),
        seed=derive(tournament.random_seed, "seating", tournament.draws),
        pins=pins,
        apart=[(first, second) for first, second in pairs if first in entrants and second in entrants],
    )
    with as_invalid():
        seating = _swiss(stage, request) if stage.format == Stage.Format.SWISS else _rotation(stage, request)
    heat.number_in_stage = len(request.history) + 1
    heat.save()
    tables = seating.tables.items()
    create_matches(heat, {number: [entrants[pk] if pk else None for pk in table] for number, table in tables})
    SitOut.objects.bulk_create(SitOut(heat=heat, entrant_id=pk, kind=SitOut.Kind.BYE) for pk in seating.byes)


def _swiss(stage: Stage, request: Request) -> Seating:
    if request.history:
        present = set(request.entrants)
        points = {
            row.entrant: row.points for row in rank_entrants(stage.tournament) if row.entrant in present
        }
        earlier = zip(request.history, points_going_in(stage, list(points)), strict=True)
        history = [replace(heat, points=before) for heat, before in earlier]
        request = replace(request, entrants=list(points), points=points, history=history)
    return seat_swiss(request, heats_after=(stage.heat_count or 1) - len(request.history) - 1)


def _rotation(stage: Stage, request: Request) -> Seating:
    """The planned heat, as long as the field and the history are the ones that were planned for.

    A heat that has been drawn before is planned afresh: the organiser has asked to seat it again.
    """
    heats = stage.heat_count or 1
    digest = _digest(request, heats, request.history)
    if digest not in stage.plan or stage.plan[digest]["drawn"]:
        history = list(request.history)
        to_come = sorted(
            (planned for planned in stage.plan.values() if planned["after"] >= len(history)),
            key=lambda planned: planned["after"],
        )
        stage.plan = {}
        for seating in plan_rotation(
            request, heats - len(history), [_read(each).as_past() for each in to_come]
        ):
            planned = {"tables": list(seating.tables.items()), "byes": seating.byes}
            stage.plan[_digest(request, heats, history)] = planned | {"after": len(history), "drawn": False}
            history.append(seating.as_past())
    stage.plan[digest]["drawn"] = True
    stage.save(update_fields=["plan"])
    return _read(stage.plan[digest])


def _read(planned: Json) -> Seating:
    return Seating({number: tuple(table) for number, table in planned["tables"]}, tuple(planned["byes"]))


def _digest(request: Request, heats: int, history: Sequence[PastHeat]) -> str:
    met = [sorted(sorted(filter(None, table)) for table in heat.tables) for heat in history]
    wishes = (sorted(request.pins.items()), sorted(request.apart))
    return hashlib.sha256(
        repr((sorted(request.entrants), request.fill, heats, wishes, met)).encode()
    ).hexdigest()
