"""Drawing the next heat: what is stored goes in to `scoring.seating`, and its tables come out as rows."""

import hashlib
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from games.jsontypes import Json
from games.seeds import derive
from scoring.points import read_scale
from scoring.seating.numbering import number_tables
from scoring.seating.request import PastHeat, Request, Seating
from scoring.seating.rotation import plan_rotation
from scoring.seating.swiss import seat_swiss
from tournaments.models import Entrant, Heat, KeepApart, Playing, Revision, Seat, SitOut, Stage, Tournament
from tournaments.services.base.errors import ServiceError, as_invalid
from tournaments.services.base.locks import reread, snapshot
from tournaments.services.heats.old_meetings import met_on_other_nights
from tournaments.services.progression.advancements import fix_orders
from tournaments.services.progression.cuts import field_to_come
from tournaments.services.progression.lineups import create_matches
from tournaments.services.progression.next_heat import fewest_for, next_heat, suited_heats
from tournaments.services.ranking.brackets import tree_of
from tournaments.services.ranking.results import points_going_in
from tournaments.services.ranking.standings import rank_entrants


class Draw(NamedTuple):
    """The tables of a Swiss or a rotation heat, and a rotation's plan for the heats after it."""

    # All that it was worked out from. It is good for as long as this stays the same.
    basis: Hashable
    seating: Seating
    plan: Json


def draw_ahead(tournament: Tournament, playing: Playing | None = None) -> Draw | None:
    """Work the next heat out before any lock is taken: for thousands of entrants it takes seconds.

    None where there is nothing slow to do, or where seating would be refused.
    """
    with snapshot(), suppress(ServiceError):
        tournament = reread(tournament)
        upcoming = None if tournament.matches.open().exists() else next_heat(tournament)
        if upcoming is None or (stage := upcoming.stage).is_bracket:
            return None
        entrants = list(Entrant.objects.in_field(stage).present())
        if upcoming.begins_stage:
            entrants = field_to_come(stage)
            stage.suited_heats, stage.plan = suited_heats(stage, len(entrants)), {}
        if len(entrants) >= fewest_for(stage):
            return _work_out(coming_heat(stage, playing), tournament.draws + 1, entrants)
    return None


def coming_heat(stage: Stage, playing: Playing | None = None) -> Heat:
    """The stage's next heat, unsaved. `playing` is a game that the organiser has chosen for it."""
    shown = stage.tournament.heats.shown()
    return Heat(
        tournament=stage.tournament,
        stage=stage,
        number=shown.count() + 1,
        number_in_stage=shown.filter(stage=stage).count() + 1,
        **(playing._asdict() if playing else {}),
    )


def draw_heat(stage: Stage, ahead: Draw | None = None, playing: Playing | None = None) -> Heat:
    """Store the stage's next heat as a draft. The caller holds the tournament's lock."""
    tournament = stage.tournament
    tournament.draws += 1
    tournament.save(update_fields=["draws"])
    heat = coming_heat(stage, playing)
    entrants = list(Entrant.objects.in_field(stage).present())
    by_id = {entrant.pk: entrant for entrant in entrants}
    if stage.is_bracket:
        _draw_bracket_heat(heat, by_id, _pins(entrants))
    elif ahead and ahead.basis == _basis(heat, tournament.draws, entrants):
        _store_draw(heat, ahead, by_id)
    else:
        _store_draw(heat, _work_out(heat, tournament.draws, entrants), by_id)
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


def _pins(entrants: Sequence[Entrant]) -> dict[int, int]:
    return {entrant.pk: entrant.pinned_table for entrant in entrants if entrant.pinned_table}


def _basis(heat: Heat, draws: int, entrants: Sequence[Entrant]) -> Hashable:
    revisions = Revision.objects.values_list("standings", "seating").get(pk=heat.tournament_id)
    sizes = heat.table_size, heat.playing.table_sizes[0]
    return revisions, heat.stage_id, heat.number, sizes, draws, tuple(entrant.pk for entrant in entrants)


def _work_out(heat: Heat, draws: int, entrants: Sequence[Entrant]) -> Draw:
    """Draw the tables of an unsaved heat, and save nothing. `draws` includes this draw."""
    stage, tournament, present = heat.stage, heat.tournament, {entrant.pk for entrant in entrants}
    pairs = (
        KeepApart.objects.filter(first__tournament=tournament).order_by("pk").values_list("first", "second")
    )
    request = Request(
        entrants=[entrant.pk for entrant in entrants],
        size=heat.table_size,
        smallest=heat.playing.table_sizes[0],
        fill=stage.fill,
        history=history_of(stage, before=heat.number),
        seed=derive(tournament.random_seed, "seating", draws),
        pins=_pins(entrants),
        apart=[(first, second) for first, second in pairs if first in present and second in present],
        teams={entrant.pk: entrant.team for entrant in entrants if entrant.team},
        met_before=met_on_other_nights(tournament, entrants),
    )
    with as_invalid():
        read_scale(tournament.scale).check_sizes(range(request.smallest, request.size + 1))
        seating = _swiss(stage, request) if stage.format == Stage.Format.SWISS else _rotation(stage, request)
    return Draw(_basis(heat, draws, entrants), seating, stage.plan)


def _store_draw(heat: Heat, draw: Draw, entrants: Mapping[int, Entrant]) -> None:
    stage, tables = heat.stage, draw.seating.tables.items()
    stage.plan = draw.plan
    stage.save(update_fields=["plan"])
    heat.save()
    create_matches(heat, {number: [entrants[pk] if pk else None for pk in table] for number, table in tables})
    SitOut.objects.bulk_create(
        SitOut(heat=heat, entrant_id=pk, kind=SitOut.Kind.BYE) for pk in draw.seating.byes
    )


def _swiss(stage: Stage, request: Request) -> Seating:
    if request.history:
        present = set(request.entrants)
        points = {
            row.entrant: row.points for row in rank_entrants(stage.tournament) if row.entrant in present
        }
        # Not strict: a draft that is about to be replaced has points going in, too.
        earlier = zip(request.history, points_going_in(stage, list(points)), strict=False)
        history = [replace(heat, points=before) for heat, before in earlier]
        request = replace(request, entrants=list(points), points=points, history=history)
    return seat_swiss(request, heats_after=_last_alike(stage, request) - len(request.history) - 1)


def _last_alike(stage: Stage, request: Request) -> int:
    """The last of the stage's heats up to which the tables stay the size of this one's."""
    last = len(request.history) + 1
    while last < (stage.heat_count or 1) and stage.table_size_in(last + 1) == request.size:
        last += 1
    return last


def _rotation(stage: Stage, request: Request) -> Seating:
    """The planned heat, as long as the field and the history are the ones that were planned for.

    A heat that has been drawn before is planned afresh: the organiser has asked to seat it again.
    """
    heats = _last_alike(stage, request)
    digest = _digest(stage, request, heats, request.history)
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
            stage.plan[_digest(stage, request, heats, history)] = planned | {
                "after": len(history),
                "drawn": False,
            }
            history.append(seating.as_past())
    stage.plan[digest]["drawn"] = True
    return _read(stage.plan[digest])


def _read(planned: Json) -> Seating:
    return Seating({number: tuple(table) for number, table in planned["tables"]}, tuple(planned["byes"]))


def _digest(stage: Stage, request: Request, heats: int, history: Sequence[PastHeat]) -> str:
    met = [sorted(sorted(filter(None, table)) for table in heat.tables) for heat in history]
    wishes: tuple[object, ...] = (sorted(request.pins.items()), sorted(request.apart))
    # Left out where they are as usual, so that a plan which an earlier release stored is still found.
    sizes = request.size, request.smallest
    if request.teams or sizes != (stage.table_size, stage.tournament.playing.table_sizes[0]):
        wishes += (sorted(request.teams.items()), sizes)
    return hashlib.sha256(
        repr((sorted(request.entrants), request.fill, heats, wishes, met)).encode()
    ).hexdigest()
