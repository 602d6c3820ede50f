import threading

from benchmarks.stack.processes import wait_for
from tournaments.services.outbox.couriers import MOST_THREADS, Couriers


def test_errands_wait_on_threads_of_their_own_and_one_asked_for_meanwhile_runs_once_more():
    couriers, release, begun, other = Couriers(), threading.Event(), [], threading.Event()
    couriers.threaded = True

    def slow(number):
        begun.append(number)
        release.wait(30)
        if number == 0:
            raise ValueError("Broken")

    for number in [*range(MOST_THREADS + 3), 0, 0]:
        couriers.send(slow, number)
    couriers.send(other.set)
    assert other.wait(30)
    release.set()
    wait_for(lambda: not any(each.name == "courier" for each in threading.enumerate()), "the couriers")
    assert sorted(begun) == [0, *range(MOST_THREADS)]
