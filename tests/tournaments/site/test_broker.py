import gc
import multiprocessing
import sqlite3
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing

from kombu import Connection, Queue

from tournaments.site.broker import Transport

RIVALS, FILES = 4, 15


def send_with_the_others(paths, together):
    errors = []
    for path in paths:
        together.wait(60)
        try:
            with Connection(f"sqla+sqlite:///{path}") as broker:
                assert isinstance(broker.transport, Transport)
                broker.SimpleQueue("tasks", no_ack=True).put("hello")
        except Exception as error:
            errors.append(str(error).splitlines()[0])
    return errors


def test_processes_that_start_together_on_a_new_file_all_get_through(tmp_path):
    paths = [tmp_path / f"{number}.sqlite3" for number in range(FILES)]
    context = multiprocessing.get_context("spawn")
    with context.Manager() as manager, ProcessPoolExecutor(RIVALS, context) as pool:
        together = manager.Barrier(RIVALS)
        rivals = [pool.submit(send_with_the_others, paths, together) for _ in range(RIVALS)]
        assert {error for rival in rivals for error in rival.result()} == set()

    for path in paths:
        with closing(sqlite3.connect(path)) as file:
            assert file.execute("SELECT count(*) FROM kombu_message").fetchone() == (RIVALS,)
            assert file.execute("PRAGMA journal_mode").fetchone() == ("wal",)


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
