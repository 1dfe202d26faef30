from tempfile import TemporaryFile

from django.core.paginator import Paginator
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from cardsite import limits
from cardsite.accounts.guests import current_player

from .. import downloads
from ..forms import read_number
from ..history import FilterForm, seats_of, statistics

GAMES_A_PAGE = 20
BATCH = 500


@never_cache
def history(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    form = FilterForm(request.GET, player)
    pages = Paginator(form.narrow(seats_of(player)), GAMES_A_PAGE)
    page = pages.page(read_number(request.GET.get("page"), 1, pages.num_pages))
    return render(request, "games/history.html", {"form": form, "page": page, "statistics": statistics(player)})


@never_cache
def as_csv(request: HttpRequest) -> HttpResponse:
    disposition = {"Content-Disposition": 'attachment; filename="cardsite-history.csv"'}
    reply = HttpResponse(content_type="text/csv; charset=utf-8", headers=disposition)
    seats = seats_of(current_player(request)).iterator(BATCH)
    with limits.heavy_work(request):
        downloads.write_csv(reply, seats, request.build_absolute_uri("/").rstrip("/"))
    return reply


@never_cache
def all_records(request: HttpRequest) -> FileResponse:
    file = TemporaryFile()  # noqa: SIM115 - the response closes it.
    with limits.heavy_work(request):
        downloads.write_records(file, seats_of(current_player(request)).iterator(BATCH))
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename="cardsite-records.zip")
