"""Reads stamps from the database, on one thread of its own, so that no check queues behind Django's work."""

import asyncio
import logging
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from django.db import Error as DatabaseError
from django.db import connections

from tournaments.http.keeping import Stamp

logger = logging.getLogger(__name__)

Question = tuple[Callable[..., Stamp], tuple[Hashable, ...]]


class Checks:
    """Requests that arrive together share one query, which begins after the last of them arrived."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "checks")
        self._waiting: dict[Question, list[asyncio.Future[Stamp | None]]] = {}
        self._running: asyncio.Task[None] | None = None

    def stamp(
        self, stamp_of: Callable[..., Stamp], arguments: Iterable[Hashable]
    ) -> asyncio.Future[Stamp | None]:
        """Ask for a view's present stamp.

        It is None if the query fails. Django then meets the same fault, and reports it.
        """
        answer: asyncio.Future[Stamp | None] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault((stamp_of, tuple(arguments)), []).append(answer)
        self._running = self._running or asyncio.create_task(self._run())
        return answer

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, connections.close_all)

    async def _run(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, {}
                stamps = await asyncio.get_running_loop().run_in_executor(self._thread, _read, batch)
                for answers, stamp in zip(batch.values(), stamps, strict=True):
                    for answer in answers:
                        if not answer.cancelled():
                            answer.set_result(stamp)
        finally:
            self._running = None


def _read(questions: Iterable[Question]) -> list[Stamp | None]:
    stamps: list[Stamp | None] = []
    failed = False
    for stamp_of, arguments in questions:
        try:
            # Each try at a database that is away may take seconds.
            stamps.append(None if failed else stamp_of(*arguments))
        except Exception as error:
            if not isinstance(error, DatabaseError):
                logger.exception("A stamp could not be read.")
            stamps.append(None)
            failed = True
            with suppress(DatabaseError):
                connections.close_all()
    return stamps
