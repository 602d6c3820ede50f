"""The queue kept in a SQLite file, for machines with no Redis."""

import sqlite3
from contextlib import closing
from typing import Any

from kombu.transport import sqlalchemy as kombu_sql
from kombu.transport.sqlalchemy.models import metadata
from sqlalchemy import Engine, event
from sqlalchemy.exc import IntegrityError


class Channel(kombu_sql.Channel):
    """Kombu makes what it finds missing, and keeps only threads from doing so at once, not processes."""

    def _engine_from_config(self) -> Engine:
        """Set a new file up, one process at a time.

        SQLite does not wait for its turn to change a file's journal, so the lock is on a second, empty file.
        """
        engine: Engine = super()._engine_from_config()
        event.listen(engine, "connect", _prepare)
        with closing(sqlite3.connect(f"{engine.url.database}.lock")) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            metadata.create_all(engine)
        return engine

    def _get_or_create(self, queue: str) -> Any:
        find_or_make = super()._get_or_create  # type: ignore[misc]
        try:
            return find_or_make(queue)
        except IntegrityError:  # another process has just made it
            self.session.rollback()
            return find_or_make(queue)

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        """Take the next message, and clear away those delivered, which kombu would keep for ever."""
        message = super()._get(queue)
        self.session.query(self.message_cls).filter_by(visible=False).delete(synchronize_session=False)
        self.session.commit()
        return message

    def _size(self, queue: str) -> Any:
        """Count a queue, and close the transaction that Kombu leaves open.

        Every declaration ends in a count.
        """
        try:
            return super()._size(queue)
        finally:
            self.session.close()

    def close(self) -> None:
        """Give the connection back. Kombu leaves that to the garbage collector, and the pool has only 15."""
        super().close()
        if self._session is not None:
            self._session.close()


class Transport(kombu_sql.Transport):
    Channel = Channel
    # Kombu looks once a second, which a player waiting for a bot would notice.
    polling_interval = 0.1


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    # Sending need not wait for the disk: the sweep sends again whatever a power cut loses.
    connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL")
