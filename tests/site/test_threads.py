from concurrent.futures import ThreadPoolExecutor
from threading import Thread

import pytest

from cardsite.ops.threads import give_threads_room

resource = pytest.importorskip("resource")


def descend(depth):
    return depth and descend(depth - 1)


def pages_asked_for():
    descend(500)
    before = resource.getrusage(resource.RUSAGE_THREAD).ru_minflt
    for _ in range(100):
        descend(500)
    return resource.getrusage(resource.RUSAGE_THREAD).ru_minflt - before


@pytest.mark.skipif(not hasattr(resource, "RUSAGE_THREAD"), reason="Only Linux counts by thread")
def test_deep_calls_in_a_workers_thread_ask_the_system_for_no_more_memory(monkeypatch):
    monkeypatch.setattr(Thread.run, "__code__", Thread.run.__code__)
    give_threads_room()
    with ThreadPoolExecutor(1) as lane:
        assert lane.submit(pages_asked_for).result() < 100
