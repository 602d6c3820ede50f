"""Floats in a Swiss: someone has to sit with entrants who have fewer points, and that goes round."""

from fractions import Fraction
from functools import partial

import numpy as np

from scoring.seating.arrays import Ints
from scoring.seating.closeness import draw_together
from scoring.seating.field import Field
from scoring.seating.layout import Heat, Layout


def share_floats(field: Field, heat: Heat, levels: Ints) -> Heat:
    """Give the seats beside lower entrants to those who have had fewest, and among them least recently.

    `levels` says how far each player is behind the leader. Only players on one level change places, so the
    tables stay exactly as close, and no repeat or unfair short table is added.
    """
    burdens = _burdens(field)
    cost = partial(_cost, burdens, levels)
    if not any(cost(np.array(table)).any() for table in heat.tables):
        return heat
    any_repeat = Layout(field, [heat]).faults().any_repeat
    return draw_together(field, heat, cost, turns_first=any_repeat, groups=levels)


def _burdens(field: Field) -> Ints:
    """Each player's rank, from 0, by how many lower opponents they have had and then by how lately."""
    had = dict.fromkeys(field.request.entrants, (0, 0))
    for number, past in enumerate(field.request.history):
        # Fractions compare and hash slowly, so each stands in as its position among the heat's totals.
        ratios = {entrant: points.as_integer_ratio() for entrant, points in past.points.items()}
        distinct = sorted(set(ratios.values()), key=lambda ratio: Fraction(*ratio))
        order = {ratio: index for index, ratio in enumerate(distinct)}
        standing = {entrant: order[ratio] for entrant, ratio in ratios.items()}
        for table in past.tables:
            seated = {each: standing[each] for each in table if each is not None and each in standing}
            for entrant, own in seated.items():
                if entrant in had and (lower := sum(other < own for other in seated.values())):
                    had[entrant] = (had[entrant][0] + lower, number)
    ranks = {each: rank for rank, each in enumerate(sorted(set(had.values())))}
    return np.array([ranks[each] for each in had.values()])


def _cost(burdens: Ints, levels: Ints, players: Ints) -> Ints:
    """For each pair on different levels, the burden of the one with more points."""
    down = (levels[players, None] < levels[players]) * burdens[players, None]
    costs: Ints = down + down.T
    return costs
