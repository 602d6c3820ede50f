"""The array type and the random stream that the searches share."""

import hashlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
# NumPy promises never to change RandomState's output, unlike Generator's, so a seed outlives an upgrade.
Stream = np.random.RandomState


def stream(seed: str) -> Stream:
    return Stream(np.frombuffer(hashlib.sha256(seed.encode(errors="surrogatepass")).digest(), dtype="<u4"))


def any_lowest(costs: NDArray[Any], random: Stream) -> int:
    """The flat index of a lowest cost, by lot among equals."""
    lowest = np.flatnonzero(costs == costs.min())
    return int(lowest[random.randint(len(lowest))])
