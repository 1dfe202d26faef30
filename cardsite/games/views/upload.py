from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cardsite import limits
from cardsite.engine.files import MOST_BYTES, parse_json, read_text

from .. import records

# About 50,000 rounds. More would take a web worker too much memory.
MOST_VALUES = 1_500_000


def check_upload(request: HttpRequest) -> HttpResponse:
    check = None
    if upload := request.FILES.get("record"):
        limits.count(request, limits.UPLOADS)
        with limits.heavy_work(request):
            check = records.check(lambda: parse_json(read_text(upload), MOST_VALUES))
    elif request.method == "POST":
        check = records.Check(records.Verdict.FAILS, "Choose a record to check.")
    return render(request, "games/upload.html", {"check": check, "most_mb": MOST_BYTES // 2**20})
