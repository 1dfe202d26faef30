"""The production server: granian, with one worker a core."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from multiprocessing import resource_tracker
from typing import Any

import django
from django.urls import get_resolver
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.net import SocketHolder  # type: ignore[attr-defined]

from .gateway import STALL_SECONDS, Gateway
from .threads import give_threads_room

MOST_DEFAULT_WORKERS = 8
BACKLOG = 1024


def default_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_DEFAULT_WORKERS)


def listen(host: str, port: int) -> socket.socket:
    """Take the port for this server alone. Raise OSError if it is in use, or UnicodeError for an impossible host."""
    family, _, _, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    both_versions = address[0] == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server(address[:2], family=family, backlog=BACKLOG, dualstack_ipv6=both_versions)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # Linux then drops a connection whose download is not being read.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 2 * STALL_SECONDS * 1000)
    return listener


class Server(Granian):  # type: ignore[misc, valid-type]
    """Granian on a socket that is already listening. Its own would silently share the port with another server."""

    def __init__(self, listener: socket.socket, workers: int) -> None:
        super().__init__(
            "cardsite",
            interface=Interfaces.ASGINL,
            workers=workers,
            backpressure=BACKLOG,
            websockets=False,
            respawn_failed_workers=True,
            workers_kill_timeout=2,  # A browser's idle connection would hold up Ctrl+C for this long.
            log_level=LogLevels.error,
        )
        self.listener = listener
        self.main_loop_interrupt = WakingEvent()

    def _init_shared_socket(self) -> None:
        self._sso = self.listener
        if sys.platform != "win32":  # There each worker makes its own holder.
            self._shd = SocketHolder(self.listener.fileno(), False, BACKLOG)  # type: ignore[call-arg]

    def _spawn_workers(self, *args: Any) -> None:
        """Start the workers deaf to Ctrl+C, which a loading one would answer with a traceback."""
        if sys.platform == "win32":
            super()._spawn_workers(*args)
            return
        resource_tracker.ensure_running()  # Starting it would unblock the signal.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        super()._spawn_workers(*args)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])


class WakingEvent(threading.Event):
    """On Windows, Ctrl+C cannot interrupt a wait that has no time limit."""

    def wait(self, timeout: float | None = None) -> bool:
        if timeout is not None:
            return super().wait(timeout)
        while not super().wait(0.5):
            pass
        return True


def serve(listener: socket.socket, workers: int, on_start: Callable[[], None]) -> None:
    # Fresh processes on every system: no inherited database connection, and settings read anew.
    multiprocessing.set_start_method("spawn", force=True)
    server = Server(listener, workers)
    server.on_startup(on_start)  # Whoever comes before the workers have loaded waits in the socket's queue.
    server.serve(target_loader=_load_worker, wrap_loader=False)


def _load_worker() -> Gateway:
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    # A move gives up the interpreter at every query, and waits this long each time to get it back from slow work.
    sys.setswitchinterval(0.0005)
    give_threads_room()
    django.setup(set_prefix=False)
    gateway = Gateway()
    get_resolver().url_patterns  # noqa: B018 - loads every view before the first visitor comes.
    gc.freeze()  # What is loaded by now stays, so the collector need not keep looking at it.
    return gateway


def _exit_with_parent() -> None:
    """End the worker when the server is killed. It would keep the port from the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
