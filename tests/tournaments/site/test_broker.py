import sqlite3
from contextlib import closing

from kombu import Connection


def test_the_sqlite_queue_keeps_order_and_forgets_what_it_delivered(tmp_path):
    path = tmp_path / "queue.sqlite3"
    with Connection(f"sqla+sqlite:///{path}") as broker, closing(sqlite3.connect(path)) as file:
        queue = broker.SimpleQueue("tasks", no_ack=True)
        for number in range(5):
            queue.put(number)

        assert [queue.get_nowait().payload for _ in range(3)] == [0, 1, 2]
        assert file.execute("SELECT count(*) FROM kombu_message").fetchone() == (2,)
