import gc
import sqlite3
from contextlib import closing

from kombu import Connection, Queue


def test_the_sqlite_queue_keeps_order_and_forgets_what_it_delivered(tmp_path):
    path = tmp_path / "queue.sqlite3"
    with Connection(f"sqla+sqlite:///{path}") as broker, closing(sqlite3.connect(path)) as file:
        queue = broker.SimpleQueue("tasks", no_ack=True)
        for number in range(5):
            queue.put(number)

        assert [queue.get_nowait().payload for _ in range(3)] == [0, 1, 2]
        assert file.execute("SELECT count(*) FROM kombu_message").fetchone() == (2,)


def test_a_declaration_keeps_none_of_the_pools_connections_without_help_from_the_garbage_collector(tmp_path):
    gc.disable()
    try:
        with Connection(f"sqla+sqlite:///{tmp_path}/queue.sqlite3") as broker:
            Queue("tasks", channel=broker.default_channel).queue_declare()
            pool = broker.default_channel.session.bind.pool
            assert pool.checkedout() == 0
            broker.default_channel._new_queue("tasks")
            assert pool.checkedout() == 1
        assert pool.checkedout() == 0
    finally:
        gc.enable()
