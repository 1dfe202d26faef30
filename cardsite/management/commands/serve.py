import io
import os
import signal
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import segno
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, connection, connections, transaction

from cardsite.core import environment, network
from cardsite.ops import backups, server, staticfiles

from ..site import check_there_is_a_site

HAS_SERVED = "served"  # An empty file in the data folder.


class Command(BaseCommand):
    help = "Migrate the database, collect the static files and serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
        parser.add_argument("--port", type=int, default=8000, help="the port to listen on (default: %(default)s)")
        parser.add_argument("--workers", type=int, default=server.default_workers(), help="default: one a core")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)  # From here on there are files to tidy away.
        if not 1 <= port <= 65535 or workers < 1:
            raise CommandError("--port must be from 1 to 65535, and --workers at least 1.")
        try:
            listener = server.listen(host, port)
        except UnicodeError:
            raise CommandError(f"Cannot listen on {host}: that is no address or host name.") from None
        except OSError as error:
            raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}. Try another.") from None
        _check_database_not_lost()
        self._migrate()
        _collect_static_files()
        connections.close_all()
        names = _names_for(host)
        url = f"http://{names[0]}:{port}"
        os.environ["CARDSITE_HOSTS"] = " ".join([*environment.hosts(), *names])
        at_home = not network.is_this_computer_only(names[0])
        os.environ[environment.NETWORK_URL] = url if at_home else ""
        server.serve(listener, workers, lambda: self._announce(url, at_home))

    def _migrate(self) -> None:
        try:
            if backup := backups.back_up_if_migrating():
                self.stdout.write(f"The database needs migrating, so it was first backed up to {backup}")
            # Django records a migration only after committing it, and a stop in between would jam every later start.
            with _ctrl_c_ends_at_once(), connection.constraint_checks_disabled(), transaction.atomic():
                call_command("migrate", interactive=False, verbosity=0)
            backups.prune()
        except (DatabaseError, OSError, sqlite3.Error) as error:
            raise CommandError(f"The database cannot be used: {error}") from None

    def _announce(self, url: str, at_home: bool) -> None:
        if at_home:
            self.stdout.write("Phones on the same network can scan this:")
            code = io.StringIO()
            segno.make_qr(f"{url}/").terminal(code, compact=(sys.stdout.encoding or "").lower() == "utf-8")
            self.stdout.write(code.getvalue())
        self.stdout.write(f"Cardsite is ready at {url}/ (Ctrl+C stops it)")
        self.stdout.flush()


@contextmanager
def _ctrl_c_ends_at_once() -> Iterator[None]:
    """Leave Ctrl+C to the system. Python drops one that comes during a finalizer, and migrating runs thousands."""
    before = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _collect_static_files() -> None:
    try:
        staticfiles.collect()
        (settings.DATA_FOLDER / HAS_SERVED).touch()
    except OSError as error:
        raise CommandError(f"The static files cannot be written to {settings.DATA_FOLDER}: {error.strerror}.") from None


def _check_database_not_lost() -> None:
    """Refuse to serve an empty site in place of an old one. It would throw away each guest's only key, their cookie."""
    if (settings.DATA_FOLDER / HAS_SERVED).exists():
        check_there_is_a_site("One was served before: put its database back, or run migrate to start an empty one.")


def _names_for(host: str) -> list[str]:
    """List what browsers may call this server, with the one to announce first."""
    name = f"[{host}]" if ":" in host else host
    if host not in network.EVERYWHERE:
        return [name]
    return [*(network.own_addresses() or ["127.0.0.1"]), *network.own_names(), name]
