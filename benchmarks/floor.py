"""The floor: the emptiest move that Django can make on the same server, middleware and database."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template import engines
from django.urls import path
from django.utils import timezone

from cardsite import urls
from cardsite.accounts.models import Player

FORM = engines["django"].from_string('<form method="post">{% csrf_token %}<button>Move</button></form>')


def floor(request: HttpRequest) -> HttpResponse:
    player = request.user.pk or 0  # Loads the session and the user.
    if request.method == "POST":
        Player.objects.filter(pk=player).update(last_login=timezone.now())
        return HttpResponseRedirect(request.path)
    return HttpResponse(FORM.render({}, request))


handler400, handler500 = urls.handler400, urls.handler500
urlpatterns = [path("floor/", floor), *urls.urlpatterns]
