"""Guards around every request."""

from collections.abc import Callable
from pathlib import Path

from django.db import OperationalError, connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from . import limits
from .engine.files import MOST_BYTES
from .environment import LOCK_SECONDS

MOST_FORM_BYTES = 2**20
PASSWORD_PAGES = ("/accounts/login/", "/admin/login/", "/accounts/delete/", "/accounts/password/")


class Guards:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self.database_file: int | None = None

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method == "POST":
            most = MOST_FORM_BYTES + MOST_BYTES * (request.path == "/check/")
            if _length(request) > most:  # Before any of it is read.
                return render(request, "too_large.html", {"most_mb": MOST_BYTES // 2**20}, status=413)
        return self.get_response(request)

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        if connection.vendor == "sqlite":
            self._check_the_database_file()
        if request.method == "POST" and request.path in PASSWORD_PAGES:
            try:
                limits.count(request, limits.PASSWORDS)
            except limits.TooMany as refusal:
                return self.process_exception(request, refusal)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, limits.TooMany):
            return None
        reply = render(request, "too_many.html", {"limit": error.limit, "wait": error.wait}, status=429)
        reply["Retry-After"] = str(error.wait)
        return reply

    def _check_the_database_file(self) -> None:
        """SQLite would go on writing to a file that has been deleted or replaced, and lose those moves."""
        try:
            current = Path(connection.settings_dict["NAME"]).stat().st_ino
        except OSError:
            raise OperationalError("The database file is gone.") from None
        self.database_file = self.database_file or current
        if current != self.database_file:  # The old file's log must never be applied to it.
            raise OperationalError("The database file has been replaced. Restart the site.")


@receiver(connection_created)
def _limit_the_wait_for_a_lock(connection: BaseDatabaseWrapper, **signal: object) -> None:
    """PostgreSQL would hold the worker for ever. This is no start-up option, since poolers refuse those."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")


def _length(request: HttpRequest) -> int:
    length = request.META.get("CONTENT_LENGTH") or ""
    return int(length) if length.isascii() and length.isdigit() else 0
