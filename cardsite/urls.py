from django.contrib import admin
from django.urls import include, path

from . import views
from .games.urls import link_urls
from .games.views import history, lobby, scores, upload

admin.site.site_header = admin.site.site_title = "Cardsite admin"
admin.site.index_title = "Games and players"

handler400 = views.bad_request
handler500 = views.server_error
urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("blackjack/", include("blackjack.urls")),
    path("war/", include("war.urls")),
    path("accounts/", include("cardsite.accounts.urls")),
    path("history/", history.history, name="history"),
    path("history/games.csv", history.as_csv, name="csv"),
    path("history/records.zip", history.all_records, name="records"),
    path("check/", upload.check_upload, name="check"),
    *link_urls,
    path("scores/", scores.scores, name="scores"),
    path("admin/", admin.site.urls),
    path("healthz", views.health),
    path("favicon.ico", views.favicon),
]
