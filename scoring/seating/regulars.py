"""Parting those who have met most on other nights, as far as that costs this night nothing."""

from collections.abc import Callable, Hashable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from scoring.seating.arrays import Ints
from scoring.seating.field import Field, Table, add_meetings
from scoring.seating.layout import Heat

# In array cells, as in `search`, so that a seed gives one result on any machine.
EFFORT, STEP_OVERHEAD = 40_000_000, 4_000

# All that the other priorities know of a player at a table. Only players who are alike in it change places.
Role = Callable[[int, Table], Hashable]


def part_regulars(field: Field, heats: Sequence[Heat], role: Role = lambda player, table: 0) -> list[Heat]:
    """Swap players within each heat. No swap makes a repeat, or moves a pin, a bye or a short table."""
    parted = list(heats)
    if not field.request.met_before:
        return parted
    weights, met = _weights(field), field.met()
    for heat in heats:
        add_meetings(met, field.grid(heat.tables, field.width))
    for number, heat in enumerate(heats):
        roles = {
            player: (len(table), field.teams[player], role(player, table))
            for table in heat.tables
            for player in table
            if player not in heat.pinned
        }
        add_meetings(met, field.grid(heat.tables, field.width), -1)
        (parted[number],) = _exchange(field, [heat], roles, weights, EFFORT // len(heats), barred=met > 0)
        add_meetings(met, field.grid(parted[number].tables, field.width))
    return parted


def recast_regulars(field: Field, heats: Sequence[Heat]) -> list[Heat]:
    """Let players exchange their parts in a whole plan. Before the first heat, that leaves it as good."""
    if field.request.history or not field.request.met_before:
        return list(heats)
    bound = {*field.pins, *field.apart.ravel().tolist()}
    roles = {player: field.teams[player] for player in range(field.count) if player not in bound}
    return _exchange(field, heats, roles, _weights(field), EFFORT)


def _weights(field: Field) -> Ints:
    """Squared, so that one pair who have met four times weigh more than four pairs who have met once."""
    weights = np.zeros((field.count + 1, field.count + 1), dtype=np.int32)
    for pair, times in field.request.met_before.items():
        if len(players := field.present(pair)) == 2:
            weights[players, players[::-1]] = min(times, 1000) ** 2
    return weights


def _exchange(
    field: Field,
    heats: Sequence[Heat],
    roles: Mapping[int, Hashable],
    weights: Ints,
    effort: int,
    barred: NDArray[np.bool_] | None = None,
) -> list[Heat]:
    """Make each player's best exchange in turn, until none helps. A *part* is one player's seats."""
    company = _company(field, heats)
    kinds = {role: kind for kind, role in enumerate(dict.fromkeys(roles.values()))}
    kind_of = np.array([kinds[roles[part]] if part in roles else -1 for part in range(field.count)])
    actor = np.arange(field.count + 1)
    parts, idle = field.random.permutation(list(roles)).tolist(), 0
    for step in range(effort // (STEP_OVERHEAD + 3 * company.size)):
        if (idle := idle + 1) > len(parts):
            break
        part = parts[step % len(parts)]
        others = np.flatnonzero(kind_of == kind_of[part])
        one, rivals = actor[part], actor[others, None]
        # Where the two share a table, each takes the other's place in the other's company.
        theirs, own = actor[company[others]], np.tile(actor[company[part]], (len(others), 1))
        before = weights[one, own].sum(axis=1) + weights[rivals, theirs].sum(axis=1)
        theirs, own = np.where(theirs == one, rivals, theirs), np.where(own == rivals, one, own)
        gains = before - weights[one, theirs].sum(axis=1) - weights[rivals, own].sum(axis=1)
        if barred is not None:
            gains[barred[one, theirs].any(axis=1) | barred[rivals, own].any(axis=1)] = 0
        if gains.max() > 0:
            other = others[gains.argmax()]
            actor[[part, other]], idle = actor[[other, part]], 0
    return [
        heat._replace(tables=[actor[table].tolist() for table in heat.tables], byes=actor[heat.byes].tolist())
        for heat in heats
    ]


def _company(field: Field, heats: Sequence[Heat]) -> Ints:
    """A row for each player: their opponents in these heats, filled out with nobody."""
    rows: list[Table] = [[] for _ in range(field.count)]
    for table in (table for heat in heats for table in heat.tables):
        for player in table:
            rows[player] += (other for other in table if other != player)
    return field.grid(rows, max(map(len, rows)))
