"""The queue kept in a SQLite file, for machines with no Redis."""

from kombu.transport import sqlalchemy


class Transport(sqlalchemy.Transport):
    # Kombu looks once a second, which a player waiting for a bot would notice.
    polling_interval = 0.1
