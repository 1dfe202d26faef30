"""Works around a slow spot of Python's: https://github.com/python/cpython/issues/142183.

Python keeps its calls in blocks of 16 kB, and asks the system for a new block each time that a call crosses the end of
one. Nested templates do that dozens of times in a move.
"""

from threading import Thread

WORDS = 2**14


def give_threads_room() -> None:
    """Start each new thread in one block that is deep enough for any page.

    `run` claims more room than it uses. Python rounds its block up to twice that, and later calls get the second half.
    """
    Thread.run.__code__ = Thread.run.__code__.replace(co_stacksize=WORDS)
