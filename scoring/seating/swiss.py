"""Swiss seating: the first heat spreads the seeds, and later heats seat neighbours in the standings."""

from functools import partial

import numpy as np

from scoring.seating.arrays import Ints
from scoring.seating.closeness import Distance, draw_together
from scoring.seating.field import Field, Table
from scoring.seating.floats import share_floats
from scoring.seating.layout import Heat
from scoring.seating.lookahead import leave_room
from scoring.seating.placing import Placer
from scoring.seating.regulars import part_regulars
from scoring.seating.request import Request, Seating
from scoring.seating.search import mend
from scoring.seating.seat_order import order_seats
from scoring.seating.teams import mix_teams, spread_seats

EFFORT = 15_000_000
LEVELS = 1 << 10  # points are scaled to whole numbers up to this


def seat_swiss(request: Request, heats_after: int = 0) -> Seating:
    """Seat the next heat. Tables are numbered by their best entrant, as far as pins allow.

    Told how many heats will follow this one, it keeps a small field from being forced into repeats in them.
    """
    field = Field(request)
    if not field.sizes:
        return field.seating([], range(field.count))
    placer = Placer(field)
    ranked = np.arange(field.count)
    byes = placer.most_due(ranked)[: field.byes]
    if request.history:
        levels = _levels(request)
        # Those on equal points are equally close, so a lot mixes them.
        heat = placer.place([], np.lexsort((field.random.permutation(ranked), levels)), byes)
        gap = partial(_points_gap, levels)
        heat = share_floats(field, _settle(field, heat, gap), levels)
        (heat,) = part_regulars(field, [heat], partial(_level_and_floats, levels))
        heat = leave_room(field, heat, gap, heats_after)
        (heat,) = mix_teams(field, [heat], levels)
    else:
        heat = placer.place(_draw_from_pots(field, np.setdiff1d(ranked, byes)), ranked, byes)
        heat = _settle(field, heat, partial(_same_pot, field))
        (heat,) = part_regulars(field, [heat], lambda player, table: player // len(field.sizes))
        (heat,) = mix_teams(field, [heat], ranked // len(field.sizes))
    tables = [order_seats(field, table) for table in sorted(heat.tables, key=min)]
    spread_seats(field, [tables])
    return field.seating(tables, heat.byes)


def _draw_from_pots(field: Field, seeds: Ints) -> list[Table]:
    """Cut the seeds into pots with one for each table, and give each table one from each pot, by lot."""
    tables: list[Table] = [[] for _ in field.sizes]
    for start in range(0, len(seeds), len(tables)):
        pot = field.random.permutation(seeds[start : start + len(tables)])
        for table, player in zip(tables, pot.tolist(), strict=False):
            table.append(player)
    return tables


def _same_pot(field: Field, players: Ints) -> Ints:
    """The cost of seating two from one pot together, which is greatest for the top seeds."""
    pots = players // len(field.sizes)
    costs: Ints = (pots[:, None] == pots) * (field.width + 1 - pots) ** 2
    return costs


def _levels(request: Request) -> Ints:
    """How far each player is behind the leader. Without points, ranks stand in."""
    if not request.points:
        return np.arange(len(request.entrants)) * LEVELS // len(request.entrants)
    points = [request.points.get(entrant, 0) for entrant in request.entrants]
    top, span = max(points), max(points) - min(points) or 1
    return np.array([(top - own) * LEVELS // span for own in points])


def _level_and_floats(levels: Ints, player: int, table: Table) -> tuple[int, int]:
    return int(levels[player]), int((levels[table] > levels[player]).sum())


def _points_gap(levels: Ints, players: Ints) -> Ints:
    gaps: Ints = (levels[players, None] - levels[players]) ** 2
    return gaps


def _settle(field: Field, heat: Heat, distance: Distance) -> Heat:
    """Mend faults among neighbours if that is enough, then across the field, and last by moving a bye."""
    heat = draw_together(field, heat, distance, turns_first=True)
    plan = mend(field, [heat._replace(pinned=heat.pinned.union(heat.byes))], EFFORT)
    if field.byes and not plan.ideal:
        plan = mend(field, [plan.heats[0]._replace(pinned=heat.pinned)], EFFORT)
    mended = plan.heats[0]._replace(pinned=heat.pinned)
    if mended == heat:
        return heat
    return draw_together(field, mended, distance, turns_first=plan.faults.any_repeat)
