import os
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connections

from cardsite import environment, server


class Command(BaseCommand):
    help = "Migrate the database, collect the static files and serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
        parser.add_argument("--port", type=int, default=8000, help="the port to listen on (default: %(default)s)")
        parser.add_argument("--workers", type=int, default=server.default_workers(), help="default: one a core")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if not 1 <= port <= 65535 or workers < 1:
            raise CommandError("--port must be from 1 to 65535, and --workers at least 1.")
        try:
            address = server.free_address(host, port)
        except OSError as error:
            raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}. Try another.") from None
        call_command("migrate", interactive=False, verbosity=0)
        call_command("collectstatic", interactive=False, verbosity=0)
        connections.close_all()
        name = f"[{host}]" if ":" in host else host
        os.environ["CARDSITE_HOSTS"] = " ".join([*environment.listed("CARDSITE_HOSTS"), name])
        server.serve(address, port, workers, lambda: self._announce(name, port))

    def _announce(self, name: str, port: int) -> None:
        self.stdout.write(f"Cardsite is ready at http://{name}:{port}/ (Ctrl+C stops it)")
        self.stdout.flush()
