from django.contrib import admin
from django.urls import include, path

from . import views
from .games.views import history, lobby, scores

admin.site.site_header = admin.site.site_title = "Cardsite admin"
admin.site.index_title = "Games and players"

urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("blackjack/", include("blackjack.urls")),
    path("war/", include("war.urls")),
    path("accounts/", include("cardsite.accounts.urls")),
    path("history/", history.history, name="history"),
    path("scores/", scores.scores, name="scores"),
    path("admin/", admin.site.urls),
    path("healthz", views.health),
    path("favicon.ico", views.favicon),
]
