import threading
import time
from concurrent.futures import ThreadPoolExecutor

from tournaments.services.base.built_once import BuiltOnce


def test_a_waiter_takes_a_later_value_and_never_an_earlier_one():
    values: BuiltOnce[int] = BuiltOnce(size=1, revision_of=lambda value: value)
    begun = threading.Event()

    def slowly():
        begun.set()
        time.sleep(0.5)
        return 6

    with ThreadPoolExecutor() as threads:
        first = threads.submit(values.get, "key", 5, slowly)
        assert begun.wait(30)
        assert values.get("key", 4, lambda: 7) == 6
        assert (first.result(), values.get("key", 8, lambda: 8), values.latest("key")) == (6, 8, 8)
    # As after a database has been put back.
    assert values.get("key", 2, lambda: 2) == 2
