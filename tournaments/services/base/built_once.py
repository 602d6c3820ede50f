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
    built: tuple[Any, Any] | None = None


class BuiltOnce(Generic[T]):
    """Keeps the latest value for each key in this process. One thread rebuilds while the others wait.

    Read the revision from the database before building, and a value is never older than its label.
    Not for use inside a write transaction, whose revision may yet be rolled back.
    What is built with whole names is kept apart from what the public reads.
    """

    def __init__(self, size: int, revision_of: Callable[[T], int] | None = None) -> None:
        """Give `revision_of` where revisions count up and a value knows its own.

        A thread then takes a later value that was built while it waited. In a rush of changes, each would
        otherwise build again for the revision that it had read.
        """
        self._size, self._revision_of = size, revision_of
        self._slots: OrderedDict[Hashable, _Slot] = OrderedDict()
        self._lock = threading.Lock()

    def latest(self, key: Hashable) -> T | None:
        """Whatever was built last, without waiting. The caller judges whether it is new enough."""
        slot = self._slots.get((key, shows_whole_names()))
        value: T | None = slot.built[1] if slot and slot.built else None
        return value

    def get(self, key: Hashable, revision: Hashable, build: Callable[[], T]) -> T:
        key = key, shows_whole_names()
        with self._lock:
            slot = self._slots.get(key) or self._slots.setdefault(key, _Slot())
            self._slots.move_to_end(key)
            if len(self._slots) > self._size:
                self._slots.popitem(last=False)
        before = slot.built
        with slot.lock:
            built = slot.built
            overtaken = self._revision_of and built and built is not before and built[0] > revision
            if built is None or not (built[0] == revision or overtaken):
                new = build()
                built = slot.built = (self._revision_of(new) if self._revision_of else revision, new)
            value: T = built[1]
            return value
