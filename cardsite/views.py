"""Pages about the site itself."""

import sys

from django.db import Error, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.templatetags.static import static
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
    if not isinstance(sys.exception(), OperationalError | InterfaceError):
        return HttpResponse(render_to_string("500.html"), status=500)
    back = request.get_full_path() if url_has_allowed_host_and_scheme(request.get_full_path(), None) else "/"
    headers = {"Retry-After": "5", "Refresh": "5", "Cache-Control": "no-store"}
    return HttpResponse(render_to_string("503.html", {"back": back}), status=503, headers=headers)


def favicon(request: HttpRequest) -> HttpResponse:
    """Browsers ask here on pages that are not HTML."""
    return redirect(static("favicon.svg"))


def form_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Logging in changes the CSRF token, so this is mostly a tab that was open at the time."""
    referer = request.headers.get("Referer", "")
    ours = url_has_allowed_host_and_scheme(referer, {request.get_host()})
    return render(request, "form_expired.html", {"back": referer if ours else request.path}, status=403)
