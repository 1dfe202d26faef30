"""Pages about the site itself."""

import sys

from django.db import Error, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.encoding import iri_to_uri
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache

from .games.models import Game


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        Game.objects.exists()
    except Error:
        return HttpResponse("The database does not answer.\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")


def server_error(request: HttpRequest) -> HttpResponse:
    """Drawn without the request, whose user may be in a database that does not answer."""
    return _if_database_is_away(request, sys.exception()) or HttpResponse(render_to_string("500.html"), status=500)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django reports a session that it could not save as the visitor's fault."""
    return _if_database_is_away(request, exception) or HttpResponse(render_to_string("400.html"), status=400)


def _if_database_is_away(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    while error and not isinstance(error, OperationalError | InterfaceError):
        error = error.__context__
    if not error or str(error).startswith("no such "):  # A missing table will not come back by waiting.
        return None
    back = _page_before(request) if request.method == "POST" else request.get_full_path()
    headers = {"Retry-After": "5", "Refresh": f"5; url={back}", "Cache-Control": "no-store"}
    return HttpResponse(render_to_string("503.html", {"back": back}), status=503, headers=headers)


def _page_before(request: HttpRequest) -> str:
    referer = request.headers.get("Referer", "")
    return iri_to_uri(referer if url_has_allowed_host_and_scheme(referer, {request.get_host()}) else request.path)


def favicon(request: HttpRequest) -> HttpResponse:
    """Browsers ask here on pages that are not HTML."""
    return redirect(static("favicon.svg"))


def form_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Logging in changes the CSRF token, so this is mostly a tab that was open at the time."""
    return render(request, "form_expired.html", {"back": _page_before(request)}, status=403)
