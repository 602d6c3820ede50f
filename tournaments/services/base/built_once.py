"""Building what readers ask for once for each change."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from tournaments.models.readers import shows_whole_names

T = TypeVar("T")


@dataclass
class _Slot:
    lock: threading.Lock = field(default_factory=threading.Lock)
    built: tuple[Hashable, Any] | None = None


class BuiltOnce(Generic[T]):
    """Keeps the latest value for each key in this process. One thread rebuilds while the others wait.

    Read the revision from the database before building, and a value is never older than its label.
    Not for use inside a write transaction, whose revision may yet be rolled back.
    What is built with whole names is kept apart from what the public reads.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._slots: OrderedDict[Hashable, _Slot] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable, revision: Hashable, build: Callable[[], T]) -> T:
        key = key, shows_whole_names()
        with self._lock:
            slot = self._slots.get(key) or self._slots.setdefault(key, _Slot())
            self._slots.move_to_end(key)
            if len(self._slots) > self._size:
                self._slots.popitem(last=False)
        with slot.lock:
            if slot.built is None or slot.built[0] != revision:
                slot.built = (revision, build())
            value: T = slot.built[1]
            return value
