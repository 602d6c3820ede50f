"""The queue kept in a SQLite file, for machines with no Redis."""

from sqlite3 import Connection
from typing import Any

from kombu.transport import sqlalchemy as kombu_sql
from sqlalchemy import Engine, event


class Channel(kombu_sql.Channel):
    def _engine_from_config(self) -> Engine:
        engine: Engine = super()._engine_from_config()
        event.listen(engine, "connect", _prepare)
        return engine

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


def _prepare(connection: Connection, _: object) -> None:
    # Sending need not wait for the disk: the sweep sends again whatever a power cut loses.
    connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL")
