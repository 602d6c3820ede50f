"""The circle method: a round robin at tables of two."""

import numpy as np

from scoring.seating.arrays import Ints


def by_circle(tables: int, heats: int) -> Ints:
    """The last player stays put while the others go round."""
    circle = 2 * tables - 1
    design = (np.arange(heats)[:, None, None] + np.outer(np.arange(tables), [1, -1])) % circle
    design[:, 0, 0] = circle
    return design
